import type { EntrySummary } from '@shared/protocol/library';
import type { Audience } from '@shared/protocol/request';
import { capitalise, spaced } from '@shared/words';
import type { Campaign } from '../../model/campaign';
import type { Entry } from '../../model/journal';
import { JournalFile } from '../../storage/journal-file';
import { recordOf, type LooseLine } from '../../storage/loose-lines';
import type { Offers } from '../../storage/offers';
import { entryName } from '../../wording/entry-name';
import { Fold } from '../../workspace/fold';

// The entries that a restore would leave behind.

const ENTRIES_LISTED = 100;

interface History {
  /** As far as it is good. */
  campaign: Campaign;
  /** Lines beyond that which are still legible. */
  loose: LooseLine[];
  lastEntry: number;
}

const lastListed = (first: number, lastEntry: number) => Math.min(lastEntry, first + ENTRIES_LISTED - 1);

export const wholeHistory = (campaign: Campaign): History => ({
  campaign,
  loose: [],
  lastEntry: campaign.entries.length,
});

/** Reads the longest good history of a file that may be damaged or gone, as far as a list from `first` needs. */
export async function whatIsLeft({ offers, evidence, lastEntry }: Offers, first: number): Promise<History | undefined> {
  const last = lastListed(first, lastEntry);
  const chain = offers.find(({ advised }) => advised)?.chain;
  const { goodPart } = evidence;
  const longer = chain && chain.taken > (goodPart?.entries ?? -1) ? chain : undefined;
  const path = (longer?.start ?? goodPart)?.path;
  if (first > last || path === undefined) return undefined;
  const fold = new Fold();
  await JournalFile.read(path, { take: fold.take, last: Math.min(last, longer?.taken ?? last) });
  return { campaign: fold.campaign, loose: [...evidence.looseLines, ...(chain?.added ?? [])], lastEntry };
}

export function entriesFrom(
  { campaign, loose, lastEntry }: History,
  first: number,
  audience: Audience,
): EntrySummary[] {
  const lines = new Map(loose.map((line) => [line.n, line]));
  return Array.from({ length: lastListed(first, lastEntry) - first + 1 }, (_, index): EntrySummary => {
    const n = first + index;
    const good = campaign.entries[n - 1];
    if (good) return { n, time: good.time, what: capitalise(entryName(campaign, good, audience)) };
    // Beyond the damage nothing vouches for a line's shape, so only its type is told.
    const line = lines.get(n);
    const { time, type } = (line && (recordOf(line) as Partial<Record<keyof Entry, unknown>>)) ?? {};
    const what = typeof type === 'string' && audience === 'gm' ? capitalise(spaced(type)) : 'Cannot be read';
    return { n, time: typeof time === 'string' && Date.parse(time) ? time : null, what };
  });
}
