import { mod, sum } from '@shared/arithmetic';
import { Calendar } from '@shared/calendar/calendar';
import {
  CALENDAR_LIMITS,
  EARTH_CLOCK,
  type CalendarDefinition,
  type Era,
  type Holiday,
  type Month,
} from '@shared/calendar/definition';
import type { ImportedCalendar, ImportedNote } from '@shared/calendar/file';
import { calendarDefinitionSchema } from '@shared/calendar/schema';
import { MOON_PHASES } from '@shared/calendar/sky';
import { parse } from '@shared/protocol/parse';
import { after, instant, type Instant } from '@shared/time';

/** A day as other tools store it: the month's place in the file's list, from 0, and the day's place in it, from 1. */
export interface FileDate {
  year: number;
  month: number;
  position: number;
}

type Taken = 'name' | 'weekdays' | 'yearZero';
type Optional = 'leapDays' | 'weekRestarts' | 'mirrorsLeapYears' | 'yearPrefix' | 'yearSuffix' | 'clock';

export interface Structure extends Pick<CalendarDefinition, Taken>, Partial<Pick<CalendarDefinition, Optional>> {
  /** A month of no days is left out, and the file's own numbering still works. */
  months: Month[];
  /** The weekday that one year starts on. */
  anchor: { year: number; weekday: number };
  eras?: (Omit<Era, 'start'> & { start?: FileDate | undefined })[];
}

export const NO_TODAY = 'The file holds no current date, so give today yourself';

export const nameOr = (name: string | undefined, kind: string, index: number) => name?.trim() || `${kind} ${index + 1}`;
const weekdayNames = (names: string[]) => names.map((name, index) => nameOr(name, 'Weekday', index));

/** One file on its way into the calendar model. The structure comes first, since all else is dated by it. */
export class Translation {
  calendar: Calendar;
  today: Instant | undefined;
  readonly notes: ImportedNote[] = [];
  private readonly extras: Pick<CalendarDefinition, 'moons' | 'seasons' | 'holidays'> = {
    moons: [],
    seasons: [],
    holidays: [],
  };
  private readonly skipped = new Map<string, Set<string>>();
  private readonly monthIndexes: number[];

  constructor(
    private readonly source: string,
    { anchor, eras = [], leapDays = [], ...structure }: Structure,
  ) {
    const named = structure.months.map((month, index) => ({
      ...month,
      name: nameOr(month.name, 'Month', index),
      ...(month.weekdays && { weekdays: weekdayNames(month.weekdays) }),
    }));
    const months = named.filter((month) => month.days !== 0);
    for (const { name } of named.filter((month) => month.days === 0)) this.skip('Months that never have a day', name);
    const indexes = new Map(months.map((month, index) => [month, index]));
    this.monthIndexes = named.map((month) => indexes.get(month) ?? -1);

    this.calendar = checked({
      clock: EARTH_CLOCK,
      ...structure,
      ...this.extras,
      months,
      weekdays: weekdayNames(structure.weekdays),
      leapDays: leapDays.map((leapDay) => ({
        ...leapDay,
        name: leapDay.name.trim() || 'Leap day',
        month: this.monthIndex(leapDay.month),
      })),
      firstWeekday: 0,
      eras: [],
    });
    this.calendar = checked({ ...this.calendar.definition, eras: eras.map((era, index) => this.era(era, index)) });
    const { daysInWeekBefore } = this.calendar.year(anchor.year);
    const firstWeekday = mod(anchor.weekday - daysInWeekBefore, this.calendar.weekLength);
    this.calendar = new Calendar({ ...this.calendar.definition, firstWeekday });
  }

  get thisYear(): number {
    return this.today === undefined ? 1 : this.calendar.dateOf(this.today).year;
  }

  monthIndex(inFile: number): number {
    return this.monthIndexes[inFile] ?? -1;
  }

  monthInFile(index: number): number {
    return this.monthIndexes.indexOf(index);
  }

  /** Undefined if there is no such day. */
  dayAt({ year: number, month, position }: FileDate): Instant | undefined {
    if (Math.abs(number) > CALENDAR_LIMITS.year || (number === 0 && !this.calendar.definition.yearZero))
      return undefined;
    const year = this.calendar.year(number);
    const day = year.shape.months[this.monthIndex(month)]?.days[position - 1];
    return day && this.calendar.startOf(year, day);
  }

  /** Days since the first of year 1. A day past its month's end runs on into the next, as the other tools let it. */
  dayNumberOf({ year, month, position }: FileDate): number {
    const { firstDay, shape } = this.calendar.year(year);
    const earlier = shape.months.slice(0, Math.max(this.monthIndex(month), 0));
    return firstDay + sum(earlier.map((each) => each?.days.length ?? 0)) + position - 1;
  }

