import type { CalendarDefinition, LeapDay, Month } from './definition';
import { isLeapYear } from './leap-cycle';

export interface DayShape {
  month: MonthShape;
  /** For an unnumbered day, the number of the day before it. */
  number: number;
  leapDay: LeapDay | undefined;
  /** Days of the year before it. */
  place: number;
  /** Days of its month before it that are in the week; -1 if it is outside the week itself. */
  placeInWeeks: number;
}

export interface MonthShape {
  index: number;
  definition: Month;
  weekdays: string[];
  /** The weekday it starts on, if that does not depend on the days before. */
  startsOn: number | undefined;
  daysInWeekBefore: number;
  days: DayShape[];
  /** Its numbered days, from the first number on. */
  numbered: DayShape[];
}

/** Every day of one kind of year. Years in which the same leap rules hold share a shape. */
export interface YearShape {
  /** By their place in the definition; a leap month that is absent leaves a hole. */
  months: (MonthShape | undefined)[];
  days: DayShape[];
  daysInWeek: number;
}

/** A month's days in order: a leap day, or undefined for an ordinary one. */
function orderOfDays(month: Month, leapDays: LeapDay[]): (LeapDay | undefined)[] {
  const ordinary = leapDays.reduce((left, { days = 1 }) => left + Math.min(days, 0), month.days);
  const order: (LeapDay | undefined)[] = [];
  for (let passed = 0; passed <= ordinary; passed++) {
    for (const leapDay of leapDays) {
      if (Math.min(leapDay.after ?? ordinary, ordinary) !== passed) continue;
      for (let added = 0; added < (leapDay.days ?? 1); added++) order.push(leapDay);
    }
    if (passed < ordinary) order.push(undefined);
  }
  return order;
}

const weekWith = (weekdays: string[], leapDays: LeapDay[]) =>
  leapDays.reduce(
    (week, { addsWeekday }) => (addsWeekday ? week.toSpliced(addsWeekday.position, 0, addsWeekday.name) : week),
    weekdays,
  );

/** `year` is the number that leap rules see. An era may cut the year off after `length` days. */
export function shapeYear(calendar: CalendarDefinition, year: number, length = Infinity): YearShape {
  const shape: YearShape = { months: [], days: [], daysInWeek: 0 };
  shape.months = calendar.months.map((definition, index) => {
    if (!isLeapYear(definition.only, year) || shape.days.length >= length) return undefined;
    const leapDays = calendar.leapDays.filter((leapDay) => leapDay.month === index && isLeapYear(leapDay.rule, year));
    const month: MonthShape = {
      index,
      definition,
      weekdays: weekWith(definition.weekdays ?? calendar.weekdays, leapDays),
      startsOn: definition.startsOn ?? (calendar.weekRestarts ? 0 : undefined),
      daysInWeekBefore: shape.daysInWeek,
      days: [],
      numbered: [],
    };
    let number = (definition.firstDay ?? 1) - 1;
    for (const leapDay of orderOfDays(definition, leapDays).slice(0, length - shape.days.length)) {
      if (!leapDay?.unnumbered) number++;
      const outsideWeek = definition.outsideWeek || leapDay?.outsideWeek;
      const placeInWeeks = outsideWeek ? -1 : shape.daysInWeek++ - month.daysInWeekBefore;
      const day = { month, number, leapDay, place: shape.days.length, placeInWeeks };
      shape.days.push(day);
      month.days.push(day);
      if (!leapDay?.unnumbered) month.numbered.push(day);
    }
    return month;
  });
  return shape;
}

export const numberedDay = (month: MonthShape | undefined, number: number) =>
  month?.numbered[number - (month.definition.firstDay ?? 1)];

/** That day, or the nearest before it in a year that lacks it. Seasons and eras start even then. */
export function nearestDay(shape: YearShape, month: number, number: number): DayShape | undefined {
  const present = shape.months[month];
  if (!present) return shape.days.findLast((day) => day.month.index < month) ?? shape.days[0];
  return present.numbered.findLast((day) => day.number <= number) ?? present.days[0];
}
