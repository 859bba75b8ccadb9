import type { Audience } from '@shared/protocol/request';
import { between, type Sliced } from '@shared/slices';
import type { Campaign } from '../../../model/campaign';
import { castOf } from './cast';
import { chaptersIn, type History, type HistoryChapter } from './history';
import { isInRange, playedBy, type Scope } from './scope';

/** How much of a history is read: the first so many game nights, of their items, and of the cast. */
export interface Extent {
  nights: number;
  items: number;
  cast: number;
}

export const WHOLE: Extent = { nights: Infinity, items: Infinity, cast: Infinity };

function firstItems(chapters: HistoryChapter[], most: number): HistoryChapter[] {
  const kept = [];
  for (const chapter of chapters) {
    if (most > 0)
      kept.push(chapter.items.length > most ? { ...chapter, items: chapter.items.slice(0, most) } : chapter);
    most -= chapter.items.length;
  }
  return kept;
}

/** It does not read decades to give their first pages. */
export function* readHistory(
  campaign: Campaign,
  edition: Audience,
  scope: Scope,
  extent: Extent,
): Sliced<{ history: History; abridged: boolean }> {
  const covered = campaign.nights
    .filter(playedBy(scope))
    .filter((night) => isInRange(scope, night.from, night.firstEntry));
  const beyond = covered[extent.nights];
  const early = beyond ? { ...scope, lastPlace: beyond.firstEntry - 1 } : scope;
  const read = extent.items > 0 ? yield* between(0, 0.9, chaptersIn(campaign, edition, early)) : [];
  // One more tells whether any is left out.
  const cast = yield* between(0.9, 1, castOf(campaign, edition, scope, extent.cast + 1));
  const chapters = firstItems(read, extent.items);
  return {
    history: { campaign, edition, scope, title: campaign.name, chapters, cast: cast.slice(0, extent.cast) },
    abridged: beyond !== undefined || chapters.at(-1) !== read.at(-1) || cast.length > extent.cast,
  };
}
