import type { Campaign } from './campaign';
import type { Night } from './campaign-events';

/** A game night, or the downtime that follows one. */
export interface Section {
  night?: Night;
  after?: Night;
}

/** Each section in order, with the last entry that is listed in it. */
export function* sectionsOf({ nights }: Campaign): Generator<[Section, number]> {
  for (const [index, night] of nights.entries()) {
    yield [{ after: nights[index - 1] }, night.firstEntry - 1];
    yield [{ night }, Math.min(night.lastEntry ?? Infinity, (nights[index + 1]?.firstEntry ?? Infinity) - 1)];
  }
  yield [{ after: nights.at(-1) }, Infinity];
}

/** Each section that has any of the items, with those that it has. Give them in order of place. */
export function* bySection<Item extends { place: number }>(
  campaign: Campaign,
  items: readonly Item[],
): Generator<[Section, Item[]]> {
  let end = 0;
  for (const [section, lastEntry] of sectionsOf(campaign)) {
    const start = end;
    while (end < items.length && (items[end] as Item).place <= lastEntry) end++;
    if (end > start) yield [section, items.slice(start, end)];
  }
}
