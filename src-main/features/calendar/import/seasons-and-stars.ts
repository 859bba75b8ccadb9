import { z } from 'zod';
import { GREGORIAN_LEAP_RULE, type LeapDay, type LeapRule, type Month } from '@shared/calendar/definition';
import { CALENDAR_PRESETS } from '@shared/calendar/presets';
import { invalid } from '@shared/errors';
import { parse } from '@shared/protocol/parse';
import { badLeapRule } from './leap-lengths';
import { arrayOf, maybe, number, orElse, present, section, text, toggle, whole, zero } from './loose';
import { addRecurring, foundryNote, readNotes, TOO_INTRICATE } from './notes';
import { Translation } from './translation';

// Whatever a file leaves out, Seasons & Stars takes from its Gregorian calendar, whose week starts on Sunday.
const { months: EARTH_MONTHS, weekdays: FROM_MONDAY } = CALENDAR_PRESETS.gregorian.definition;
const EARTH_WEEK = [...FROM_MONDAY.slice(-1), ...FROM_MONDAY.slice(0, -1)];

const moons = z.array(
  z.object({
    name: text,
    cycleLength: number,
    firstNewMoon: z.object({ year: whole, month: whole, day: whole }),
    phases: arrayOf(z.unknown()),
  }),
);
const byName = <Value extends z.ZodType>(value: Value) =>
  orElse(z.record(z.string(), value), {}).transform((record) => new Map(Object.entries(record)));

const variant = z.object({
  name: text,
  default: toggle(),
  config: section({ yearOffset: maybe(whole) }),
  overrides: section({
    year: section({
      epoch: maybe(whole),
      currentYear: maybe(whole),
      startDay: maybe(whole),
      prefix: z.string().optional(),
      suffix: z.string().optional(),
    }),
    months: byName(z.object({ name: maybe(z.string()), days: maybe(whole) })),
    weekdays: byName(z.object({ name: maybe(z.string()) })),
    moons: maybe(moons),
  }),
});

const fileSchema = z.object({
  translations: byName(z.object({ label: text })),
  year: section({
    epoch: zero,
    currentYear: orElse(whole, 2024),
    startDay: orElse(whole, 6),
    prefix: text,
    suffix: text,
  }),
  leapYear: section({
    rule: orElse(z.string(), 'gregorian'),
    interval: zero,
    offset: zero,
    month: orElse(z.string(), 'February'),
    extraDays: orElse(whole, 1),
  }),
  months: orElse(
    z.array(z.object({ name: text, days: whole, description: present })),
    EARTH_MONTHS.map(({ name, days }) => ({ name, days, description: false })),
  ),
  weekdays: orElse(
    z.array(z.object({ name: text })),
    EARTH_WEEK.map((name) => ({ name })),
  ),
  intercalary: arrayOf(
    z.object({
      name: text,
      after: text,
      before: text,
      days: orElse(whole, 1),
      leapYearOnly: toggle(),
      countsForWeekdays: toggle(true),
    }),
  ),
  time: section({
    hoursInDay: orElse(whole, 24),
    minutesInHour: orElse(whole, 60),
    secondsInMinute: orElse(whole, 60),
  }),
  seasons: arrayOf(z.object({ name: text, startMonth: whole, startDay: orElse(whole, 1), sunrise: present })),
  moons: orElse(moons, []),
  events: arrayOf(z.unknown()),
  variants: byName(variant),
  compatibility: byName(z.object({ weekdayOffset: zero })),
  weeks: present,
  canonicalHours: present,
  solarAnchors: present,
  dateFormats: present,
});
type File = z.output<typeof fileSchema>;

const eventSchema = z.object({
  name: text,
  description: text,
  recurrence: z.object({
    type: z.string(),
    month: whole,
    day: orElse(whole, 1),
    ifDayNotExists: present,
    occurrence: orElse(whole, 1),
    weekday: zero,
    intervalYears: orElse(whole, 1),
  }),
  startTime: text,
  duration: text,
  startYear: maybe(whole),
  endYear: maybe(whole),
  visibility: orElse(z.string(), 'player-visible'),
  exceptions: present,
});

function leapRuleOf({ rule, interval, offset }: File['leapYear']): LeapRule | undefined {
  if (rule === 'gregorian') return GREGORIAN_LEAP_RULE;
  if (rule === 'custom') return interval > 0 ? [{ every: interval, offset }] : undefined;
  if (rule === 'none') return undefined;
  throw badLeapRule(rule);
}

