import type { Audience } from '@shared/protocol/request';
import { countWhile } from '@shared/search';
import { between, bySlice, inSlices, inTurn, type Progress, type Sliced } from '@shared/slices';
import { knownHappening, lifeKnownTo } from '../../model/audience';
import type { Campaign } from '../../model/campaign';
import type { CampaignEvent } from '../../model/campaign-events';
import type { Entry, Happening } from '../../model/journal';
import type { Life, LifeStep } from '../../model/life';
import {
  campaignItems,
  inReadingOrder,
  linesOf,
  sortedByPlace,
  stepItem,
  struckItems,
  type HistoryPosition,
  type HistoryItem,
} from '../../wording/chronology';
import { keywordsOf } from './keywords';
import { bitOf, kindsOf } from './kinds';
import { Wordings } from './wordings';

/** What is kept of one item of the history: enough to order it, filter it and find it again. */
export interface IndexedItem extends HistoryPosition {
  character: number | undefined;
  kinds: number;
  routine: boolean;
  /** The number of its sentences among the wordings. */
  wording: number;
  /** A happening that is in force is found again by its position in the life: snapshots of them all would fill the memory. */
  item: HistoryItem | number;
}

const positionOf = ({ item }: IndexedItem) => (typeof item === 'number' ? item : Number.MAX_SAFE_INTEGER);
const ownerOf = ({ item, character = 0 }: IndexedItem) => (typeof item === 'number' || item.step ? character : 0);
const inOrder = (a: IndexedItem, b: IndexedItem) =>
  inReadingOrder(a, b) || ownerOf(a) - ownerOf(b) || positionOf(a) - positionOf(b);

/** What the GM did to a character is always listed, however slight, so that it can be found and corrected. */
const isCommanded = (happening?: Happening) =>
  happening?.step !== undefined && !happening.events.some(({ type }) => type === 'fightEnded');

/** The chronicle's index for one audience. It follows the journal by wording only what has changed. */
export class SearchIndex {
  /** In the order of `chronology`. */
  readonly items: IndexedItem[] = [];
  /** Each item's `wording`, in the same order. A search reads these alone, as the items lie all over the memory. */
  readonly itemWordings: number[] = [];
  readonly wordings = new Wordings();
  private seen = 0;
  private readonly lives = new Map<Life, { revision: number; happenings: Happening[]; items: IndexedItem[] }>();
  private readonly events = new Map<CampaignEvent | Happening, IndexedItem>();
  private readonly struck = new Map<CampaignEvent | Happening, IndexedItem>();
  private readonly noteEntries = new Set<number>();
  private added: IndexedItem[] = [];
  private readonly removed = new Set<IndexedItem>();
  /** The earliest place of those added or removed. */
  private earliest = Infinity;

  constructor(
    readonly campaign: Campaign,
    readonly audience: Audience,
  ) {}

  *catchUp(): Sliced {
    const { campaign } = this;
    const news = campaign.entries.slice(this.seen);
    if (news.length === 0) return;
    const changed = [...campaign.lives.values()].filter((life) => this.lives.get(life)?.revision !== life.revision);
    // Events first: their ranks are no small integers, and V8 would store afresh every item made before the first.
    yield* between(0, 0.1, this.followEvents(news));
    yield* between(0.1, 0.95, inTurn(changed.map((life) => this.follow(life))));
    if (news.some(({ correction, of }) => correction ?? of)) {
      this.replace(this.struck, [...this.struck.keys()], struckItems(campaign, this.audience));
    }
    yield* between(0.95, 1, this.sortIn());
    this.seen = campaign.entries.length;
  }

  itemOf({ item, character = 0 }: IndexedItem): HistoryItem {
    if (typeof item !== 'number') return item;
    const [step] = lifeKnownTo(this.audience, this.campaign.lives.get(character) as Life).walk(item, item + 1);
    return stepItem(step as LifeStep);
  }

  /** A life changes only at its end, even in a correction. */
  private *follow(life: Life): Sliced {
    const { happenings = [], items = [] } = this.lives.get(life) ?? {};
    const same = countWhile([...happenings.keys()], (index) => happenings[index] === life.happenings[index]);
    const fresh = life.happenings.slice(same);
    const known = lifeKnownTo(this.audience, life);
    const from = known.happenings.length - (known === life ? fresh : fresh.filter(knownHappening)).length;
    for (const indexed of items.splice(countWhile(items, (indexed) => positionOf(indexed) < from)))
      this.remove(indexed);
    yield* bySlice(known.happenings.slice(from), ({ length }, start) => {
      for (const step of known.walk(from + start, from + start + length)) {
        const indexed = this.add(stepItem(step), step.index);
        if (indexed) items.push(indexed);
      }
    });
    this.lives.set(life, { revision: life.revision, happenings: [...life.happenings], items });
  }

