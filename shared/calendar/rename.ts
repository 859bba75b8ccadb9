import type { Instant } from '../time';
import { mod } from '../arithmetic';
import { Calendar } from './calendar';
import type { CalendarDefinition } from './definition';

/** The same calendar, with its weeks turned so that the day at `at` falls on `weekday`. */
export function withWeekday(calendar: Calendar, at: Instant, weekday: number): CalendarDefinition {
  const { definition, weekLength } = calendar;
  const turn = weekday - calendar.weekdayAt(at);
  return { ...definition, firstWeekday: mod(definition.firstWeekday + turn, weekLength) };
}

/** False where the day is outside the week, or its month decides its weekday. */
export function weekdayIsFree(calendar: Calendar, at: Instant): boolean {
  const { month, placeInWeeks } = calendar.locate(at).day;
  return placeInWeeks >= 0 && month.startsOn === undefined && month.weekdays.length === calendar.weekLength;
}

/** The same calendar, slid along so that the day at `at` takes the name that the day at `named` had. */
export function withDayNamed(calendar: Calendar, at: Instant, named: Instant): Calendar {
  const dayShift = calendar.dayNumber(named) - Math.floor(at / calendar.units.day);
  return new Calendar({ ...calendar.definition, dayShift });
}
