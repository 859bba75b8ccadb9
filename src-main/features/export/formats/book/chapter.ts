import type { Character } from '../../../../model/character';
import type { CharacterEvent } from '../../../../model/events';
import { ailmentsOf, layOut } from '../../../../wording/ailments';
import { figureOf } from '../../../replay/figure';
import type { History, HistoryChapter } from '../../history/history';
import { wordChapter, type ExportLine } from '../../history/worded-chapter';
import { drawFigure } from '../../writing/drawings';
import { markup } from '../../writing/markup';

const MOST_FIGURES = 6;
/** A longer recap is set as a paragraph. */
const LONGEST_CENTRED = 240;
/** The older chapters of a long book are plainer, which keeps the file small. */
const LATEST = { withFigures: 60, withRoutine: 400 };

export const chapterAnchor = (index: number) => `chapter-${index + 1}`;

export function sentence({ text, tone, routine, secret, struck }: ExportLine) {
  const words = struck ? markup`<s>${text}</s>` : text;
  const label = struck ? 'Struck out' : secret && 'Secret';
  return markup`<p class="${label ? 'secret' : routine ? 'slight' : tone}">${label && markup`<b>${label}</b> `}${words}</p>`;
}

/** A row of the ledger: when, in the margin, and what. */
const row = (when: string, lines: ExportLine[]) => markup`<dt>${when}</dt><dd>${lines.map(sentence)}</dd>\n`;

/** On a game night the margin tells the hour, and a fight's rounds run on under one heading. */
function hourly({ campaign: { calendar } }: History, date: string, lines: ExportLine[], isOnlyDay: boolean) {
  const scenes: ExportLine[][] = [];
  for (const line of lines) {
    const scene = scenes.at(-1);
    if (scene && Math.abs(line.at - (scene.at(-1)?.at ?? 0)) < calendar.units.hour) scene.push(line);
    else scenes.push([line]);
  }
  return scenes.map((scene, index) => {
    const time = scene[0]?.time.replace(/^(\d+:\d+):\d+$/, '$1') ?? '';
    return row(index === 0 && !isOnlyDay ? `${date}, ${time}` : time, scene);
  });
}

const troublesOf = (character: Character) =>
  layOut(ailmentsOf(character), {
    dying: ({ title }) => title,
    wound: ({ title }) => title,
    affliction: ({ title, secret }) => (secret ? null : title),
    away: ({ title }) => title,
    // While a wound is open, it tells of the part that it took.
    loss: ({ title }) => (character.wounds.length > 0 ? null : title),
    maiming: ({ title }) => (character.wounds.length > 0 ? null : title),
    condition: null,
    consequence: null,
    adjustment: null,
    unusable: null,
  });

const isHarm = (event: CharacterEvent) =>
  event.type === 'scarred'
    ? event.scar.woundedAt !== undefined
    : ['woundOpened', 'dyingChanged', 'died'].includes(event.type);

/** Those whom the night wounded, sickened or killed, as it left them. The bold figure shows wounds even small and in grey. */
function toll(history: History, { items }: HistoryChapter, page?: object) {
  const hurt = new Map<number, Character>();
  for (const { step, struck } of items) {
    if (!step || struck) continue;
    const isHurt = step.happening.events.some(isHarm) || step.after.boutCount > step.before.boutCount;
    if (isHurt || hurt.has(step.after.id)) hurt.set(step.after.id, step.after);
  }
  const plates = [...hurt.values()].slice(0, MOST_FIGURES).map((character) => {
    const troubles = character.death ? ['Dead'] : troublesOf(character);
    return markup`<figure>${drawFigure({ figure: figureOf(character, history.campaign), detail: 'card' }, page)}
      <figcaption><b>${character.name}</b> ${troubles.join('; ') || 'Healed'}</figcaption></figure>`;
  });
  return plates.length > 0 && markup`<div class="plates">${plates}</div>`;
}

/** `page` is as for `drawFigure`. */
export function chapterPage(history: History, chapter: HistoryChapter, index: number, page?: object) {
  const { kind, title, night } = chapter;
  const { facts, recap, days, routine: routineOf } = wordChapter(history, chapter);
  const fromLast = history.chapters.length - index;
  const routine = fromLast <= LATEST.withRoutine ? routineOf() : [];
  const rows = days.map(({ date, lines }) =>
    night ? hourly(history, date, lines, date === facts[0]) : row(date, lines),
  );
  return markup`
    <section class="chapter ${night ? 'night' : 'downtime'}" id="${chapterAnchor(index)}">
      <header>
        <h2>${title && markup`<span class="rubric">${kind}</span> `}${title ?? kind}</h2>
        <p class="facts">${facts.slice(0, 2).join(' · ')}</p>
        ${facts.slice(2).map((fact) => markup`<p class="facts">${fact}</p>`)}
      </header>
      ${recap && markup`<p class="recap${recap.length > LONGEST_CENTRED && ' long'}">${recap}</p>`}
      ${rows.length > 0 ? markup`<dl class="ledger">${rows}</dl>` : !recap && markup`<p class="facts">Nothing of note.</p>`}
      ${night && fromLast <= LATEST.withFigures && toll(history, chapter, page)}
      ${
        routine.length > 0 &&
        markup`<details><summary>Rest and routine</summary>
          <dl class="ledger">${routine.map((line, i) => row(line.date === routine[i - 1]?.date ? '' : line.date, [line]))}</dl></details>`
      }
    </section>`;
}
