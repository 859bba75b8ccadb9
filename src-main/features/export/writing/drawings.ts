import { render } from 'svelte/server';
import { Engravings } from '@shared/drawings/engravings';
import type { FigureProps } from '@shared/drawings/figure';
import Figure from '@shared/drawings/Figure.svelte';
import { markupOf } from '@shared/drawings/shape';
import type { TimelineProps } from '@shared/drawings/timeline';
import Timeline from '@shared/drawings/Timeline.svelte';
import { oneByOne, type Sliced } from '@shared/slices';
import { Markup } from './markup';

// The window's own drawings, rendered without a window.

/** Svelte's comments are for hydration, and its classes for styles, neither of which an export has. */
const drawn = ({ body }: { body: string }) =>
  body.replace(/<!--.*?-->/g, '').replace(/( class="[\w -]*?) ?svelte-\w+"(?=[^<>]*>)/g, '$1"');

const byPage = new WeakMap<object, Engravings>();

function engravingsOf(page: object): Engravings {
  const engravings = byPage.get(page) ?? new Engravings();
  byPage.set(page, engravings);
  return engravings;
}

/** The figure stands alone, unless it is given a `page`, which is any object that the figures of one page have in common. */
export const drawFigure = (props: FigureProps, page?: object) =>
  new Markup(drawn(render(Figure, { props: { detail: 'plate', engravings: page && engravingsOf(page), ...props } })));

/** What the figures of a page refer to. Call it after the last of them, and put it anywhere on the page. */
export function* drawEngravings(page: object): Sliced<Markup> {
  yield 0;
  const shapes = yield* oneByOne(engravingsOf(page).shapes, markupOf);
  return new Markup(
    `<svg width="0" height="0" aria-hidden="true" display="block"><defs>${shapes.join('')}</defs></svg>`,
  );
}

/** Without the classes by which the window's theme colours it, and with empty elements in their short form. */
export const drawTimeline = (props: TimelineProps) =>
  new Markup(
    drawn(render(Timeline, { props }))
      .replace(/(<\w+[^>]*?) class="(glyph )?(blood|fever|mend|ink|reversed|)"/g, '$1')
      .replace(/(<(path|use|rect) [^>]*)><\/\2>/g, '$1/>'),
  );
