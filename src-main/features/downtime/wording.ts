import { clamp } from '@shared/arithmetic';
import type { Calendar } from '@shared/calendar/calendar';
import { formatDateNear } from '@shared/calendar/format';
import { instant } from '@shared/time';
import { chanceUpTo, type Chances } from './forecast/chances';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const CLOSE = 1e-9;
/** The likeliest day misleads when it is this unlikely to be fit by then. */
const TOO_EARLY = 0.25;

function inOneMonth(calendar: Calendar, moments: number[]): boolean {
  const dates = moments.map((at) => calendar.dateOf(instant(at)));
  return dates.every(({ year, month, namedOnly }) => !namedOnly && year === dates[0]?.year && month === dates[0].month);
}

const monthDate = (calendar: Calendar, at: number, near: number[]) =>
  formatDateNear(calendar, instant(at), ...near.map(instant));

/** A date in as few words as will do beside the dates `near` it: "the 12th", "12 March", "12 March 592". */
export function dayName(calendar: Calendar, at: number, ...near: number[]): string {
  if (!inOneMonth(calendar, [at, ...near])) return monthDate(calendar, at, near);
  const { day } = calendar.dateOf(instant(at));
  return `the ${day}${SUFFIXES[ORDINALS.select(day)] ?? 'th'}`;
}

/** The first day by which this share of the chances has come. */
export function dayBy(days: Chances, share: number): number {
  let total = 0;
  return [...days].find(([, chance]) => (total += chance) >= share - CLOSE)?.[0] ?? Math.max(...days.keys());
}

/** The chances among the cases in which a day comes at all. */
export function ifEver(days: Chances): Chances {
  const total = chanceUpTo(days, Infinity);
  return new Map([...days].map(([day, chance]) => [day, chance / total]));
}

export const isSure = (chance: number) => chance >= 1 - CLOSE;

/** Of something that is neither sure nor impossible: "45%", "about 45%". */
export const percentText = (chance: number, estimated: boolean) =>
  `${estimated ? 'about ' : ''}${clamp(Math.round(100 * chance), 1, 99)}%`;

export const middleDay = (days: Chances) => dayBy(days, 0.5);

/** Of days that are equally likely, the one nearest the middle. */
function likeliestOf(days: Chances): number {
  const most = Math.max(...days.values());
  const middle = middleDay(days);
  const tied = [...days].filter(([, chance]) => chance > most - CLOSE).map(([day]) => day);
  return tied.reduce((best, day) => (Math.abs(day - middle) < Math.abs(best - middle) ? day : best));
}

/**
 * What follows "Fit" or "Able to play", and the day that it singles out. The days are in order. `todays` are the clocks that a
 * reader may have in mind. Trials are too few to find a likeliest day, so an estimate gives its middle.
 * So do days whose likeliest comes before `notBefore`.
 */
export function whenText(
  calendar: Calendar,
  days: Chances,
  todays: number[],
  estimated: boolean,
  notBefore = -Infinity,
): { when: string; day?: number } {
  const isToday = (day: number) => todays.every((now) => calendar.midnight(instant(now)) === day);
  const name = (day: number) => (isToday(day) ? 'today' : dayName(calendar, day, ...todays));
  const on = (day: number) => (isToday(day) ? 'today' : `on ${name(day)}`);
  const [first, last] = [Math.min(...days.keys()), Math.max(...days.keys())];
  if (first === last) return { when: estimated ? `about ${name(first)}` : on(first), day: first };
  if (!estimated && Math.max(...days.values()) - Math.min(...days.values()) < CLOSE) {
    const start = inOneMonth(calendar, [first, last])
      ? calendar.dateOf(instant(first)).day
      : monthDate(calendar, first, [last]);
    return { when: `between ${start} and ${monthDate(calendar, last, [first, ...todays])}` };
  }
  const likeliest = likeliestOf(days);
  const isInformative = !estimated && likeliest >= notBefore && chanceUpTo(days, likeliest) >= TOO_EARLY;
  const day = isInformative ? likeliest : middleDay(days);
  const likely = isInformative
    ? `most likely ${on(day)}`
    : `${estimated ? 'about' : 'as likely as not by'} ${name(day)}`;
  const safe = dayBy(days, 0.9);
  return {
    when: `${likely}; nine times in ten by ${safe === day ? 'then' : dayName(calendar, safe, day, ...todays)}`,
    day,
  };
}
