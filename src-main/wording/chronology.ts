import type { Audience } from '@shared/protocol/request';
import type { Line } from '@shared/protocol/story';
import { countWhile } from '@shared/search';
import { between, bySlice, oneByOne, type Sliced } from '@shared/slices';
import type { Instant } from '@shared/time';
import { lifeKnownTo } from '../model/audience';
import type { Campaign } from '../model/campaign';
import type { CampaignEvent, Night, Note } from '../model/campaign-events';
import { placeOf, type Happening } from '../model/journal';
import { lazySteps } from '../model/lazy-steps';
import type { Life, LifeStep } from '../model/life';
import { bySection } from '../model/sections';
import { momentOfNight, narrate, narrateEvent } from './narrate';

/** Where something comes in the history. `entry` and `place` are for the GM alone. */
export interface HistoryPosition {
  at: Instant;
  /** The entry to correct or strike out. */
  entry: number;
  /** The entry at which it is listed, which is an earlier one for what was back-dated. */
  place: number;
  /** Within one entry and instant: the order commanded, with the passing of time itself last. */
  rank: number;
}

type StepOrEvent = { step: LifeStep; event?: undefined } | { event: CampaignEvent; step?: undefined };

/** One thing in the campaign's history. */
export type HistoryItem = HistoryPosition & StepOrEvent & { struck?: boolean };

export interface Chapter {
  /** Missing for the downtime before, between and after game nights. */
  night?: Night;
  items: HistoryItem[];
}

export const stepItem = (step: LifeStep, struck?: boolean): HistoryItem => {
  const { happening } = step;
  return {
    at: happening.at,
    entry: happening.entry,
    place: placeOf(happening),
    rank: happening.step ?? 0,
    struck,
    step,
  };
};

/** A character as they were once an entry had been made. */
export const stateAtEntry = (life: Life, entry: number) =>
  life.stateAfter(countWhile(life.happenings, (happening) => placeOf(happening) <= entry));

/** A note is listed where it was written, unless it bears another date. One whose date has not come is not yet history. */
export function placeOfNote(campaign: Campaign, written: number, { at, character }: Note): number | undefined {
  const clocks = [...campaign.registers.parties.values()];
  if (clocks.some((clock) => clock.asOf(written)?.to === at)) return written;
  // On the bench, or waiting for their party, a character keeps a date of their own.
  const life = character === undefined ? undefined : campaign.lives.get(character);
  const subject = life && stateAtEntry(life, written);
  const partyAt = subject?.party ? campaign.registers.parties.get(subject.party)?.asOf(written)?.to : undefined;
  if (subject?.at === at && (partyAt ?? at) <= at) return written;
  const reached = clocks.flatMap((clock) => clock.entryReaching(at) ?? []);
  return reached.length > 0 ? Math.max(1, Math.min(...reached)) : undefined;
}

function timeOf(event: CampaignEvent): Instant | undefined {
  if (event.type === 'timePassed') return event.to;
  if (event.type === 'noteWritten') return event.note.at;
  if (event.type === 'nightRecorded') return momentOfNight(event);
  return 'at' in event ? event.at : undefined;
}

/** What some entries in force did to the campaign as a whole. */
export function* campaignItems(
  campaign: Campaign,
  audience: Audience,
  entries: Iterable<number>,
): Generator<HistoryItem> {
  for (const entry of entries) {
    const struck = campaign.struckEntries.has(entry) || undefined;
    if (struck && audience !== 'gm') continue;
    for (const event of campaign.entry(entry).events ?? []) {
      const at = timeOf(event);
      if (at === undefined) continue;
      let place: number | undefined = entry;
      if (event.type === 'noteWritten') {
        // A note reads once, as it now stands.
        const versions = campaign.registers.of(event);
        if ((!struck && versions.current !== event) || (event.note.secret && audience !== 'gm')) continue;
        place = placeOfNote(campaign, versions.list[0]?.entry ?? entry, event.note);
      }
      if (place !== undefined) yield { at, entry, place, rank: Number.MAX_SAFE_INTEGER, struck, event };
    }
  }
}

