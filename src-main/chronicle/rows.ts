import type { ChronicleFilter, ChroniclePage, ChronicleRow, Heading } from '@shared/protocol/chronicle';
import { listOf } from '@shared/words';
import type { Campaign } from '../campaign/campaign';
import { linesOf } from '../story/chronology';
import { nightTitle } from '../story/narrate';
import type { Card, Concordance } from './concordance';
import { listingOf, type Stretch } from './listing';
import { Sources } from './sources';

function headingOf(campaign: Campaign, { night, after }: Stretch): Heading {
  if (night) {
    const names = night.characters.flatMap((id) => campaign.lives.get(id)?.now.name || []);
    return { type: 'night', title: nightTitle(night), realDate: night.realDate, company: listOf(names) };
  }
  const opening = campaign.nights.length > 0 ? 'Before the first game night' : 'From the beginning';
  return { type: 'downtime', title: after ? `After game night ${after.number}` : opening };
}

/** Puts the rows of a listing into words, one at a time. */
export function* rowsOf(concordance: Concordance, listed: Iterable<Card | Stretch>): Generator<ChronicleRow> {
  const { campaign, audience } = concordance;
  const sources = audience === 'gm' ? new Sources(campaign) : undefined;
  for (const row of listed) {
    if (!('item' in row)) {
      yield headingOf(campaign, row);
      continue;
    }
    const item = concordance.itemOf(row);
    yield { type: 'passage', lines: linesOf(campaign, item, audience), source: sources?.of(item) };
  }
}

export function pageOf(
  concordance: Concordance,
  filter: ChronicleFilter,
  count: number,
  wanted = Infinity,
): ChroniclePage {
  const { rows, passages, folded } = listingOf(concordance, filter);
  const first = Math.max(0, Math.min(wanted, rows.length - count));
  return {
    total: rows.length,
    first,
    rows: [...rowsOf(concordance, rows.slice(first, first + count))],
    passages,
    folded,
  };
}
