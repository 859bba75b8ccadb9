import { mod } from '../arithmetic';
import { invalid } from '../errors';
import { instant, type Instant, type TimeUnits } from '../time';
import { plural } from '../words';
import { CALENDAR_LIMITS, type CalendarDefinition, type LeapDay } from './definition';
import { numberedDay, type DayShape } from './year-shape';
import { Years, type Year } from './years';

export interface DateParts {
  year: number;
  /** The month's place in the definition, from 0. */
  month: number;
  day: number;
  /** Set on a day that has a name in place of a number. */
  unnumbered?: LeapDay | undefined;
  /** Since midnight. */
  seconds?: number;
}

export interface GameDate extends DateParts {
  seconds: number;
  monthName: string;
  /** Null outside the week. */
  weekday: string | null;
  /** A one-day festival or an unnumbered day goes by `monthName` alone. */
  namedOnly: boolean;
}

/** Names instants. It trusts its definition, which `calendarDefinitionSchema` checks on the way in. */
export class Calendar {
  readonly units: TimeUnits;
  readonly weekLength: number;
  readonly years: Years;
  private readonly dayShift: number;

  constructor(readonly definition: CalendarDefinition) {
    const { hours, minutes, seconds } = definition.clock;
    const day = hours * minutes * seconds;
    this.weekLength = definition.weekdays.length;
    this.units = { minute: seconds, hour: minutes * seconds, day, week: this.weekLength * day };
    this.years = new Years(definition);
    this.dayShift = definition.dayShift ?? 0;
  }

  dateOf(at: Instant): GameDate {
    const { year, day } = this.locate(at);
    const { definition, index, weekdays, days } = day.month;
    const unnumbered = day.leapDay?.unnumbered ? day.leapDay : undefined;
    return {
      year: year.number,
      month: index,
      day: unnumbered ? 1 : day.number,
      unnumbered,
      seconds: mod(at, this.units.day),
      monthName: unnumbered ? unnumbered.name : definition.name,
      weekday: day.placeInWeeks < 0 ? null : (weekdays[this.weekdayOf(year, day)] ?? null),
      namedOnly: unnumbered !== undefined || (definition.festival === true && days.length === 1),
    };
  }

  /** Refuses a date that the calendar does not have, saying why. */
  instantOf(date: DateParts): Instant {
    const year = this.year(date.year);
    const day = findDay(year, date);
    if (!day) throw invalid(this.whyMissing(year, date));
    return instant(this.startOf(year, day) + (date.seconds ?? 0));
  }

  /** Refuses a year that the calendar does not have. */
  year(number: number): Year {
    if (number === 0 && !this.definition.yearZero) {
      throw invalid('This calendar has no year 0: year -1 is followed by year 1.');
    }
    if (!(Math.abs(number) <= CALENDAR_LIMITS.year)) throw tooFar();
    return this.years.numbered(number);
  }

  /** Refuses an instant past the calendar's last year, or before its first. */
  checkInReach(at: Instant): void {
    this.year(this.locate(at).year.number);
  }

  locate(at: Instant): { year: Year; day: DayShape } {
    const dayNumber = this.dayNumber(at);
    const year = this.years.holding(dayNumber);
    const day = year.shape.days[dayNumber - year.firstDay];
    if (!day) throw tooFar();
    return { year, day };
  }

  /** Days since the first of year 1. */
  dayNumber(at: Instant): number {
    // Past this, seconds are no longer counted exactly.
    if (!(Math.abs(at) <= Number.MAX_SAFE_INTEGER)) throw tooFar();
    return Math.floor(at / this.units.day) + this.dayShift;
  }

  startOf(year: Year, day: Pick<DayShape, 'place'>): Instant {
    return instant((year.firstDay + day.place - this.dayShift) * this.units.day);
  }

  midnight(at: Instant): Instant {
    return instant(at - mod(at, this.units.day));
  }

  /** The day's place in its month's week, or -1 outside the week. */
  weekdayOf(year: Year, { month, placeInWeeks }: DayShape): number {
    if (placeInWeeks < 0) return -1;
    const first = month.startsOn ?? this.definition.firstWeekday + year.daysInWeekBefore + month.daysInWeekBefore;
    return mod(first + placeInWeeks, month.weekdays.length);
  }

  weekdayAt(at: Instant): number {
    const { year, day } = this.locate(at);
    return this.weekdayOf(year, day);
  }

  private whyMissing(year: Year, date: DateParts): string {
    const month = year.shape.months[date.month];
    const name = date.unnumbered?.name ?? this.definition.months[date.month]?.name ?? 'such month';
    if (!month || date.unnumbered) return `There is no ${name} in ${year.number}.`;
    const first = month.definition.firstDay ?? 1;
    const count = month.numbered.length;
    const extent = first === 1 ? `has ${plural(count, 'day')}` : `runs from ${first} to ${first + count - 1}`;
    return `There is no ${date.day} ${name} in ${year.number}: that year, ${name} ${extent}.`;
  }
}

export function findDay({ shape }: Year, date: Omit<DateParts, 'year'>): DayShape | undefined {
  const month = shape.months[date.month];
  return date.unnumbered ? month?.days.find((day) => day.leapDay === date.unnumbered) : numberedDay(month, date.day);
}

export const tooFar = () =>
  invalid(`That is too far off: years run to ${CALENDAR_LIMITS.year.toLocaleString('en')} either way.`);
