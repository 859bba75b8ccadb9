import { after, type Instant } from '../time';
import type { Calendar } from './calendar';
import type { DayShape, MonthShape } from './year-shape';
import type { Year } from './years';

export interface PageDay {
  at: Instant;
  /** Left out for a day that goes by its name. */
  number?: number;
  /** Of a one-day festival or a leap day. */
  name?: string;
}

/** A week with gaps for the days of other months, or a single day drawn across the grid. */
type PageRow = { week: (PageDay | undefined)[] } | { across: PageDay };

interface Block {
  name: string;
  festival: boolean;
  /** It needs its name above it, where the page's title does not serve. */
  headed: boolean;
  rows: PageRow[];
}

/** One page of a wall calendar: a month, with the festivals that follow it. */
export interface MonthPage {
  title: string;
  year: number;
  weekdays: string[];
  blocks: Block[];
  /** The start of its first day, and of the day after its last. */
  from: Instant;
  to: Instant;
}

function blockOf(calendar: Calendar, year: Year, month: MonthShape, columns: number, titled: boolean): Block {
  const { name, festival = false, outsideWeek } = month.definition;
  const single = festival && month.days.length === 1;
  const pageDay = (day: DayShape): PageDay => ({
    at: calendar.startOf(year, day),
    number: single || day.leapDay?.unnumbered ? undefined : day.number,
    name: single ? name : day.leapDay?.name,
  });
  const byWeekday = !outsideWeek && month.weekdays.length === columns;
  const rows: PageRow[] = [];
  let week: (PageDay | undefined)[] | undefined;
  for (const [index, day] of month.days.entries()) {
    if (single || (day.placeInWeeks < 0 && !outsideWeek)) {
      rows.push({ across: pageDay(day) });
      week = undefined;
      continue;
    }
    const column = byWeekday ? calendar.weekdayOf(year, day) : index % columns;
    if (!week || column === 0) rows.push({ week: (week = Array.from({ length: columns }, () => undefined)) });
    week[column] = pageDay(day);
  }
  return { name, festival, headed: !single && !titled, rows };
}

/** Festivals that open the year go with its first month. */
function leavesOf(year: Year): MonthShape[][] {
  const leaves: MonthShape[][] = [];
  for (const month of year.shape.months.filter((each) => each !== undefined)) {
    const leaf = leaves.at(-1);
    if (leaf && (month.definition.festival || leaf.every((each) => each.definition.festival))) leaf.push(month);
    else leaves.push([month]);
  }
  return leaves;
}

function pageOf(calendar: Calendar, year: Year, leaf: MonthShape[]): MonthPage {
  const main = leaf.find((month) => !month.definition.festival) ?? leaf[0];
  const weekdays = main?.weekdays ?? calendar.definition.weekdays;
  const days = leaf.flatMap((month) => month.days);
  const from = calendar.startOf(year, { place: days[0]?.place ?? 0 });
  return {
    title: main?.definition.name ?? '',
    year: year.number,
    weekdays,
    blocks: leaf.map((month) => blockOf(calendar, year, month, weekdays.length, month === main && month === leaf[0])),
    from,
    to: after(from, days.length * calendar.units.day),
  };
}

export function pagesOfYear(calendar: Calendar, at: Instant): MonthPage[] {
  const { year } = calendar.locate(at);
  return leavesOf(year).map((leaf) => pageOf(calendar, year, leaf));
}

export function pageAt(calendar: Calendar, at: Instant): MonthPage {
  const { year, day } = calendar.locate(at);
  return pageOf(calendar, year, leavesOf(year).find((leaf) => leaf.includes(day.month)) ?? []);
}

/** The same day on the next page, or the one before. */
export function pageAway(calendar: Calendar, at: Instant, direction: 1 | -1): Instant {
  const { from, to } = pageAt(calendar, at);
  const target = pageAt(calendar, direction > 0 ? to : after(from, -1));
  const { year } = calendar.locate(target.from);
  const days = year.shape.days.filter((day) => {
    const start = calendar.startOf(year, day);
    return start >= target.from && start < target.to && day.month.definition.name === target.title;
  });
  const { number } = calendar.locate(at).day;
  const day = days.findLast((each) => each.number <= number) ?? days[0];
  return day ? calendar.startOf(year, day) : target.from;
}

/** The day above or below in the grid. From a day outside the week, it is the day beside it. */
export function weekAway(calendar: Calendar, at: Instant, direction: 1 | -1): Instant {
  const daysAway = (days: number) => after(at, direction * days * calendar.units.day);
  const weekday = calendar.weekdayAt(at);
  for (let days = 1; weekday >= 0 && days <= 3 * calendar.weekLength; days++) {
    if (calendar.weekdayAt(daysAway(days)) === weekday) return daysAway(days);
  }
  return daysAway(1);
}
