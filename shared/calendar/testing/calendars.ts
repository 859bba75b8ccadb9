import fc from 'fast-check';
import { Calendar } from '../calendar';
import { EARTH_CLOCK, type CalendarDefinition, type LeapRule } from '../definition';
import { formatDate } from '../format';
import { CALENDAR_PRESETS } from '../presets';
import { calendarDefinitionSchema } from '../schema';
import { parseDate } from '../typed/parse';

export const gregorian = new Calendar(CALENDAR_PRESETS.gregorian.definition);
export const harptos = new Calendar(CALENDAR_PRESETS.harptos.definition);
export const greyhawk = new Calendar(CALENDAR_PRESETS.greyhawk.definition);

export const WEEK = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

export const definitionWith = (parts: Partial<CalendarDefinition> = {}): CalendarDefinition => ({
  name: 'Vale',
  months: ['Thaw', 'Bloom', 'Frost'].map((name) => ({ name, days: 30 })),
  leapDays: [],
  weekdays: WEEK,
  firstWeekday: 0,
  yearZero: true,
  clock: EARTH_CLOCK,
  moons: [],
  seasons: [],
  eras: [],
  holidays: [],
  ...parts,
});

export const calendarWith = (parts: Partial<CalendarDefinition> = {}) => new Calendar(definitionWith(parts));

/** The answer to a typed date, with its weekday. */
export const answer = (calendar: Calendar, text: string) =>
  formatDate(calendar, parseDate(calendar, text), { weekday: true });

const sometimes = <Value>(value: fc.Arbitrary<Value>) =>
  fc.oneof(fc.constant(undefined), fc.constant(undefined), value);
const between = (min: number, max: number) => fc.integer({ min, max });
const rule: fc.Arbitrary<LeapRule> = fc.array(
  fc.record({ every: between(1, 6), offset: between(-3, 5), skip: sometimes(fc.boolean()) }),
  { minLength: 1, maxLength: 3 },
);
const MONTH_NAMES = ['Thaw', 'Bloom', 'Sun', 'Frost'];
const LEAP_NAMES = ['Jest', 'Masque', 'Vigil'];

/** Small calendars with every feature that bears on a date. */
export const anyDefinition: fc.Arbitrary<CalendarDefinition> = fc
  .record({
    months: fc.array(
      fc.record({
        days: between(1, 9),
        festival: fc.boolean(),
        outsideWeek: sometimes(fc.boolean()),
        only: sometimes(rule),
        firstDay: sometimes(between(0, 3)),
        startsOn: sometimes(between(0, 1)),
        weekdays: sometimes(fc.constant(['Odd', 'Even'])),
      }),
      { minLength: 1, maxLength: 4 },
    ),
    leapDays: fc.array(
      fc.record({
        month: fc.nat(3),
        rule,
        days: sometimes(between(-2, 3)),
        after: sometimes(fc.nat(10)),
        outsideWeek: fc.boolean(),
        unnumbered: sometimes(fc.boolean()),
      }),
      { maxLength: 3 },
    ),
    weekdays: between(2, 7).map((length) => WEEK.slice(0, length)),
    firstWeekday: fc.nat(6),
    weekRestarts: sometimes(fc.boolean()),
    yearZero: fc.boolean(),
    mirrorsLeapYears: fc.boolean(),
    clock: fc.record({ hours: between(1, 30), minutes: between(1, 100), seconds: between(1, 100) }),
    endedYears: fc.array(fc.constantFrom(-4, -1, 1, 3, 7), { maxLength: 2 }),
  })
  .map(({ months, leapDays, endedYears, ...rest }) =>
    definitionWith({
      ...rest,
      months: months.map((month, index) => ({
        ...month,
        name: MONTH_NAMES[index] ?? '',
        ...(index === 0 && { only: undefined }),
      })),
      leapDays: leapDays.map((leapDay, index) => ({
        ...leapDay,
        name: LEAP_NAMES[index] ?? '',
        month: leapDay.month % months.length,
      })),
      eras: endedYears.map((year) => ({
        name: 'Ruin',
        endsYear: true,
        start: { year, month: 0, day: months[0]?.firstDay ?? 1 },
      })),
    }),
  )
  .filter((definition) => calendarDefinitionSchema.safeParse(definition).success);
