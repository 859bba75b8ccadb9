import type { ChronicleFilter } from '@shared/protocol/chronicle';
import { wordsSought } from '@shared/spelling';
import { rangeFrom } from '../../model/date-range';
import { findCharacter } from '../../model/lookup';
import { bySection, type Section } from '../../model/sections';
import { itemsFound } from './finding';
import { bitOf } from './kinds';
import type { IndexedItem, SearchIndex } from './search-index';
import { Sources } from './sources';

export interface Listing {
  rows: (IndexedItem | Section)[];
  passages: number;
  folded: number;
}

function matcherFor(searchIndex: SearchIndex, filter: ChronicleFilter): (indexed: IndexedItem) => boolean {
  const { campaign, audience } = searchIndex;
  const { from, to } = rangeFrom(campaign.calendar, filter, campaign);
  const character =
    filter.character === undefined ? undefined : findCharacter(campaign.characters, filter.character).id;
  const kind = filter.kind && bitOf(filter.kind);
  const sources = filter.kind === 'corrections' && audience === 'gm' ? new Sources(campaign) : undefined;
  const isEdited = (indexed: IndexedItem) => {
    if (!sources?.hasEdits(indexed.entry)) return false;
    const { step } = searchIndex.itemOf(indexed);
    return step !== undefined && sources.editsOf(step.happening).length > 0;
  };
  return (indexed) =>
    (character === undefined || indexed.character === character) &&
    (kind === undefined || (indexed.kinds & kind) !== 0 || isEdited(indexed)) &&
    (from === undefined || indexed.at >= from) &&
    (to === undefined || indexed.at <= to);
}

/** The items that pass a filter, each section under its heading. */
export function listingOf(searchIndex: SearchIndex, filter: ChronicleFilter): Listing {
  const passes = matcherFor(searchIndex, filter);
  const found = itemsFound(searchIndex, wordsSought(filter.search));
  const showsRoutine = filter.routine === true || filter.kind === 'campaign' || filter.kind === 'corrections';
  const listing: Listing = { rows: [], passages: 0, folded: 0 };
  for (const [section, inSection] of bySection(searchIndex.campaign, found)) {
    const before = listing.passages;
    for (const indexed of inSection) {
      if (!passes(indexed)) continue;
      if (indexed.routine && !showsRoutine) {
        listing.folded += 1;
        continue;
      }
      if (listing.passages++ === before) listing.rows.push(section);
      listing.rows.push(indexed);
    }
  }
  return listing;
}
