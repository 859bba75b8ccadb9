import { formatDate } from '@shared/calendar/format';
import type { TimelineData } from '@shared/drawings/timeline';
import { scaleOf } from '@shared/drawings/timeline-layout';
import type { ScarStory } from '@shared/protocol/replay';
import { figureAt, lookAt, type Replay } from '@shared/protocol/looks';
import { between, oneByOne, type Sliced } from '@shared/slices';
import { earlier, later, type Instant } from '@shared/time';
import { capitalise } from '@shared/words';
import { outlining, replayOf, storyOf } from '../../../replay/replay';
import { profileOf, type CastMember } from '../../history/cast';
import type { History } from '../../history/history';
import { drawFigure, drawTimeline } from '../../writing/drawings';
import { markup, type Markup } from '../../writing/markup';
import { sentence } from './chapter';

/** A timeline's lettering is drawn for the width at which it is shown. */
const WIDTHS = { wide: 560, narrow: 340 };
/** Each frame draws and lists every open wound, so someone with very many has fewer frames. */
const MOST_WOUNDS_IN_FRAMES = 1_500;

export const memberAnchor = (index: number) => `character-${index + 1}`;

const endedAt = (timeline: TimelineData, to: Instant): TimelineData => ({
  ...timeline,
  to,
  lanes: timeline.lanes.map((lane) => ({
    ...lane,
    stages: lane.stages.map((stage) => ({ ...stage, to: earlier(stage.to, to) })),
  })),
});

/** At most `most` of the numbers below `count`, evenly spread, with the first and the last. */
const spread = (count: number, most: number) =>
  Array.from({ length: Math.min(count, most) }, (_, i) =>
    count <= most ? i : Math.round((i * (count - 1)) / (most - 1)),
  );

const state = (date: string, phrases: string[]) =>
  markup`<p class="rubric">${date}</p><ul>${phrases.map((phrase) => markup`<li>${phrase}</li>`)}</ul>`;

function phrasesAt(replay: Replay, step: number): string[] {
  const { dead, ailments, effects, below, place } = lookAt(replay, step);
  const { hp, maxHp } = replay.timeline.steps;
  if (dead) return ['Dead'];
  const told = ({ text, secret }: { text: string; secret?: boolean }) => (secret ? `${text} (secret)` : text);
  return [
    `${below > 0 ? `−${below}` : hp[step]}/${maxHp[step]} hp`,
    ...ailments.map(told),
    capitalise(effects.map(told).join(', ')),
    place ? `At ${place}` : '',
  ].filter(Boolean);
}

/** The moments that the slider steps through. Each distinct figure is drawn once. `replay.js` reads these. */
function* framesOf(
  history: History,
  { life }: CastMember,
  replay: Replay,
  changes: number[],
  places: (at: number) => string,
): Sliced<{ count: number; templates: Markup[][] }> {
  const { campaign, edition } = history;
  const { at } = replay.timeline.steps;
  const figures = new Map<string, { look: number; figure: Markup }>();
  const frames = yield* oneByOne(changes, (change) => {
    const lines = storyOf(campaign, life, edition, change, change + 1);
    const step = replay.changes[change] ?? 0;
    const figure = figureAt(replay, step);
    // Scars only ever come, in one order.
    const key = JSON.stringify({ ...figure, scars: figure.scars.length });
    const { look } = figures.get(key) ?? { look: figures.size };
    if (look === figures.size) figures.set(key, { look, figure: drawFigure({ figure }, history) });
    return markup`<template data-frame="${look}" data-places="${places(at[step] ?? 0)}"><div>${state(lines[0]?.date ?? '', phrasesAt(replay, step))}</div><div>${lines.map(sentence)}</div></template>\n`;
  });
  const drawn = [...figures.values()].map(
    ({ look, figure }) => markup`<template data-figure="${look}">${figure}</template>\n`,
  );
  return { count: frames.length, templates: [frames, drawn] };
}

