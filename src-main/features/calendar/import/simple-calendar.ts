import { z } from 'zod';
import { mod } from '@shared/arithmetic';
import { GREGORIAN_LEAP_RULE, type LeapRule, type Month } from '@shared/calendar/definition';
import { isLeapYear } from '@shared/calendar/leap-cycle';
import { REPEATS } from '@shared/calendar/repeat';
import { invalid } from '@shared/errors';
import { parse } from '@shared/protocol/parse';
import { badLeapRule, joinMonths, withLeapLength } from './leap-lengths';
import { arrayOf, maybe, number, orElse, present, section, text, toggle, whole, zero } from './loose';
import { addNote, addTimeless, foundryNote, readNotes } from './notes';
import { Translation } from './translation';

/** Simple Calendar drops whatever follows the whole number. */
const length = z.preprocess((given) => parseInt(String(given), 10), whole);

const calendarSchema = z.object({
  id: text,
  name: text,
  currentDate: maybe(z.object({ year: maybe(whole), month: zero, day: zero, seconds: orElse(number, 0) })),
  year: section({
    numericRepresentation: zero,
    prefix: text,
    postfix: text,
    yearZero: zero,
    firstWeekday: zero,
    yearNames: present,
  }),
  leapYear: section({ rule: orElse(z.string(), 'none'), customMod: zero, startingYear: zero }),
  months: arrayOf(
    z.object({
      name: text,
      description: present,
      numberOfDays: length,
      numberOfLeapYearDays: maybe(length),
      numericRepresentationOffset: zero,
      intercalary: toggle(),
      intercalaryInclude: toggle(),
      startingWeekday: maybe(whole),
    }),
  ),
  weekdays: arrayOf(z.object({ name: text, description: present, restday: present })),
  time: section({
    hoursInDay: orElse(whole, 24),
    minutesInHour: orElse(whole, 60),
    secondsInMinute: orElse(whole, 60),
  }),
  seasons: arrayOf(z.object({ name: text, startingMonth: zero, startingDay: zero, sunriseTime: present })),
  moons: arrayOf(
    z.object({
      name: text,
      cycleLength: number,
      cycleDayAdjust: orElse(number, 0),
      phases: arrayOf(z.unknown()),
      firstNewMoon: section({ year: zero, month: zero, day: zero, yearReset: text, yearX: zero }),
    }),
  ),
  noteCategories: present,
});
type FileCalendar = z.output<typeof calendarSchema>;

const noteDate = z.object({ year: whole, month: whole, day: whole, hour: zero, minute: zero });
const access = section({ default: maybe(whole) });
const noteSchema = z.object({
  name: text,
  content: text,
  pages: arrayOf(z.object({ text: section({ content: text }), src: present, ownership: access })),
  ownership: access,
  permission: access,
  flags: z.object({
    'foundryvtt-simple-calendar': z.object({
      noteData: z.object({ startDate: noteDate, endDate: maybe(noteDate), allDay: toggle(true), repeats: zero }),
    }),
  }),
});

function leapRuleOf({ rule, customMod, startingYear: offset }: FileCalendar['leapYear']): LeapRule | undefined {
  if (rule === 'gregorian') return GREGORIAN_LEAP_RULE.map((term) => ({ ...term, offset }));
  if (rule === 'custom') return customMod > 0 ? [{ every: customMod, offset }] : undefined;
  if (rule === 'none') return undefined;
  throw badLeapRule(rule);
}

const monthsOf = (file: FileCalendar, rule: LeapRule | undefined) =>
  joinMonths(
    file.months.map((each, index) => {
      const month: Month = { name: each.name, days: each.numberOfDays };
      if (each.intercalary) Object.assign(month, { festival: true, outsideWeek: !each.intercalaryInclude });
      if (each.numericRepresentationOffset) month.firstDay = 1 + each.numericRepresentationOffset;
      if (each.startingWeekday) month.startsOn = each.startingWeekday - 1;
      return withLeapLength(month, index, each.numberOfLeapYearDays ?? month.days, rule);
    }),
  );

/** A moon that is reset every few years is taken as it stands this year. */
function resetOf(
  { year, yearReset, yearX }: FileCalendar['moons'][number]['firstNewMoon'],
  rule: LeapRule | undefined,
  now: number,
) {
  if (yearReset === 'x-years' && yearX > 0) {
    const since = mod(now, yearX);
    return { year: since === 0 ? year : now - since, days: since / yearX };
  }
  const every = rule?.at(-1)?.every;
  if (yearReset !== 'leap-year' || every === undefined) return undefined;
  let leapYear = now;
  while (!isLeapYear(rule, leapYear)) leapYear--;
  return { year: leapYear, days: (now - leapYear) / every };
}

/** Foundry's level at which every player may read a journal entry. */
const OBSERVER = 2;
const INHERIT = -1;

