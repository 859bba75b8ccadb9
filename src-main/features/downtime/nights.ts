import { formatDate } from '@shared/calendar/format';
import type { BetweenNights, NightView } from '@shared/protocol/nights';
import { listOf, plural } from '@shared/words';
import { clockTrouble, partiesBehind, uncountedDaysOf } from '../../commands/campaign/catch-up';
import { nightInPlay } from '../../commands/campaign/nights';
import { Draft } from '../../commands/draft/draft';
import type { Campaign } from '../../model/campaign';
import type { Night } from '../../model/campaign-events';
import { aheadUntil, realDateOf, realDaysBetween, worldDateOn } from '../../model/real-time';

export function nightView(night: Night): NightView {
  const { number, title = null, realDate, party, characters, from, to = null, recap = null, place = null } = night;
  return { number, title, realDate, party, characters, from, to, recap, place };
}

function leftOpen({ number, realDate }: Night, today: string): string | null {
  const days = realDaysBetween(realDate, today);
  // Play may run past midnight.
  return days > 1 ? `Game night ${number} began ${plural(days, 'day')} ago. End it to catch up with real time.` : null;
}

const MOST_NAMED = 3;

function offerOf(draft: Draft, realDate: string, isPast: boolean): BetweenNights['offer'] {
  const { calendar } = draft;
  const world = worldDateOn(draft, realDate);
  if (world === undefined) {
    const { night, realDays, gameDays } = uncountedDaysOf(draft, realDate);
    const passed = isPast ? `By then ${plural(realDays, 'day')} had` : plural(realDays, 'day has', 'days have');
    const text = `${passed} passed since ${night ? `game night ${night.number}` : 'the last catching up'}.`;
    return gameDays > 0 ? { text, gameDays } : null;
  }
  const behind = partiesBehind(draft, realDate);
  if (behind.length === 0) return null;
  const gameDays = Math.max(...behind.map(({ at, to }) => (to - at) / calendar.units.day));
  const who = behind.length > MOST_NAMED ? `${behind.length} parties` : listOf(behind.map(({ name }) => name));
  const date = `${isPast ? 'By then the world’s date was' : 'The world’s date is'} ${formatDate(calendar, world)}`;
  return { text: `${date}, which ${who} ${behind.length > 1 ? 'have' : 'has'} yet to reach.`, gameDays };
}

export function betweenNights(campaign: Campaign, realTime: Date, realDate?: string): BetweenNights {
  const draft = new Draft(campaign, realTime);
  const { nights, settings } = draft;
  const { anchor, byHand, ratio } = settings;
  const today = realDateOf(realTime);
  const playing = nightInPlay(nights);
  const counts = !byHand && (anchor !== undefined || nights.length > 0);
  const isPlayed = (party: string) => draft.activeCharacters.some((one) => one.party === party && !one.death);
  return {
    today,
    timekeeping: anchor ? 'anchored' : byHand ? 'by-hand' : 'between-nights',
    ratio,
    world: worldDateOn(draft, today) ?? null,
    ahead: draft.parties.flatMap(({ name: party, at }) => {
      const until = aheadUntil(draft, at, today);
      return until !== undefined && isPlayed(party) ? { party, until } : [];
    }),
    playing: playing ? nightView(playing) : null,
    leftOpen: playing && counts ? leftOpen(playing, today) : null,
    clockTrouble: (counts && clockTrouble(draft)) || null,
    nextNumber: draft.nextNightNumber,
    offer: counts && !playing ? offerOf(draft, realDate ?? today, (realDate ?? today) < today) : null,
  };
}
