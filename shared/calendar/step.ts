import { after, type Instant } from '../time';
import type { Calendar } from './calendar';
import { nearestDay } from './year-shape';
import type { Year } from './years';

/** The same day and time in another month, or the nearest that it has. */
function moveTo(calendar: Calendar, at: Instant, year: Year, month: number): Instant {
  const day = nearestDay(year.shape, month, calendar.locate(at).day.number);
  return day ? after(calendar.startOf(year, day), at - calendar.midnight(at)) : at;
}

export function addYears(calendar: Calendar, at: Instant, count: number): Instant {
  const { year, month } = calendar.dateOf(at);
  return moveTo(calendar, at, calendar.year(calendar.years.add(year, count)), month);
}

/** Festivals are stepped over, in a calendar that has anything else. */
export function addMonths(calendar: Calendar, at: Instant, count: number): Instant {
  const { months } = calendar.definition;
  const countsAll = months.every((month) => month.festival || month.only);
  const step = Math.sign(count);
  const start = calendar.locate(at);
  let year = start.year;
  let index = start.day.month.index;
  for (let left = Math.abs(count); left > 0;) {
    index += step;
    if (index < 0 || index >= months.length) {
      year = calendar.year(calendar.years.add(year.number, step));
      index = step > 0 ? 0 : months.length - 1;
    }
    const month = year.shape.months[index];
    if (month && (countsAll || !month.definition.festival)) left--;
  }
  return count === 0 ? at : moveTo(calendar, at, year, index);
}
