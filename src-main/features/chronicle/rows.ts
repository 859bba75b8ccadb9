import type { ChronicleFilter, ChroniclePage, ChronicleRow, Heading } from '@shared/protocol/chronicle';
import { wordsSought } from '@shared/spelling';
import { listOf } from '@shared/words';
import type { Campaign } from '../../model/campaign';
import type { Section } from '../../model/sections';
import { linesOf } from '../../wording/chronology';
import { nightTitle } from '../../wording/narrate';
import { listingOf } from './listing';
import type { IndexedItem, SearchIndex } from './search-index';
import { Sources } from './sources';

function headingOf(campaign: Campaign, { night, after }: Section): Heading {
  if (night) {
    const names = night.characters.flatMap((id) => campaign.lives.get(id)?.now.name || []);
    const { realDate, recap, place } = night;
    return { type: 'night', title: nightTitle(night), realDate, company: listOf(names), recap, place };
  }
  const opening = campaign.nights.length > 0 ? 'Before the first game night' : 'From the beginning';
  return { type: 'downtime', title: after ? `After game night ${after.number}` : opening };
}

/** Puts the rows of a listing into words, one at a time. */
export function* rowsOf(searchIndex: SearchIndex, listed: Iterable<IndexedItem | Section>): Generator<ChronicleRow> {
  const { campaign, audience } = searchIndex;
  const sources = audience === 'gm' ? new Sources(campaign) : undefined;
  for (const row of listed) {
    if (!('item' in row)) {
      yield headingOf(campaign, row);
      continue;
    }
    const item = searchIndex.itemOf(row);
    yield { type: 'passage', lines: linesOf(campaign, item, audience), source: sources?.of(item) };
  }
}

export function pageOf(
  searchIndex: SearchIndex,
  filter: ChronicleFilter,
  count: number,
  wanted = Infinity,
): ChroniclePage {
  const { rows, passages, folded } = listingOf(searchIndex, filter);
  const first = Math.max(0, Math.min(wanted, rows.length - count));
  return {
    total: rows.length,
    first,
    rows: [...rowsOf(searchIndex, rows.slice(first, first + count))],
    passages,
    folded,
    sought: wordsSought(filter.search),
  };
}
