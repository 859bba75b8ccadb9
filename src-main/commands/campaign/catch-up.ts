import { parseISO } from 'date-fns/parseISO';
import { dateToType } from '@shared/calendar/typed/parse';
import type { Destination } from '@shared/protocol/campaign';
import { Refusal } from '@shared/errors';
import { after, type Instant } from '@shared/time';
import type { DiceSource } from '../../engine/dice';
import type { Night } from '../../model/campaign-events';
import { daysBehindWorld, realDateOf, realDaysBetween } from '../../model/real-time';
import type { DeathChoices } from '../draft/deaths';
import type { Draft } from '../draft/draft';
import { advanceTo } from './advance';
import { checkPlayed, nightInPlay } from './nights';

// The real days that pass in the game: up to the world's date under an anchor, or else those between game nights.

/** Flying west can turn the date back by a day. Any more, and the computer's clock was wrong, or is. */
const isAhead = (date: string, of: string) => date > of && realDaysBetween(of, date) > 1;

/** What the real days are counted from. Recording a game night passes over any date that was then still to come. */
function countedFrom(draft: Draft) {
  const { campaign, nights } = draft;
  const last = nights.at(-1);
  const written = last && campaign.entries[last.firstEntry - 1]?.time;
  const recordedOn = realDateOf(written ? parseISO(written) : draft.realTime);
  const night = nights.reduce(
    (latest, one) => (latest && one.realDate > latest.realDate && !isAhead(one.realDate, recordedOn) ? one : latest),
    last,
  );
  const counted =
    draft.emitted('realDaysCounted').at(-1) ??
    campaign.registers.realDays.list.findLast(
      ({ entry, event }) => !last || entry > last.firstEntry || !isAhead(event.through, recordedOn),
    )?.event;
  const start = night?.realDate ?? realDateOf(parseISO(campaign.header.created));
  return { night, start, through: counted && counted.through > start ? counted.through : undefined };
}

type Trouble = [what: string, remedy: string];

/** Setting the world's date again passes over whatever a wrong clock did before. */
function troubleWithAnchor({ campaign, events }: Draft, today: string): Trouble | undefined {
  if (events.some(({ type }) => type === 'settingsChanged')) return undefined;
  const { settings, realDays } = campaign.registers;
  const anchor = JSON.stringify(campaign.settings.anchor);
  const before = settings.list.findLastIndex(({ event }) => JSON.stringify(event.settings.anchor) !== anchor);
  const anchoredIn = campaign.entry(settings.list[before + 1]?.entry);
  const anchoredOn = realDateOf(parseISO(anchoredIn.time));
  const counted = realDays.list.findLast(({ entry, event }) => entry >= anchoredIn.n && isAhead(event.through, today));
  if (counted) {
    const remedy = 'strike out that catching up, or set the world’s date again';
    return [`Real days have been counted up to ${counted.event.through}`, remedy];
  }
  // An anchor may well be set for a day to come, but not on one.
  const isWrong = isAhead(anchoredOn, today) && isAhead(campaign.settings.anchor?.real ?? today, today);
  return isWrong ? [`The world’s date was set on ${anchoredOn}`, 'set it again'] : undefined;
}

function troubleBetweenNights(draft: Draft, today: string): Trouble | undefined {
  const { night, start, through } = countedFrom(draft);
  if (!isAhead(through ?? start, today)) return undefined;
  return through
    ? [`Real days have been counted up to ${through}`, 'strike out that catching up, or start a game night']
    : night
      ? [`Game night ${night.number} is dated ${start}`, 'correct that night’s date']
      : [`This campaign was made on ${start}`, 'start a game night'];
}

/** Why no real days can be counted, when the date that they count from is still to come. */
export function clockTrouble(draft: Draft): string | undefined {
  const { anchor, byHand } = draft.settings;
  const today = realDateOf(draft.realTime);
  const trouble = byHand ? undefined : (anchor ? troubleWithAnchor : troubleBetweenNights)(draft, today);
  if (!trouble) return undefined;
  const [what, remedy] = trouble;
  return `${what}, but this computer says that it is ${today}. If the computer is right, ${remedy} to go on.`;
}

interface UncountedDays {
  /** The game night that the real days are counted from, unless a catch-up has come since. */
  night?: Night;
  realDays: number;
  gameDays: number;
}

/** The real days not yet counted up to a real date, and the game days that they are worth. */
export function uncountedDaysOf(draft: Draft, realDate = realDateOf(draft.realTime)): UncountedDays {
  const { night, start, through = start } = countedFrom(draft);
  const settled = realDaysBetween(start, through);
  const passed = Math.max(settled, realDaysBetween(start, realDate));
  // Rounding the running total, and not each catch-up, loses no part of a day however often it is done.
  const { real, game } = draft.settings.ratio;
  const worth = (days: number) => Math.floor((days * game) / real);
  return {
    night: settled === 0 ? night : undefined,
    realDays: passed - settled,
    gameDays: worth(passed) - worth(settled),
  };
}

/** Where a party's clock stands once it has caught up to a real date. */
export function caughtUp(draft: Draft, clock: Instant, realDate: string): Instant {
  const { anchor, byHand } = draft.settings;
  if (byHand) return clock;
  const days = anchor ? daysBehindWorld(draft, clock, realDate) : uncountedDaysOf(draft, realDate).gameDays;
  return after(clock, Math.max(0, days) * draft.calendar.units.day);
}

/** The parties that have days to catch up, and where that takes each. */
export const partiesBehind = (draft: Draft, realDate: string): Destination[] =>
  draft.parties.map((party) => ({ ...party, to: caughtUp(draft, party.at, realDate) })).filter(({ at, to }) => to > at);

export function catchUp(draft: Draft, command: { realDate?: string }, dice: DiceSource, allowed: DeathChoices): void {
  const { realDate = realDateOf(draft.realTime) } = command;
  const { anchor, byHand } = draft.settings;
  if (byHand) throw new Refusal('no-effect', 'In this campaign, time passes only when you advance it.');
  checkPlayed(draft, realDate);
  const behind = partiesBehind(draft, realDate);
  const trouble = clockTrouble(draft);
  // The world's date owes nothing to earlier catching up, so a party that is behind it can always go on.
  if (trouble && (!anchor || behind.length === 0)) throw new Refusal('no-effect', trouble);
  if (behind.length === 0) {
    if (anchor) draft.stops.push({ why: 'nothing-due', text: 'No party is behind the world’s date.' });
    return;
  }
  const open = nightInPlay(draft.nights);
  if (open) throw new Refusal('no-effect', `End game night ${open.number} before catching up.`);
  for (const party of behind) {
    if (advanceTo(draft, party, party.to, dice, allowed)) continue;
    // Without an anchor the real days are counted once for every party, so the rest is advanced by hand.
    const text = anchor
      ? `Afterwards, catch up again to bring ${party.name} to the world’s date.`
      : `Afterwards, advance ${party.name} to ${dateToType(draft.calendar, party.to)} to finish catching up.`;
    draft.stops.push({ why: 'death', text, party: party.name });
  }
  draft.emit({ type: 'realDaysCounted', through: realDate });
}