  /** Since midnight. */
  secondsAt({ hour, minute }: { hour: number; minute: number }): number {
    return hour * this.calendar.units.hour + minute * this.calendar.units.minute;
  }

  setToday(date: FileDate, seconds = 0): void {
    const day = this.dayAt(date);
    if (day !== undefined) this.today = after(day, seconds >= 0 && seconds < this.calendar.units.day ? seconds : 0);
    else
      this.setYear(
        date.year,
        "The file's current date is not in its calendar, so today starts as the first of its year",
      );
  }

  setYear(
    year: number,
    why = 'The file holds the year but not the day, so today starts as the first of the year',
  ): void {
    const exists = year !== 0 || this.calendar.definition.yearZero;
    this.today = this.calendar.startOf(this.calendar.year(exists ? year : 1), { place: 0 });
    this.skip(why);
  }

  /** `newOn` is the day number of any one new moon. */
  addMoon(name: string, cycle: number, newOn: number, phases: unknown[] = []): void {
    if (phases.length > 0 && phases.length !== MOON_PHASES.length)
      this.skip('Moons with phases of their own now have the usual eight', name);
    const offset = cycle > 0 ? Number(mod(newOn, cycle).toFixed(6)) : 0;
    this.extras.moons.push({ name: nameOr(name, 'Moon', this.extras.moons.length), cycle, offset });
  }

  addSeason(name: string, month: number, position: number): void {
    if (this.monthIndex(month) < 0) this.skip('Seasons that start in no month', name);
    else this.addSeasonOn(name, this.dayNumberOf({ year: this.thisYear, month, position }));
  }

  /** Seasons that follow one another by length, the first starting on day number `from`. */
  addPeriodicSeasons(seasons: { name: string; days: number }[], from: number): void {
    const round = sum(seasons.map(({ days }) => days));
    const { firstDay } = this.calendar.year(this.thisYear);
    const fitsTheYear = Math.abs(round / this.calendar.years.meanLength - 1) < 0.05;
    let start = from;
    for (const { name, days } of seasons) {
      if (fitsTheYear) this.addSeasonOn(name, firstDay + Math.round(mod(start - firstDay, round)));
      this.skip(
        fitsTheYear
          ? "Seasons given by length now start on this year's dates every year"
          : 'Seasons that do not add up to a year',
        name,
      );
      start += days;
    }
  }

  addHoliday(holiday: Holiday): void {
    this.extras.holidays.push({ ...holiday, month: this.monthIndex(holiday.month) });
  }

  /** Lists something for the GM. Names given under one reason are listed together. */
  skip(reason: string, name?: string): void {
    const names = this.skipped.get(reason) ?? new Set();
    if (name !== undefined) names.add(name.trim().slice(0, CALENDAR_LIMITS.nameLength) || 'one with no name');
    this.skipped.set(reason, names);
  }

  /** Lists each feature that the file uses. */
  skipUsed(features: Record<string, unknown>): void {
    for (const [feature, used] of Object.entries(features)) if (used) this.skip(feature);
  }

  finish(): ImportedCalendar {
    return {
      source: this.source,
      definition: parse(calendarDefinitionSchema, { ...this.calendar.definition, ...this.extras }),
      today: this.today,
      notes: this.notes,
      skipped: [...this.skipped].map(([reason, names]) =>
        names.size > 0 ? `${reason}: ${[...names].join(', ')}` : reason,
      ),
    };
  }

  private addSeasonOn(name: string, dayNumber: number): void {
    this.extras.seasons.push({ name: nameOr(name, 'Season', this.extras.seasons.length), ...this.numbered(dayNumber) });
  }

  private numbered(dayNumber: number) {
    const { day } = this.calendar.locate(instant(dayNumber * this.calendar.units.day));
    return { month: day.month.index, day: Math.max(day.number, day.month.definition.firstDay ?? 1) };
  }

  private era({ start, ...era }: NonNullable<Structure['eras']>[number], index: number): Era {
    const name = nameOr(era.name, 'Era', index);
    if (!start) return { name };
    const year = start.year === 0 && !this.calendar.definition.yearZero ? 1 : start.year;
    const { firstDay, shape } = this.calendar.year(year);
    const day = Math.min(
      this.dayNumberOf({ ...start, year, position: Math.max(start.position, 1) }),
      firstDay + shape.days.length - 1,
    );
    return { ...era, name, start: { year, ...this.numbered(day) } };
  }
}

const checked = (definition: CalendarDefinition) => new Calendar(parse(calendarDefinitionSchema, definition));
