import { createHash } from 'node:crypto';
import { formatDate } from '@shared/calendar/format';
import { between, inSlices, inTurn, oneByOne, type Sliced } from '@shared/slices';
import { capitalise, listOf } from '@shared/words';
import { lifeKnownTo } from '../../../../model/audience';
import { rulesLabel } from '../../../../rules/house-rules';
import { classAndLevelOf } from '../../../../wording/character-phrases';
import { figureOf } from '../../../replay/figure';
import { datesOf, EDITION_NAMES, type History, type HistoryChapter } from '../../history/history';
import { drawEngravings, drawFigure } from '../../writing/drawings';
import { fontFaces } from '../../writing/fonts';
import { Markup, markup } from '../../writing/markup';
import { share, writeEach, type Progress } from '../../writing/progress';
import boardStyles from './board.css?raw';
import { boardPage } from './board-page';
import styles from './book.css?raw';
import { chapterAnchor, chapterPage } from './chapter';
import { characterPage, memberAnchor } from './character-page';
import glimpseStyles from './glimpse.css?raw';
import printStyles from './print.css?raw';
import script from './replay.js?raw';

/** These keep decades of play to a file that a phone can open. */
const MOST = { timelines: 60, steps: 30_000, frames: 1_000, framesEach: 150, onCover: 8 };

/** How many of the cast, from the first, have a timeline. */
function timelinesFor({ cast, edition }: History): number {
  let steps = 0;
  const first = cast.slice(0, MOST.timelines);
  return first.filter(
    ({ life }, index) => (steps += lifeKnownTo(edition, life).happenings.length) <= MOST.steps || index === 0,
  ).length;
}