export const struckItems = (campaign: Campaign, audience: Audience): HistoryItem[] =>
  audience === 'gm' ? [...campaign.struckActs.values()].flat().map((step) => stepItem(step, true)) : [];

export const inReadingOrder = (a: HistoryPosition, b: HistoryPosition) =>
  a.place - b.place || a.at - b.at || a.entry - b.entry || a.rank - b.rank;

/** How many places are sorted at a time. */
const PLACES_A_PILE = 256;

/** Deals them into piles by place, and sorts each pile by an order that must also go by place first. They are added to `sorted`. */
export function* sortedByPlace<Item extends HistoryPosition>(
  items: readonly Item[],
  order: (a: Item, b: Item) => number,
  sorted: Item[] = [],
): Sliced<Item[]> {
  const piles = new Map<number, Item[]>();
  const deal = (item: Item) => {
    const number = Math.floor(item.place / PLACES_A_PILE);
    if (!piles.get(number)?.push(item)) piles.set(number, [item]);
  };
  yield* between(
    0,
    0.3,
    bySlice(items, (slice) => slice.forEach(deal)),
  );
  const byNumber = [...piles].sort(([a], [b]) => a - b);
  yield* between(
    0.3,
    1,
    oneByOne(byNumber, ([, pile]) => pile.sort(order).forEach((item) => sorted.push(item))),
  );
  return sorted;
}

/**
 * The history as it now stands, in reading order: back-dated entries where they belong, nothing that was undone,
 * and for the GM what was struck out. `only` limits it to some characters' own happenings and the campaign's,
 * `within` to some dates and places, and `entries` says which to look in for the campaign's.
 */
export function* chronology(
  campaign: Campaign,
  audience: Audience,
  only?: ReadonlySet<number>,
  within: (at: Instant, place: number) => boolean = () => true,
  entries: readonly number[] = campaign.done,
): Sliced<HistoryItem[]> {
  const items: HistoryItem[] = [];
  const add = (item: HistoryItem) => within(item.at, item.place) && items.push(item);
  const addEvents = (some: number[]) => {
    for (const item of campaignItems(campaign, audience, some)) add(item);
  };
  const isWanted = (happening: Happening) => within(happening.at, placeOf(happening));
  const addLife = (whole: Life) => {
    if ((only && !only.has(whole.id)) || !whole.happenings.some(isWanted)) return;
    const life = lifeKnownTo(audience, whole);
    const [first, last] = [life.happenings.findIndex(isWanted), life.happenings.findLastIndex(isWanted)];
    for (const step of lazySteps(life, Math.max(0, first), last + 1)) add(stepItem(step));
  };
  yield* between(0, 0.2, bySlice(entries, addEvents));
  yield* between(0.2, 0.8, oneByOne([...campaign.lives.values()], addLife));
  for (const item of struckItems(campaign, audience)) {
    if (!only || only.has(item.step?.happening.character ?? 0)) add(item);
  }
  return yield* between(0.8, 1, sortedByPlace(items, inReadingOrder));
}

/** Cuts a chronology into game nights and the downtime around them. One with nothing in it has no chapter. */
export const chaptersOf = (campaign: Campaign, items: readonly HistoryItem[]): Chapter[] =>
  Array.from(bySection(campaign, items), ([{ night }, inSection]) => ({ night, items: inSection }));

export function linesOf(
  campaign: Campaign,
  item: StepOrEvent & Partial<HistoryPosition>,
  audience: Audience,
  options?: { working?: boolean },
): Line[] {
  if (item.step) return narrate(campaign, item.step, audience, options);
  const line = narrateEvent(campaign, item.event, audience);
  return line ? [line] : [];
}
