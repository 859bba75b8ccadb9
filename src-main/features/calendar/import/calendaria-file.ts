import { z } from 'zod';
import { CALENDAR_LIMITS } from '@shared/calendar/definition';
import { isObject } from '@shared/records';
import { arrayOf, maybe, number, orElse, present, section, text, toggle, whole, zero } from './loose';

/** Calendaria keeps a list as an object with an id for each key, in order. Older files have arrays. */
const collection = <Item extends z.ZodType>(item: Item, most: number, what: string) =>
  z.preprocess(
    (given) => (isObject(given) ? Object.values(given) : given),
    orElse(z.array(item).max(most, `A calendar can have at most ${most} ${what}`), []),
  );

const TRANSLATION_KEY = /^(CALENDARIA|CALENDAR|DND5E)(\.\w+)+$/;

/** A key ends in the English name: CALENDARIA.Season.HighSummer, or CALENDARIA.Calendar.Vale.Name. */
function inWords(given: string): string {
  if (given.length > 2 * CALENDAR_LIMITS.nameLength || !TRANSLATION_KEY.test(given)) return given;
  const last =
    given
      .replace(/\.name$/i, '')
      .split('.')
      .at(-1) ?? given;
  return last.replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ').replace(/(?<= )(Of|The|And)\b/g, (word) => word.toLowerCase());
}
const name = text.transform(inWords);
const description = text.transform((given) => (inWords(given) === given ? given : ''));

/** `dayOfMonth` counts from 0. Older files have `day`, from 1. */
const dayFields = { month: zero, dayOfMonth: maybe(whole), day: maybe(whole) };
const positionOf = ({ dayOfMonth, day = 1 }: { dayOfMonth?: number | undefined; day?: number | undefined }) =>
  dayOfMonth === undefined ? day : dayOfMonth + 1;

export const dateSchema = z
  .object({ year: whole, ...dayFields, hour: zero, minute: zero })
  .transform((date) => ({ ...date, position: positionOf(date) }));

const weekdays = collection(
  z.object({ name, ordinal: zero, isRestDay: toggle() }),
  CALENDAR_LIMITS.weekdays,
  'weekdays',
);

const length = whole.pipe(z.int().min(0, 'A month cannot have fewer than 0 days'));
const month = z
  .object({
    name: text,
    ordinal: zero,
    days: length,
    leapDays: maybe(length),
    type: text,
    startingWeekday: maybe(whole),
    weekdays,
  })
  .transform((each) => ({ ...each, name: inWords(each.name), namedByKey: inWords(each.name) !== each.name }));

const festival = z
  .object({
    name,
    description,
    month: maybe(whole),
    dayOfMonth: maybe(whole),
    day: z.unknown().optional(),
    dayOfYear: maybe(whole),
    duration: orElse(whole, 1),
    leapDuration: maybe(whole),
    leapYearOnly: toggle(),
    countsForWeekday: toggle(true),
    conditionTree: z.unknown().optional(),
    visibility: maybe(z.string()),
  })
  .transform(({ month, dayOfMonth, day, dayOfYear, ...rest }) => {
    // Where there is a `day`, months and days of the year count from 1 too.
    const old = day !== undefined && dayOfMonth === undefined;
    const fromOne = (value: number | undefined) => (value === undefined || old ? value : value + 1);
    return {
      ...rest,
      old,
      // Festivals could not be hidden until they had conditions.
      visibility: rest.visibility ?? (rest.conditionTree === undefined ? 'visible' : undefined),
      month: month === 0 ? 1 : fromOne(month),
      day: old ? whole.safeParse(day).data : fromOne(dayOfMonth),
      dayOfYear: fromOne(dayOfYear),
    };
  });

const moon = z.object({
  name,
  cycleLength: number,
  cycleDayAdjust: orElse(number, 0),
  referenceDate: section({ year: orElse(whole, 1), ...dayFields }).transform((date) => ({
    ...date,
    position: positionOf(date),
  })),
  referencePhase: zero,
  phases: collection(z.object({ icon: text, start: maybe(number), end: maybe(number) }), 1000, 'phases to a moon'),
  phaseMode: text,
  anchorPhases: collection(
    z.object({ year: maybe(whole), month: zero, dayOfMonth: zero, phaseIndex: zero, resetCycle: toggle() }),
    1000,
    'set phases to a moon',
  ),
  hidden: toggle(),
  eclipseMode: orElse(z.string(), 'never'),
});

const season = z.object({
  name,
  monthStart: maybe(whole),
  monthEnd: maybe(whole),
  dayStart: maybe(whole),
  duration: maybe(number),
});

const era = z.object({ name, abbreviation: name, startYear: whole, endYear: maybe(whole) });

export const calendarSchema = z.object({
  name,
  years: section({
    yearZero: zero,
    firstWeekday: zero,
    weekStartWeekdayId: present,
    leapYear: section({ leapStart: zero, leapInterval: zero }),
    names: present,
  }),
  leapYearConfig: section({ rule: orElse(z.string(), 'none'), interval: zero, start: zero, pattern: text }),
  months: section({ values: collection(month, CALENDAR_LIMITS.months, 'months') }),
  days: section({
    values: weekdays,
    daysPerYear: orElse(whole, 365),
    hoursPerDay: orElse(whole, 24),
    minutesPerHour: orElse(whole, 60),
    secondsPerMinute: orElse(whole, 60),
  }),
  festivals: collection(festival, CALENDAR_LIMITS.holidays, 'holidays'),
  moons: collection(moon, CALENDAR_LIMITS.moons, 'moons'),
  seasons: section({ type: text, offset: zero, values: collection(season, CALENDAR_LIMITS.seasons, 'seasons') }),
  eras: collection(era, CALENDAR_LIMITS.eras, 'eras'),
  currentDate: maybe(dateSchema),
  notes: arrayOf(z.unknown()),
  dateFormats: orElse(z.record(z.string(), z.unknown()), {}),
  metadata: section({ luxonSync: section({ theme: present }) }),
  cycles: present,
  canonicalHours: present,
  weeks: section({ names: present }),
  daylight: section({ enabled: toggle() }),
  weather: section({ zones: present }),
});

export type FileCalendar = z.output<typeof calendarSchema>;
export type FileMonth = Omit<z.output<typeof month>, 'namedByKey' | 'ordinal'>;
export type FileFestival = z.output<typeof festival>;
export type FileMoon = z.output<typeof moon>;