/** Nothing may be fetched, and no script but the book's own may run. */
const POLICY = `default-src 'none'; style-src 'unsafe-inline'; font-src data:; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** Without comments or indentation, which a player has no use for. */
const tight = (css: string) => new Markup(css.replace(/\/\*.*?\*\//gs, '').replace(/\n\s*/g, '\n'));
const STYLES = tight(styles + boardStyles + printStyles);
/** The shadow root's host stands in for the page. */
const GLIMPSE_STYLES = tight(
  styles.replace(/^(:root|body) \{/gm, ':host {').replace('@media screen and', '@container') + glimpseStyles,
);

const SUTURE = markup`<svg class="suture" viewBox="0 0 120 16" aria-hidden="true"><path d="M0 8h120M44 13l4-10M51 13l4-10M58 13l4-10M65 13l4-10M72 13l4-10"/></svg>`;

/** A glimpse leads nowhere, and comes under the heading of the screen that shows it. */
function* cover(history: History, isGlimpse = false): Sliced<Markup> {
  const { title, scope, edition, cast } = history;
  const figures = yield* oneByOne(
    cast.slice(0, MOST.onCover),
    ({ character }, index) =>
      markup`<a${!isGlimpse && markup` href="#${memberAnchor(index)}"`}>${drawFigure({ figure: figureOf(character, history.campaign), unnumbered: true, noCloseUp: true }, isGlimpse ? undefined : history)}<span>${character.name}</span></a>`,
  );
  return markup`
    <header class="cover">
      <p class="rubric">A history of wounds and days</p>
      <h1${isGlimpse && markup` aria-level="2"`}>${title}</h1>
      ${SUTURE}
      ${[...new Set([...scope.labels, datesOf(history)])].map((label) => label && markup`<p class="dates">${label}</p>`)}
      ${figures.length > 0 && markup`<div class="line-up">${figures}</div>`}
      <p class="rubric ${edition}">${EDITION_NAMES[edition]}</p>
    </header>`;
}

function* contents({ campaign, chapters, cast }: History): Sliced<Markup | undefined> {
  if (chapters.length + cast.length === 0) return undefined;
  const entry = (anchor: string, kind: string, name: Markup, aside: string) =>
    markup`<li class="${kind}"><a href="#${anchor}"><span>${name}</span> <span>${aside}</span></a></li>\n`;
  const chapterEntries = yield* oneByOne(chapters, ({ night, kind, title, from }, index) =>
    entry(
      chapterAnchor(index),
      night ? 'night' : 'downtime',
      night && title ? markup`<b>${night.number}</b> ${title}` : markup`${title ?? kind}`,
      night || !title ? formatDate(campaign.calendar, from) : '',
    ),
  );
  const castEntries = cast.map(({ character }, index) =>
    entry(
      memberAnchor(index),
      'member',
      markup`${character.name}`,
      [capitalise(classAndLevelOf(character)), character.death ? 'fallen' : character.retired && 'retired']
        .filter(Boolean)
        .join(', '),
    ),
  );
  return markup`
    <nav id="contents" aria-labelledby="contents-title">
      <h2 id="contents-title">Contents</h2>
      <ol>${chapterEntries}</ol>
      ${cast.length > 0 && markup`<h3 class="rubric">The company</h3><ol>${castEntries}</ol>`}
    </nav>`;
}

function colophon({ campaign }: History) {
  const { ruleset } = campaign.adoption();
  const authors = [...new Set(ruleset.credits.map(({ author }) => author))];
  return markup`
    <footer>
      ${SUTURE}
      <p class="facts">Played under the rules “${rulesLabel(ruleset, 'title')}”${authors.length > 0 && `, after ${listOf(authors)}`}. Kept in Scarbook.</p>
    </footer>`;
}

function* bodyOf(history: History, withReplays: boolean): Sliced<string[]> {
  const { chapters, cast } = history;
  const timelines = timelinesFor(history);
  const frames = withReplays ? Math.min(MOST.framesEach, Math.floor(MOST.frames / timelines)) : 0;
  const front = [
    yield* between(0, 0.02, cover(history)),
    yield* between(0.02, 0.03, boardPage(history)),
    yield* between(0.03, 0.04, contents(history)),
  ];
  const story = oneByOne(chapters, (chapter, index) => chapterPage(history, chapter, index, history).text);
  const company = inTurn(
    cast.map((member, index) => characterPage(history, member, index, index < timelines ? { frames } : undefined)),
  );
  return [
    markup`<body>${front}<main>`.text,
    chapters.length > 0 ? '' : '<p class="facts">Nothing has happened yet.</p>',
    ...(yield* between(0.04, 0.4, story)),
    cast.length > 0 ? '<section class="company"><h2>The company</h2>' : '',
    ...(yield* between(0.4, 0.98, company)).map(({ text }) => text),
    markup`${cast.length > 0 && markup`</section>`}</main>${colophon(history)}`.text,
    (yield* between(0.98, 1, drawEngravings(history))).text,
    markup`${withReplays && markup`<script>${new Markup(script)}</script>`}</body></html>\n`.text,
  ];
}

/** One page that needs nothing outside itself, and reads as well without its script. */
export async function writeBook(history: History, withReplays: boolean, progress: Progress): Promise<string[]> {
  const body = await inSlices(bodyOf(history, withReplays), share(progress, 0, 0.97));
  const faces = await fontFaces(body, share(progress, 0.97, 1));
  const head = markup`<!doctype html>
    <html lang="en"><head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <title>${history.title}</title>
    <style>${faces}\n${STYLES}</style>
    </head>\n`;
  return [head.text, ...body];
}

/**
 * The title page and the first chapters, for a shadow root in the window, which has the book's face already.
 * Each figure stands alone, since a browser takes several times as long over shapes that are shared.
 */
export async function writeGlimpse(history: History, progress: Progress): Promise<string[]> {
  const front = await inSlices(cover(history, true), share(progress, 0, 0.5));
  const page = (chapter: HistoryChapter, index: number) => chapterPage(history, chapter, index).text;
  const story = await writeEach(history.chapters, share(progress, 0.5, 1), page);
  return [markup`<style>${GLIMPSE_STYLES}</style>${front}`.text, ...story];
}
