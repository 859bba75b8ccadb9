import type { Calendar } from '@shared/calendar/calendar';
import { formatDate } from '@shared/calendar/format';
import { instant, type Instant } from '@shared/time';
import type { Chances } from './forecast/chances';

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const CLOSE = 1e-9;

const ordinal = (day: number) =>
  `${day}${SUFFIXES[new Intl.PluralRules('en', { type: 'ordinal' }).select(day)] ?? 'th'}`;

/** A date in as few words as will do beside `near`: "the 12th", "12 March", "12 March 592". */
export function dayName(calendar: Calendar, at: number, near: number): string {
  const [date, other] = [calendar.dateOf(instant(at)), calendar.dateOf(instant(near))];
  if (date.year !== other.year) return formatDate(calendar, instant(at));
  const sameMonth = date.month === other.month && !date.namedOnly && !other.namedOnly;
  return sameMonth ? `the ${ordinal(date.day)}` : formatDate(calendar, instant(at), { year: false });
}

/** The first day by which this share of the chances has come. */
function dayBy(days: Chances, share: number): number {
  let total = 0;
  return [...days].find(([, chance]) => (total += chance) >= share - CLOSE)?.[0] ?? Math.max(...days.keys());
}

/** Of days that are equally likely, the one nearest the middle. */
function likeliestOf(days: Chances): number {
  const most = Math.max(...days.values());
  const middle = dayBy(days, 0.5);
  const tied = [...days].filter(([, chance]) => chance > most - CLOSE).map(([day]) => day);
  return tied.reduce((best, day) => (Math.abs(day - middle) < Math.abs(best - middle) ? day : best));
}

/** What follows "Fit". The days are in order. Trials are too few to single out a day, so an estimate gives their middle. */
export function whenText(calendar: Calendar, days: Chances, now: Instant, estimated: boolean): string {
  const today = calendar.midnight(now);
  const name = (day: number, near: number = today) => (day === today ? 'today' : dayName(calendar, day, near));
  const on = (day: number) => (day === today ? 'today' : `on ${name(day)}`);
  const [first = today, ...others] = days.keys();
  const last = others.at(-1);
  if (last === undefined) return on(first);
  const even = Math.max(...days.values()) - Math.min(...days.values()) < CLOSE;
  if (even && !estimated) return `between ${name(first)} and ${name(last, first)}`;
  const usual = usualDay(days, estimated);
  const likely = estimated ? `about ${name(usual)}` : `most likely ${on(usual)}`;
  const safe = dayBy(days, 0.9);
  return `${likely}; nine times in ten by ${safe === usual ? 'then' : name(safe, usual)}`;
}

export const usualDay = (days: Chances, estimated: boolean) => (estimated ? dayBy(days, 0.5) : likeliestOf(days));
