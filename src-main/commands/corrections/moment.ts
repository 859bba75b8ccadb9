import type { DateInput } from '@shared/protocol/acts';
import { after, earlier, later, type Instant } from '@shared/time';
import { listOf } from '@shared/words';
import { knownHappening } from '../../model/audience';
import type { Character } from '../../model/character';
import type { Night } from '../../model/campaign-events';
import type { Happening } from '../../model/journal';
import { lacksHour } from '../../model/lookup';
import { isJoining } from '../../model/stays';
import { checkHasCome } from '../draft/checks';
import type { Draft } from '../draft/draft';
import { nightAt } from './placement';

// Which moment an earlier date means. Commands, edits and the When field all ask here.

interface Moment {
  at: Instant;
  /** The game night in which it falls. */
  night?: Night;
  /** No hour was given, so one has been chosen. */
  hourChosen: boolean;
}

interface Circumstances {
  /** The dates of what has been back-dated for them in this same entry. */
  pending?: readonly Instant[];
  /** The entry whose date is being corrected. */
  edited?: Happening;
}

/** While players are looking, an hour must not give a secret entry away. */
function actsOf({ subjects, campaign, audience }: Draft, id: number): Happening[] {
  const { keep, added = [] } = subjects.get(id) ?? {};
  return (campaign.lives.get(id)?.happenings ?? [])
    .slice(0, keep)
    .concat(added)
    .filter((one) => one.act && (audience === 'gm' || knownHappening(one)));
}

function partyAt(acts: readonly Happening[], at: Instant): string | null {
  const act = acts.findLast((one) => one.at <= at && isJoining(one.act))?.act;
  return isJoining(act) ? act.party : null;
}

/** The last game night that they played between two moments, after their last entry in it; or else after their last entry. */
function hourWithin(draft: Draft, lives: Happening[][], entries: Instant[], first: Instant, last: Instant) {
  const lastEntry = (from: Instant, to: Instant) => entries.filter((at) => at <= to).reduce(later, from);
  const inNights = draft.nights.flatMap(({ party, from, to = last }) => {
    // A night that ran up to midnight was not played on the day that then began.
    if (from > last || to < first || (to === first && from < first)) return [];
    const at = lastEntry(later(from, first), earlier(to, last));
    return lives.some((acts) => partyAt(acts, at) === party) ? [at] : [];
  });
  return { inNight: inNights.at(-1), afterAll: lastEntry(first, last) };
}

/** One moment for all of `cast`, whose clocks must have reached it. */
export function momentMeant(
  draft: Draft,
  date: DateInput,
  cast: readonly [Character, ...Character[]],
  { pending = [], edited }: Circumstances = {},
): Moment {
  const { calendar } = draft;
  const hindmost = cast.reduce((one, other) => (draft.clockOf(other) < draft.clockOf(one) ? other : one));
  const clock = draft.clockOf(hindmost);
  let at = draft.instant(date, 'at', clock, 'past');
  checkHasCome(draft, at, clock, hindmost.name);

  const lives = cast.map(({ id }) => actsOf(draft, id).filter((one) => one !== edited));
  const hourChosen = lacksHour(calendar, date, clock);
  const first = calendar.midnight(at);
  if (hourChosen && edited && calendar.midnight(edited.at) === first) at = earlier(edited.at, clock);
  // Everything else that day has to come after an enrolment.
  else if (hourChosen && edited?.act?.type !== 'addCharacter') {
    const entries = [...lives.flat().map((one) => one.at), ...pending];
    const last = earlier(clock, after(first, calendar.units.day - 1));
    const { inNight, afterAll } = hourWithin(draft, lives, entries, first, last);
    at = inNight ?? later(at, afterAll);
  }
  const [night] = lives.flatMap((acts) => nightAt(draft.nights, partyAt(acts, at), at) ?? []);
  return { at, night, hourChosen };
}

/** When some characters set out in the past. On a day with no hour, it is after all else that they did that day. */
export function momentFreeFrom(draft: Draft, date: DateInput, cast: readonly Character[]): Instant {
  const { calendar } = draft;
  const clock = cast.reduce((latest, one) => later(latest, draft.clockOf(one)), draft.start);
  const at = draft.instant(date, 'at', clock, 'past');
  checkHasCome(draft, at, clock, listOf(cast.map(({ name }) => name)));
  if (!lacksHour(calendar, date, clock)) return at;
  const ids = cast.map(({ id }) => id);
  const acts = ids.flatMap((id) => actsOf(draft, id).map((one) => one.at));
  const ends = draft.nights.flatMap(({ characters, to }) =>
    characters.some((id) => ids.includes(id)) ? (to ?? []) : [],
  );
  return [...acts, ...ends].filter((moment) => calendar.midnight(moment) === calendar.midnight(at)).reduce(later, at);
}