const scarItem = ({ title, description, lasting, facts }: ScarStory) => markup`
  <li><h4>${title}</h4><p>${description}</p>
  ${lasting && markup`<p class="lasting"><i>Lasting effect</i> ${lasting.text}</p>`}
  <p class="facts">${facts.map(({ label, text }) => markup`<span><i>${label}</i> ${text}</span> `)}</p></li>`;

function* lifeline(history: History, member: CastMember, mostFrames: number): Sliced<Markup> {
  const { campaign, edition, scope } = history;
  const { name } = member.character;
  const { steps, changes, looks } = yield* between(0, 0.5, outlining(campaign, member.life, edition));
  const first = changes.filter((step) => (steps.at[step] ?? 0) < scope.from).length;
  const room = Math.max(2, Math.floor(MOST_WOUNDS_IN_FRAMES / Math.max(1, looks.mostWounds)));
  const framed = spread(changes.length - first, Math.min(mostFrames, room)).map((offset) => first + offset);
  const replay = replayOf(campaign, member.life, edition, new Set(framed.map((change) => changes[change] ?? 0)));
  yield 0.5;
  const timeline = endedAt(replay.timeline, member.until);
  const from = earlier(later(timeline.from, scope.from as Instant), timeline.to);
  const view = { from, to: Math.max(timeline.to, from + campaign.calendar.units.hour) };
  const widths = Object.entries(WIDTHS).slice(0, mostFrames > 0 ? undefined : 1);
  const places = (at: number) => widths.map(([, width]) => scaleOf(view, width)(at)).join(' ');
  const frames = yield* between(0.5, 0.9, framesOf(history, member, replay, framed, places));
  const label = `${name}: hit points, wounds and afflictions over time`;
  const cursor = frames.count > 0 ? view.from : undefined;
  const chart = ([size, width]: [string, number]) =>
    markup`<div class="${size}">${drawTimeline({ timeline, calendar: campaign.calendar, view, width, cursor, label, hints: size === 'wide' })}</div>`;
  const charts = yield* between(0.9, 1, oneByOne(widths, chart));
  return markup`
    <div class="lifeline">
      ${charts}
      ${
        frames.count > 0 &&
        markup`<div class="replay" hidden>
          <div class="controls">
            <button type="button" data-move="-1" aria-label="Earlier">‹</button>
            <input type="range" max="${frames.count}" value="${frames.count}" autocomplete="off" aria-label="Replay the life of ${name}">
            <button type="button" data-move="1" aria-label="Later">›</button>
          </div>
          <div class="told" aria-live="polite"><p class="facts">Drag back to see each wound come and go.</p></div>
          ${frames.templates}
        </div>`
      }
    </div>`;
}

/** `timeline` says how many frames its replay may have. Without it the page has the figure and scars alone. */
export function* characterPage(
  history: History,
  member: CastMember,
  index: number,
  timeline?: { frames: number },
): Sliced<Markup> {
  yield 0;
  const { campaign, edition } = history;
  const { name, role, abilities, figure, health, tally, scars, death } = profileOf(campaign, edition, member);
  const { player } = member.character.sheet;
  yield 0;
  return markup`
    <article class="character" id="${memberAnchor(index)}">
      <header>
        <h3>${name}</h3>
        <p class="rubric">${role}${player && `, played by ${player}`}</p>
        ${[abilities, tally.join(' · ')].map((facts) => facts && markup`<p class="facts">${facts}</p>`)}
        ${death && markup`<p class="epitaph">${death.epitaph}</p>`}
      </header>
      <div class="likeness">
        <div class="plate" role="img" aria-label="${name}, with wounds and numbered scars">${drawFigure({ figure }, history)}</div>
        <div class="state">${state(formatDate(campaign.calendar, member.until), death ? ['Dead'] : health)}</div>
      </div>
      ${timeline && (yield* lifeline(history, member, timeline.frames))}
      ${scars.length > 0 && markup`<ol class="scars" aria-label="Scars">${scars.map(scarItem)}</ol>`}
    </article>`;
}
