/** Matches the years where `year - offset` divides by `every`. */
export interface LeapTerm {
  every: number;
  offset?: number;
  /** A match makes the year an ordinary one. */
  skip?: boolean;
}

/** The first term that matches decides, and no match means no. Gregorian is 400, skip 100, 4. */
export type LeapRule = LeapTerm[];

export interface Month {
  name: string;
  days: number;
  /** Drawn apart from the months, and not counted when months are numbered. */
  festival?: boolean;
  /** Its days have no weekday, and the week waits for them. */
  outsideWeek?: boolean;
  /** A leap month: it is there only in these years. */
  only?: LeapRule;
  /** The number of its first day, where that is not 1. */
  firstDay?: number;
  /** The weekday it always starts on. Later months are not shifted. */
  startsOn?: number;
  /** A week of its own. */
  weekdays?: string[];
}

export interface LeapDay {
  name: string;
  month: number;
  rule: LeapRule;
  /** One if left out. A negative number shortens the month. */
  days?: number;
  /** How many of the month's ordinary days come before it. All, if left out. */
  after?: number;
  outsideWeek?: boolean;
  /** It goes by its name, and the days after it keep their numbers. */
  unnumbered?: boolean;
  /** In its years, the month's week has one more day. */
  addsWeekday?: { name: string; position: number };
}

interface Moon {
  name: string;
  /** Days from one new moon to the next. */
  cycle: number;
  /** When any one new moon falls, in days after the first day of year 1. */
  offset: number;
}

export interface DayOfYear {
  month: number;
  day: number;
}

/** It lasts until the next season starts. */
export interface Season extends DayOfYear {
  name: string;
}

export interface Era {
  name: string;
  /** Left out for the era that has always been. */
  start?: DayOfYear & { year: number };
  /** Its first year is year 1 of the era. */
  restartsCount?: boolean;
  /** Its first day is the last of that year. */
  endsYear?: boolean;
}

/** On a day of the month, or on its `nth` such weekday, where -1 is the last. */
export type Holiday = { name: string; month: number } & ({ day: number } | { weekday: number; nth: number });

export interface Clock {
  hours: number;
  minutes: number;
  seconds: number;
}

/** Months and weekdays are referred to by their place in the list, from 0. Days go by the number people give them. */
export interface CalendarDefinition {
  name: string;
  months: Month[];
  leapDays: LeapDay[];
  weekdays: string[];
  /** The weekday that year 1 starts on. */
  firstWeekday: number;
  /** Every month starts on the first weekday. */
  weekRestarts?: boolean;
  yearZero: boolean;
  /** With no year zero, leap rules see -4 as -4. Otherwise their rhythm runs on unbroken, and they see it as -3. */
  mirrorsLeapYears?: boolean;
  yearPrefix?: string;
  yearSuffix?: string;
  clock: Clock;
  moons: Moon[];
  seasons: Season[];
  eras: Era[];
  holidays: Holiday[];
  /** Instant 0 falls this many days after the first day of year 1, so a new calendar can give today any name. */
  dayShift?: number;
}

/** The highest number that a day of that month has in any year. */
export const lastDayEver = ({ months, leapDays }: CalendarDefinition, index: number) =>
  leapDays.reduce(
    (last, { month, days = 1 }) => (month === index ? last + Math.max(days, 0) : last),
    (months[index]?.firstDay ?? 1) - 1 + (months[index]?.days ?? 0),
  );

/** Also those of a month's own week, and those that a leap day adds. */
export const everyWeekday = ({ weekdays, months, leapDays }: CalendarDefinition) => [
  ...new Set([
    ...weekdays,
    ...months.flatMap((month) => month.weekdays ?? []),
    ...leapDays.flatMap((leapDay) => leapDay.addsWeekday?.name ?? []),
  ]),
];

export const EARTH_CLOCK: Clock = { hours: 24, minutes: 60, seconds: 60 };
export const GREGORIAN_LEAP_RULE: LeapRule = [{ every: 400 }, { every: 100, skip: true }, { every: 4 }];

export const CALENDAR_LIMITS = {
  nameLength: 120,
  months: 200,
  daysInYear: 10_000,
  weekdays: 100,
  leapDays: 100,
  /** Different rules, each of which is one bit of a year's kind. */
  leapRules: 30,
  leapTerms: 50,
  /** Years before a leap rule repeats itself. */
  leapCycle: 100_000,
  moons: 30,
  seasons: 50,
  eras: 100,
  holidays: 1000,
  clockPart: 1000,
  year: 9_999_999,
} as const;
