import { countWhile } from '@shared/search';
import type { Sliced } from '@shared/slices';
import type { Subject } from '../../engine/subject';
import { isEnrolled } from '../../model/character';
import { inOrder, type Happening } from '../../model/journal';
import { joiningsOf, rankOf } from '../../model/stays';
import type { Draft } from '../draft/draft';
import type { PendingAct, Revision, Rewound } from './rewind';

// The end of a fight is not recorded for those long dead or retired. A correction that brings them back needs it.

const endsFight = ({ act }: Happening) => act?.type === 'endCombat';

type MissedEnd = PendingAct & { missed: Happening };

/** No end of a fight means anything to them, and time alone will not change that. */
export const isPastFighting = ({ state }: Subject) =>
  !state.fight && (state.death !== null || state.retired || !isEnrolled(state));

/** The ends of fights that a character's party had without them, from one moment up to another. */
export function* missedEnds(
  { campaign }: Draft,
  { subject, outAt }: Rewound,
  revisions: readonly Revision[],
  { from = -Infinity, to = Infinity },
): Sliced<MissedEnd[]> {
  const { life } = subject;
  const joining = life && joiningsOf(life).at(-1);
  if (!life || !joining || life.now.party === null || outAt === undefined || outAt > to) return [];
  const had = new Set(life.happenings.filter(endsFight).map(rankOf));
  const missed = new Map<number, Happening>();
  for (const other of campaign.lives.values()) {
    if (other.now.party !== life.now.party) continue;
    const joined = joiningsOf(other).at(-1) ?? joining;
    const { happenings } = other;
    const first = countWhile(happenings, ({ at }) => at < Math.max(from, outAt, joined.at));
    const last = countWhile(happenings, ({ at }) => at <= to);
    if (first < last) yield other.id / (campaign.lives.size + 1);
    for (const end of happenings.slice(first, last)) {
      if (!endsFight(end) || inOrder(end, joined) < 0) continue;
      const rank = rankOf(end);
      // A member who is ahead of the party records the same end at their own later date, so the earliest is the party's.
      if (rank >= rankOf(joining) && !had.has(rank) && end.at < (missed.get(rank)?.at ?? Infinity))
        missed.set(rank, end);
    }
  }
  return [...missed.values()]
    .filter((end) => !revisions.some(({ replaces }) => replaces === end))
    .map((end) => {
      const { at, entry, place, step } = end;
      return {
        subject,
        at,
        act: { type: 'endCombat' },
        occasion: { entry, place, step },
        dice: subject.dice,
        missed: end,
      };
    });
}

/** Puts each missed end of a fight before the first act that was entered after it. */
export function withEnds(acts: PendingAct[], ends: MissedEnd[]): PendingAct[] {
  if (ends.length === 0) return acts;
  let highest = -Infinity;
  const ranksSoFar = acts.map(({ original }) => (highest = Math.max(highest, original ? rankOf(original) : highest)));
  const indexOf = ({ missed }: MissedEnd) => countWhile(ranksSoFar, (rank) => rank <= rankOf(missed)) - 0.5;
  return [...acts.map((act, index) => ({ act, index })), ...ends.map((act) => ({ act, index: indexOf(act) }))]
    .sort((a, b) => a.index - b.index)
    .map(({ act }) => act);
}