  /** Looks again at the entries that `news` touches, and at the notes, which read only once their date has come. */
  private *followEvents(news: Entry[]): Sliced {
    const { campaign, noteEntries } = this;
    const touched = new Set<number>();
    const touch = ({ n, of = n }: Entry) => {
      for (const number of [of, campaign.entry(of).correction?.target ?? of]) {
        const { events } = campaign.entry(number);
        if (events) touched.add(number);
        if (events?.some(({ type }) => type === 'noteWritten')) noteEntries.add(number);
      }
    };
    yield* between(
      0,
      0.1,
      bySlice(news, (slice) => slice.forEach(touch)),
    );
    if (touched.size === 0) return;
    for (const number of noteEntries) touched.add(number);
    const { done } = campaign;
    const indexing = bySlice([...touched], (entries) => {
      const inForce = entries.filter((n) => done[countWhile(done, (other) => other < n)] === n);
      const stale = entries.flatMap((n) => campaign.entry(n).events ?? []);
      this.replace(this.events, stale, campaignItems(campaign, this.audience, inForce));
    });
    yield* between(0.1, 1, indexing);
  }

  /** Indexes `items` in place of the `stale` ones, keeping those that still stand where they did. */
  private replace(held: typeof this.events, stale: (CampaignEvent | Happening)[], items: Iterable<HistoryItem>): void {
    const standing = new Set<CampaignEvent | Happening>();
    for (const item of items) {
      const key = item.event ?? item.step.happening;
      standing.add(key);
      const old = held.get(key);
      if (old?.place === item.place && (old.item as HistoryItem).struck === item.struck) continue;
      if (old) this.remove(old);
      const indexed = this.add(item);
      if (indexed) held.set(key, indexed);
    }
    for (const key of stale) {
      const indexed = standing.has(key) ? undefined : held.get(key);
      if (!indexed) continue;
      this.remove(indexed);
      held.delete(key);
    }
  }

  private add(item: HistoryItem, position?: number): IndexedItem | undefined {
    const lines = linesOf(this.campaign, item, this.audience, { working: false });
    if (lines.length === 0) return undefined;
    const { at, entry, place, rank, struck, step, event } = item;
    const kinds = step
      ? kindsOf(step.happening.events, step.before.hp)
      : bitOf(event.type === 'noteWritten' ? 'notes' : 'campaign');
    const corrected = struck || (step?.happening.act && place !== entry);
    const character = lines[0]?.character;
    const told = lines.map(({ text }) => text);
    for (const one of step?.happening.events ?? []) told.push(...keywordsOf(one));
    const indexed = {
      at,
      entry,
      place,
      rank,
      character,
      kinds: corrected ? kinds | bitOf('corrections') : kinds,
      routine: !corrected && !isCommanded(step?.happening) && lines.every(({ routine }) => routine),
      wording: this.wordings.numberOf(told.join(' '), character),
      item: position ?? item,
    };
    this.added.push(indexed);
    this.earliest = Math.min(this.earliest, place);
    return indexed;
  }

  private remove(indexed: IndexedItem): void {
    this.removed.add(indexed);
    this.earliest = Math.min(this.earliest, indexed.place);
  }

  /** Sorts again only from the earliest place that changed. */
  private *sortIn(): Sliced {
    const { items, added, removed, earliest } = this;
    const settled = countWhile(items, ({ place }) => place < earliest);
    const tail = items.splice(settled).filter((indexed) => !removed.has(indexed));
    yield* between(0, 0.9, sortedByPlace(tail.concat(added), inOrder, items));
    this.itemWordings.length = settled;
    const noting = bySlice(items.slice(settled), (slice) =>
      this.itemWordings.push(...slice.map(({ wording }) => wording)),
    );
    yield* between(0.9, 1, noting);
    this.added = [];
    this.earliest = Infinity;
    removed.clear();
  }
}

const searchIndexes = new WeakMap<Campaign, { wording: unknown[] } & Partial<Record<Audience, SearchIndex>>>();

export async function searchIndexOf(
  campaign: Campaign,
  audience: Audience,
  progress: Progress = () => undefined,
): Promise<SearchIndex> {
  // Sentences name dates and rounds, so a change to either words the whole history afresh.
  const wording = [campaign.calendar.definition, campaign.roundSeconds];
  let held = searchIndexes.get(campaign);
  if (!held?.wording.every((part, index) => part === wording[index])) searchIndexes.set(campaign, (held = { wording }));
  const searchIndex = (held[audience] ??= new SearchIndex(campaign, audience));
  await inSlices(searchIndex.catchUp(), progress);
  return searchIndex;
}