function addNotes(into: Translation, notes: unknown[]): void {
  for (const entry of readNotes(into, noteSchema, notes)) {
    const {
      startDate: start,
      endDate: end = start,
      allDay,
      repeats,
    } = entry.flags['foundryvtt-simple-calendar'].noteData;
    const html = [entry.content, ...entry.pages.map((page) => page.text.content)].join('\n');
    const shared = (entry.ownership.default ?? entry.permission.default ?? 0) >= OBSERVER;
    const hasHiddenPage = entry.pages.some(
      ({ ownership: { default: level = INHERIT } }) => level !== INHERIT && level < OBSERVER,
    );
    if (entry.pages.some((page) => page.src)) into.skip('Pictures and files in notes', entry.name);

    const note = {
      ...foundryNote(into, entry.name, html, shared, hasHiddenPage),
      seconds: allDay ? 0 : into.secondsAt(start),
      lasts: end.year !== start.year || end.month !== start.month || end.day !== start.day,
    };
    const date = { year: start.year, month: start.month, position: start.day + 1 };
    const repeat = REPEATS[repeats - 1];
    if (repeat) addTimeless(into, note, into.dayAt(date), repeat);
    else addNote(into, note, date);
  }
}

/** `first` is the number that the file gives to the first month, and to the first day. */
function translate(file: FileCalendar, notes: unknown[], name: string, first: 0 | 1): Translation {
  const { year, time, currentDate } = file;
  const rule = leapRuleOf(file.leapYear);
  const into = new Translation('Simple Calendar', {
    name: file.name.trim() || name,
    ...monthsOf(file, rule),
    weekdays: file.weekdays.map((weekday) => weekday.name),
    // Here `yearZero` is the year that time is counted from.
    anchor: { year: year.yearZero, weekday: year.firstWeekday },
    yearZero: true,
    yearPrefix: year.prefix,
    yearSuffix: year.postfix,
    clock: { hours: time.hoursInDay, minutes: time.minutesInHour, seconds: time.secondsInMinute },
  });
  const dayOf = (month: number, day: number) => ({
    month: Math.max(month - first, 0),
    position: Math.max(day - first, 0) + 1,
  });

  if (currentDate) {
    const today = {
      year: currentDate.year ?? year.numericRepresentation,
      ...dayOf(currentDate.month, currentDate.day),
    };
    if (today.month >= file.months.length) today.month = 0;
    if (into.dayAt(today) === undefined) today.position = 1;
    into.setToday(today, Math.floor(currentDate.seconds));
  } else into.setYear(year.numericRepresentation);

  for (const season of file.seasons) {
    const { month, position } = dayOf(season.startingMonth, season.startingDay);
    into.addSeason(season.name, month, position);
  }
  for (const { name, cycleLength, cycleDayAdjust, firstNewMoon: from, phases } of file.moons) {
    const reset = resetOf(from, rule, into.thisYear);
    if (reset) into.skip("Moons that were reset every few years now run on from this year's phase", name);
    const newOn = into.dayNumberOf({ year: reset?.year ?? from.year, ...dayOf(from.month, from.day) });
    into.addMoon(name, cycleLength, newOn - cycleDayAdjust - (reset?.days ?? 0), phases);
  }
  addNotes(into, notes);
  into.skipUsed({
    'Names of years': year.yearNames,
    'Descriptions of months and weekdays': [...file.months, ...file.weekdays].some((each) => each.description),
    'Rest days': file.weekdays.some((weekday) => weekday.restday),
    'Times of sunrise and sunset': file.seasons.some((season) => season.sunriseTime),
    'Categories of notes': file.noteCategories,
  });
  return into;
}

export function fromSimpleCalendarExport(json: unknown, name: string): Translation {
  const file = parse(
    z.object({ calendars: arrayOf(calendarSchema), notes: orElse(z.record(z.string(), z.array(z.unknown())), {}) }),
    json,
  );
  const [calendar, ...others] = file.calendars;
  if (!calendar) throw invalid('It holds no calendar. Export it again from Simple Calendar with the calendar ticked.');
  const notes = new Map(Object.entries(file.notes));
  const into = translate(calendar, notes.get(calendar.id) ?? [], name, 0);
  for (const other of others) into.skip('Only the first calendar is read. Export these one at a time', other.name);
  into.skipUsed({ 'Notes of other calendars': [...notes].some(([id, list]) => id !== calendar.id && list.length > 0) });
  return into;
}

export function fromSimpleCalendarPreset(json: unknown, name: string): Translation {
  const file = parse(z.object({ calendar: calendarSchema, notes: arrayOf(z.unknown()) }), json);
  return translate(file.calendar, file.notes, name, 0);
}

export function fromSimpleCalendarV1(json: Record<string, unknown>, name: string): Translation {
  const file = parse(calendarSchema, {
    currentDate: json.currentDate,
    year: json.yearSettings,
    leapYear: json.leapYearSettings,
    months: json.monthSettings,
    weekdays: json.weekdaySettings,
    time: json.timeSettings,
    seasons: json.seasonSettings,
    moons: json.moonSettings,
    noteCategories: json.noteCategories,
  });
  return translate(file, [], name, 1);
}
