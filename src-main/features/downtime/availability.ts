import { sum } from '@shared/arithmetic';
import { formatDateNear } from '@shared/calendar/format';
import type { DateInput } from '@shared/protocol/acts';
import type { Availability } from '@shared/protocol/downtime';
import { invalid } from '@shared/errors';
import type { Audience } from '@shared/protocol/request';
import { after, later, type Instant } from '@shared/time';
import { partyNamed } from '../../commands/campaign/advance';
import { caughtUp } from '../../commands/campaign/catch-up';
import { Draft } from '../../commands/draft/draft';
import type { Campaign } from '../../model/campaign';
import { playability } from '../../model/can-play';
import { realDateOf, worldDateOn } from '../../model/real-time';
import type { Snapshot } from '../../model/snapshot';
import { burdensOf, canPlayTold } from '../../wording/can-play';
import { chanceUpTo, mostLikely } from './forecast/chances';
import { canPlay, stateAt } from './forecast/fates';
import { UNHURRIED } from './forecast/give-way';
import { groupForecastsOf, type MemberForecast } from './groups';
import { nextPlayFrom } from './next-play';
import { dayName, isSure, percentText } from './wording';

type Verdict = Pick<Availability['characters'][number], 'verdict' | 'chance' | 'estimated' | 'reasons'>;

const certainly = (verdict: Verdict['verdict'], reasons: string[]): Verdict => ({
  verdict,
  chance: verdict === 'no' ? 0 : 1,
  estimated: false,
  reasons,
});

/** What bars them in one future. The end of work that waits on their health differs from one to the next. */
function barsOf(campaign: Campaign, state: Snapshot, isOnlyFuture: boolean, day: Instant): string[] {
  const { death } = state.character;
  if (!death) return canPlayTold(campaign, state, { roughly: !isOnlyFuture }).reasons;
  return [
    isOnlyFuture ? `Dies on ${dayName(campaign.calendar, death.at, day)} unless helped` : 'May die unless helped',
  ];
}

/** How someone will be at the end of a day to come. */
function verdictOn(campaign: Campaign, member: MemberForecast, day: Instant): Verdict {
  const { fates, fit, estimated } = member.outlook;
  const end = after(day, campaign.calendar.units.day - 1);
  const futures = fates.map((fate) => ({ state: stateAt(fate, end), chance: fate.chance }));
  const able = futures.filter(({ state }) => canPlay(state));
  const chance = sum(able.map((one) => one.chance));
  const barred = futures.filter((one) => !able.includes(one));
  const likeliestBar = mostLikely(barred);
  if (likeliestBar) {
    const told = barred.map(({ state }) => barsOf(campaign, state, true, day).join());
    const reasons = barsOf(campaign, likeliestBar.state, able.length === 0 && new Set(told).size === 1, day);
    // Players may have no end to go by, and should not take that for a lasting no.
    const isUnknown = likeliestBar.state.character.afflictions.some(({ endHidden }) => endHidden);
    if (isUnknown && !member.outlook.able.days) reasons.push(member.outlook.able.obstacle);
    return { verdict: able.length > 0 ? 'maybe' : 'no', chance, estimated, reasons };
  }

  const fitByThen = fit.days ? chanceUpTo(fit.days, day) : 0;
  const hurt = mostLikely(able.filter(({ state }) => playability(state.character).answer === 'hurt'));
  // Someone who is well that day may still fall ill after it.
  if (isSure(fitByThen) || (fitByThen === 0 && !hurt)) return certainly('yes', []);
  // How many hit points will be missing is not known.
  const carried = hurt ? burdensOf({ ...hurt.state.character, hp: hurt.state.character.sheet.maxHp }) : [];
  const odds = fit.days && fitByThen > 0 ? [`Fit by then: ${percentText(fitByThen, fit.estimated)}`] : [];
  const mending = fitByThen > 0 ? 'May still be mending' : 'Still mending';
  return certainly('hurt', [...(carried.length > 0 ? carried : [mending]), ...odds]);
}

export interface PlannedGame {
  on?: DateInput;
  realDate?: string;
  party?: string;
}

/** Who can play today, and by the end of a game day. Those who are behind in time would catch up. */
export function whoCanPlay(
  campaign: Campaign,
  audience: Audience,
  game: PlannedGame,
  realTime: Date,
  giveWay = UNHURRIED,
): Availability {
  const { calendar } = campaign;
  const realToday = realDateOf(realTime);
  if (game.realDate !== undefined && game.realDate < realToday)
    throw invalid('That day has passed. Choose today or a day to come.', 'realDate');
  const draft = new Draft(campaign, realTime, audience);
  const groupForecasts = groupForecastsOf(campaign, audience, giveWay);
  // The clock of a party that was wiped out runs on, but nobody plays by it.
  const party = game.party ?? groupForecasts[0]?.party ?? null;
  const today = party === null ? campaign.today : partyNamed(draft, party).at;
  const clockThen = (at: Instant) => (game.realDate === undefined ? at : caughtUp(draft, at, game.realDate));
  const usual = worldDateOn(campaign, game.realDate ?? realToday) ?? clockThen(today);
  const day = calendar.midnight(draft.instant(game.on ?? usual, 'on', today, 'future'));

  const characters = groupForecasts.flatMap(({ at, members }) =>
    members.map((member) => {
      const { character, now } = member;
      const { answer, reasons, freeOn, range } = nextPlayFrom(campaign, member, () => member.outlook, realToday);
      const clock = calendar.midnight(at === null ? now : later(now, clockThen(at)));
      const present = canPlayTold(campaign, member);
      const verdict =
        clock > day
          ? certainly('no', [`Ahead in time, until ${formatDateNear(calendar, clock, day)}`])
          : calendar.midnight(now) === day
            ? certainly(present.answer, present.reasons)
            : verdictOn(campaign, member, day);
      return {
        id: character.id,
        ...verdict,
        today: { answer, reasons },
        freeOn: freeOn === null ? null : { realDate: freeOn, likely: range !== null },
      };
    }),
  );
  const isAsToday = (one: (typeof characters)[number]) =>
    one.verdict === one.today.answer && one.reasons.join() === one.today.reasons.join();
  const isCaughtUp = groupForecasts.every(({ members }) => members.every(({ now }) => now >= day));
  const isToday =
    (isCaughtUp && day === worldDateOn(campaign, realToday)) ||
    (characters.every(isAsToday) && day <= later(today, campaign.today));
  return { day, party: campaign.settings.anchor ? null : party, isToday, characters };
}
