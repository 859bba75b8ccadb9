import type { Sliced } from '@shared/slices';
import type { Instant } from '@shared/time';
import type { Subject } from '../../engine/subject';
import type { Night } from '../../model/campaign-events';
import { placeOf, type Happening } from '../../model/journal';
import type { Draft } from '../draft/draft';
import type { Rewound } from './rewind';

/** The game night that a party was playing at a moment. Where one ends and the next begins, it is the next. */
export const nightAt = (nights: readonly Night[], party: string | null, at: Instant) =>
  nights.findLast((one) => one.party === party && one.from <= at && at <= (one.to ?? at));

/**
 * The entry, from `earliest` on, in which a party's clock reached a happening's date.
 * If a game night was played then, at least its first.
 */
function entryReaching(draft: Draft, party: string | null, { at, passing, act }: Happening, earliest: number): number {
  const { campaign, entry } = draft;
  const { parties } = campaign.registers;
  // A name that is used again starts again, so its dates need not ascend.
  const reaching = (name: string) =>
    parties.get(name)?.firstFrom(earliest, ({ to }) => to > at || (to === at && passing !== true));
  const own = party === null ? undefined : reaching(party);
  let reached = own?.entry ?? entry;
  // After a renaming is struck out, the entries that passed those days still bear the other name.
  if (party !== null && (!own || campaign.entries[reached - 1]?.correction))
    reached = Math.min(reached, ...[...parties.keys()].map((name) => reaching(name)?.entry ?? entry));
  const night = act && nightAt(campaign.nights, party, at);
  return Math.max(1, reached, night?.firstEntry ?? 0);
}

/** Files what was decided again where it would have stood had it been entered on time. `party` is theirs until then. */
export function placeInChronicle(draft: Draft, subject: Subject, from: number, party: string | null): void {
  const decided = subject.added.slice(from - subject.keep);
  const isUnplaced = ({ act, entry, place }: Happening) =>
    !act || place === UNPLACED || (entry === draft.entry && place === undefined);
  const latest: number[] = [];
  for (let index = decided.length - 1, bound = draft.entry; index >= 0; index--) {
    const happening = decided[index] as Happening;
    latest[index] = bound = isUnplaced(happening) ? bound : placeOf(happening);
  }

  const previous = subject.happeningAt(from - 1);
  let earliest = previous ? placeOf(previous) : 1;
  for (const [index, happening] of decided.entries()) {
    const { act } = happening;
    if (act?.type === 'addCharacter') party = act.party;
    if (isUnplaced(happening)) {
      const place = Math.max(
        earliest,
        Math.min(entryReaching(draft, party, happening, earliest), latest[index] as number),
      );
      if (act) happening.place = place;
      else happening.entry = place;
    }
    if (act?.type === 'moveCharacter') party = act.party;
    earliest = placeOf(happening);
  }
}

/** Marks an edited act whose date has changed, and so its place. */
export const UNPLACED = 0;

const gist = ({ at, act, dice, events, passing, entry, place }: Happening) =>
  JSON.stringify([at, act, dice, events, passing, act && [entry, place]]);

/** A correction records only the difference: happenings that came out the same are left where they were. */
export function* keepWhatIsUnchanged({ subject, voided, from }: Rewound): Sliced {
  if (from !== subject.keep) return;
  let same = 0;
  for (const original of voided) {
    const again = subject.added[same];
    if (!again || original !== subject.life?.happenings[from + same] || gist(original) !== gist(again)) break;
    yield ++same / voided.length;
  }
  subject.keep += same;
  subject.added.splice(0, same);
}