/** Sets the festivals among the months. `places` gives each of the file's months its place in the joined list. */
function monthsOf(file: File, changes: z.output<typeof variant>['overrides']['months'] | undefined) {
  const rule = leapRuleOf(file.leapYear);
  const months: Month[] = [];
  const leapDays: LeapDay[] = [];
  const waiting = new Set(file.intercalary);
  const addFestivals = (chosen: (festival: File['intercalary'][number]) => boolean) => {
    for (const festival of [...waiting].filter(chosen)) {
      waiting.delete(festival);
      const { name, days, leapYearOnly, countsForWeekdays } = festival;
      months.push({
        name,
        days: leapYearOnly && !rule ? 0 : days,
        festival: true,
        outsideWeek: !countsForWeekdays,
        ...(leapYearOnly && rule && { only: rule }),
      });
    }
  };
  const places = file.months.map(({ name, days: ordinary }) => {
    addFestivals(({ before }) => before === name);
    const days = changes?.get(name)?.days ?? ordinary;
    const month = months.push({ name: changes?.get(name)?.name ?? name, days }) - 1;
    const extra = Math.max(file.leapYear.extraDays, 1 - days);
    if (rule && extra !== 0 && name === file.leapYear.month && leapDays.length === 0) {
      leapDays.push({ name: 'Leap day', month, rule, days: extra });
    }
    addFestivals(({ after }) => after === name);
    return month;
  });
  // A festival beside no known month still lengthens the year.
  const strays = [...waiting];
  addFestivals(() => true);
  return { months, leapDays, places, strays };
}

function addEvents(into: Translation, events: unknown[], placeOf: (month: number) => number): void {
  const { weekLength } = into.calendar;
  for (const event of readNotes(into, eventSchema, events)) {
    const { name: title, recurrence, startYear: fromYear, endYear: toYear } = event;
    const { type, weekday, occurrence: nth } = recurrence;
    const month = placeOf(recurrence.month);
    const secret = event.visibility !== 'player-visible';
    if (event.exceptions || recurrence.ifDayNotExists) into.skip('Exceptions to repeating notes', title);

    if (type === 'fixed' || (type === 'interval' && recurrence.intervalYears === 1)) {
      const [hour = 0, minute = 0, second = 0] = event.startTime.split(':').map(Number);
      const seconds = Math.floor(into.secondsAt({ hour, minute }) + second);
      const lasts = /^\d+w$/.test(event.duration) || (event.duration.endsWith('d') && parseInt(event.duration, 10) > 1);
      addRecurring(
        into,
        { ...foundryNote(into, title, event.description, !secret), seconds, lasts },
        { month, position: recurrence.day, fromYear, toYear },
      );
      continue;
    }
    const fits = month >= 0 && weekday >= 0 && weekday < weekLength && (nth > 0 || nth === -1) && title.trim() !== '';
    const always = (fromYear ?? -Infinity) <= into.thisYear && toYear === undefined;
    if (type === 'ordinal' && fits && always && !secret) {
      into.addHoliday({ name: title, month, weekday, nth });
      if (event.description) into.skip('Descriptions of holidays that fall on a weekday', title);
    } else into.skip(TOO_INTRICATE, title);
  }
}

export function fromSeasonsAndStars(json: Record<string, unknown>, name: string): Translation {
  if (typeof json.baseCalendar === 'string') {
    throw invalid(`It only holds variants of another calendar (baseCalendar “${json.baseCalendar}”). Import that one.`);
  }
  const file = parse(fileSchema, json);
  const chosen = [...file.variants.values()].find((each) => each.default);
  const overrides = chosen?.overrides;
  const {
    epoch: baseEpoch = file.year.epoch,
    currentYear = file.year.currentYear,
    startDay = file.year.startDay,
    prefix = file.year.prefix,
    suffix = file.year.suffix,
  } = overrides?.year ?? {};
  const epoch = chosen?.config.yearOffset ?? baseEpoch;
  const { places, strays, ...structure } = monthsOf(file, overrides?.months);
  const placeOf = (month: number) => places[month - 1] ?? -1;

  const into = new Translation('Seasons & Stars', {
    name: (file.translations.get('en') ?? [...file.translations.values()][0])?.label.trim() || name,
    ...structure,
    weekdays: file.weekdays.map((weekday) => overrides?.weekdays.get(weekday.name)?.name ?? weekday.name),
    anchor: { year: epoch, weekday: startDay },
    yearZero: true,
    yearPrefix: prefix,
    yearSuffix: suffix,
    clock: { hours: file.time.hoursInDay, minutes: file.time.minutesInHour, seconds: file.time.secondsInMinute },
  });
  into.setYear(currentYear + epoch - baseEpoch);
  for (const season of file.seasons) into.addSeason(season.name, placeOf(season.startMonth), season.startDay);
  for (const { name, cycleLength, firstNewMoon, phases } of overrides?.moons ?? file.moons) {
    const { year, month, day } = firstNewMoon;
    into.addMoon(name, cycleLength, into.dayNumberOf({ year, month: placeOf(month), position: day }), phases);
  }
  addEvents(into, file.events, placeOf);

  for (const stray of strays) into.skip('Festivals set beside no known month are at the end of the year', stray.name);
  for (const [id, other] of file.variants)
    if (other !== chosen) into.skip('Variants of the calendar', other.name || id);
  for (const [system, { weekdayOffset }] of file.compatibility) {
    if (weekdayOffset !== 0) into.skip("Weekdays shifted for a game system, so check today's weekday", system);
  }
  into.skipUsed({
    'Descriptions of months and weekdays': file.months.some((month) => month.description),
    'Times of sunrise and sunset': file.solarAnchors || file.seasons.some((season) => season.sunrise),
    'Names of weeks': file.weeks,
    'Names of hours': file.canonicalHours,
    'Date formats': file.dateFormats,
  });
  return into;
}
