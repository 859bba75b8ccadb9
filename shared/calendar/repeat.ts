import { after, later, type Instant } from '../time';
import { findDay, type Calendar } from './calendar';
import type { Holiday } from './definition';
import { numberedDay, type DayShape } from './year-shape';
import type { Year } from './years';

export const REPEATS = ['weekly', 'monthly', 'yearly'] as const;
export type Repeat = (typeof REPEATS)[number];

function* yearsBetween(calendar: Calendar, from: Instant, to: Instant): Generator<Year> {
  const lastDay = calendar.dayNumber(to);
  let year = calendar.years.holding(calendar.dayNumber(from));
  for (; year.firstDay <= lastDay; year = calendar.years.holding(year.firstDay + year.shape.days.length)) yield year;
}

/** Picks a year's days that are like the first. A year or month that lacks the day is passed over. */
function daysLike(calendar: Calendar, first: Instant, repeat: Repeat): (year: Year) => (DayShape | undefined)[] {
  const date = calendar.dateOf(first);
  if (repeat === 'weekly') {
    const weekday = calendar.weekdayAt(first);
    const firstDay = calendar.dayNumber(first);
    return weekday < 0
      ? (year) => year.shape.days.filter((day) => (year.firstDay + day.place - firstDay) % calendar.weekLength === 0)
      : (year) => year.shape.days.filter((day) => calendar.weekdayOf(year, day) === weekday);
  }
  if (repeat === 'yearly' || date.unnumbered) return (year) => [findDay(year, date)];
  const onFestival = Boolean(calendar.definition.months[date.month]?.festival);
  return ({ shape }) =>
    shape.months
      .filter((month) => Boolean(month?.definition.festival) === onFestival)
      .map((month) => numberedDay(month, date.day));
}

/** When something dated `first` falls after `from` and up to `to`: the earliest `limit` times, in order. */
export function occurrences(
  calendar: Calendar,
  first: Instant,
  repeat: Repeat | undefined,
  from: Instant,
  to: Instant,
  limit = Infinity,
): Instant[] {
  if (first > to) return [];
  if (!repeat) return first > from ? [first] : [];
  const timeOfDay = first - calendar.midnight(first);
  const pick = daysLike(calendar, first, repeat);
  const found: Instant[] = [];
  for (const year of yearsBetween(calendar, later(from, first), to)) {
    for (const day of pick(year)) {
      const at = day && after(calendar.startOf(year, day), timeOfDay);
      if (at !== undefined && at >= first && at > from && at <= to && found.push(at) >= limit) return found;
    }
  }
  return found;
}

/** A leap day may be this many years in coming round. */
const YEARS_SEARCHED = 400;

/** The last day like `first` that is no later than `by`, from which a repeat with no beginning can be counted. */
export function lastLike(calendar: Calendar, first: Instant, repeat: Repeat, by: Instant): Instant | undefined {
  const pick = daysLike(calendar, first, repeat);
  let { year } = calendar.locate(by);
  for (let tried = 0; tried < YEARS_SEARCHED; tried++, year = calendar.years.holding(year.firstDay - 1)) {
    const day = pick(year).findLast((each) => each && calendar.startOf(year, each) <= by);
    if (day) return after(calendar.startOf(year, day), first - calendar.midnight(first));
  }
  return undefined;
}

function dayOfHoliday(calendar: Calendar, year: Year, holiday: Holiday): DayShape | undefined {
  const month = year.shape.months[holiday.month];
  if ('day' in holiday) return numberedDay(month, holiday.day);
  const days = month?.days.filter((day) => calendar.weekdayOf(year, day) === holiday.weekday);
  return days?.at(holiday.nth > 0 ? holiday.nth - 1 : holiday.nth);
}

/** The holidays that begin after `from` and up to `to`: the earliest `limit`, in order. */
export function holidaysBetween(calendar: Calendar, from: Instant, to: Instant, limit = Infinity) {
  const found: { at: Instant; name: string }[] = [];
  if (calendar.definition.holidays.length === 0) return found;
  for (const year of yearsBetween(calendar, from, to)) {
    for (const holiday of calendar.definition.holidays) {
      const day = dayOfHoliday(calendar, year, holiday);
      const at = day && calendar.startOf(year, day);
      if (at !== undefined && at > from && at <= to) found.push({ at, name: holiday.name });
    }
    if (found.length >= limit) break;
  }
  return found.sort((a, b) => a.at - b.at).slice(0, limit);
}
