import type { DayItem } from '../../dates/day-item';
import type { DayContents } from './calendar-state.svelte';

const WEIGHT: DayItem['kind'][] = ['death', 'harm', 'heal', 'observance', 'note', 'plain'];

export const titleOf = (text: string) => text.split('\n', 1)[0] ?? '';

/** The most important first, since a square has room for few. */
export function itemsOf({ observances, notes, events }: DayContents): DayItem[] {
  const items: DayItem[] = [
    ...events.map(({ text, tone, due, secret }) => ({ text, kind: tone, due, secret })),
    ...observances.map((text) => ({ text, kind: 'observance' as const })),
    ...notes.map(({ text, secret }) => ({ text: titleOf(text), kind: 'note' as const, secret })),
  ];
  return items.sort((a, b) => WEIGHT.indexOf(a.kind) - WEIGHT.indexOf(b.kind));
}

/** About as many as it takes to say who, and what befell them. */
const TELLING_LETTERS = 40;

/** How many lines each of the first texts gets. A few that can be read are worth more than the start of them all. */
export function shareLines(texts: string[], room: number, lettersInLine: number): number[] {
  const linesFor = (letters: number) => Math.max(Math.ceil(letters / lettersInLine), 1);
  const shares: number[] = [];
  let left = room;
  for (const { length } of texts) {
    const least = Math.min(linesFor(Math.min(length, TELLING_LETTERS)), room);
    if (left === 0 || least > left) break;
    shares.push(least);
    left -= least;
  }
  // Spare lines go first to the texts that are cut. The last takes any over, since letters are only a guess at width.
  return shares.map((least, index) => {
    const more = index === shares.length - 1 ? left : Math.min(left, linesFor(texts[index]?.length ?? 0) - least);
    left -= more;
    return least + more;
  });
}

const SPOKEN_ITEMS = 3;

export function spoken(day: DayContents): string {
  const items = itemsOf(day);
  const unspoken = items.length + day.more - SPOKEN_ITEMS;
  return [
    ...day.parties.map((party) => `Today for ${party}`),
    ...items.slice(0, SPOKEN_ITEMS).map(({ text, due }) => (due ? `Due: ${text}` : text)),
    ...(unspoken > 0 ? [`${unspoken} more`] : []),
  ].join('; ');
}
