import { z } from 'zod';
import { CALENDAR_LIMITS } from '@shared/calendar/definition';
import { REPEATS, type Repeat } from '@shared/calendar/repeat';
import type { DayShape } from '@shared/calendar/year-shape';
import type { Year } from '@shared/calendar/years';
import { conditionsOf, conditionsOfFestival, isTree, shapeOf, type Conditions } from './calendaria-conditions';
import { dateSchema, type FileFestival, type FileMonth } from './calendaria-file';
import { maybe, orElse, present, text, toggle, whole, zero } from './loose';
import {
  addNote,
  addTimeless,
  foundryNote,
  NO_SUCH_DAY,
  readNotes,
  TOO_INTRICATE,
  YEARS_SEARCHED,
  type FileNote,
} from './notes';
import type { FileDate, Translation } from './translation';

/** Foundry writes a date that was never set with its parts empty. */
const dateIfSet = z
  .unknown()
  .optional()
  .transform((date) => dateSchema.safeParse(date).data);

const detailsSchema = z.object({
  startDate: dateSchema,
  endDate: dateIfSet,
  allDay: toggle(),
  hasDuration: toggle(),
  duration: orElse(whole, 1),
  conditionTree: z.unknown().optional(),
  conditions: present,
  repeat: orElse(z.string(), 'never'),
  repeatInterval: orElse(whole, 1),
  repeatEndDate: dateIfSet,
  maxOccurrences: zero,
  visibility: maybe(z.string()),
  gmOnly: toggle(true),
  categories: present,
  linkedFestival: present,
  macro: present,
});
const head = { name: text, content: text };
const noteSchema = z.union([
  z.object({ ...head, system: detailsSchema }).transform(({ system, ...rest }) => ({ ...rest, ...system })),
  detailsSchema.extend(head),
]);

const DESCRIPTIONS = 'Descriptions of holidays';
const REPEAT_OF_SHAPE = new Map<string, Repeat>([
  ['weekday', 'weekly'],
  ['day', 'monthly'],
  ['month day', 'yearly'],
]);

/** The first day, from `from` on, that meets conditions of a weekly, monthly or yearly shape. */
function firstMatch(into: Translation, { month, day, weekday }: Conditions, from: FileDate): FileDate | undefined {
  const { calendar } = into;
  const candidates = (year: Year): (DayShape | undefined)[] => {
    const { months, days } = year.shape;
    if (day === undefined) return days.filter((each) => calendar.weekdayOf(year, each) + 1 === weekday);
    if (month !== undefined) return [months[into.monthIndex(month - 1)]?.days[day - 1]];
    return months.map((each) => (each?.definition.festival ? undefined : each?.days[day - 1]));
  };
  if (weekday !== undefined && (weekday < 1 || weekday > calendar.weekLength)) return undefined;
  if (Math.abs(from.year) > CALENDAR_LIMITS.year - YEARS_SEARCHED) return undefined;
  const earliest = into.dayNumberOf(from);
  for (let number = from.year; number < from.year + YEARS_SEARCHED; number++) {
    const year = calendar.year(number);
    const found = candidates(year).find((each) => each && year.firstDay + each.place >= earliest);
    if (found) return { year: number, month: into.monthInFile(found.month.index), position: found.number };
  }
  return undefined;
}

/** Adds "the second Elm of Thaw" as a holiday, since no note repeats so. False if the conditions say anything else. */
function addWeekdayHoliday(into: Translation, note: FileNote, conditions: Conditions = {}): boolean {
  const { month = 0, weekday = 0, weekNumberInMonth = 0, inverseWeekNumber } = conditions;
  const nth = inverseWeekNumber === 1 ? -1 : weekNumberInMonth;
  const fits =
    /^month weekday (weekNumberInMonth|inverseWeekNumber)$/.test(shapeOf(conditions)) &&
    (inverseWeekNumber === 1 || (nth > 0 && nth <= CALENDAR_LIMITS.daysInYear)) &&
    into.monthIndex(month - 1) >= 0 &&
    weekday >= 1 &&
    weekday <= into.calendar.weekLength;
  if (!fits || !canBeHoliday(note)) return false;
  addHoliday(into, note, { month: month - 1, weekday: weekday - 1, nth });
  return true;
}

const canBeHoliday = ({ title, secret }: FileNote) =>
  !secret && title.trim() !== '' && title.length <= CALENDAR_LIMITS.nameLength;

function addHoliday(
  into: Translation,
  { title, body, lasts }: FileNote,
  when: { month: number } & ({ day: number } | { weekday: number; nth: number }),
): void {
  into.addHoliday({ name: title, ...when });
  if (body !== '') into.skip(DESCRIPTIONS);
  if (lasts) into.skip('Holidays that last several days are on their first day only', title);
}

/** The conditions as a repeat with its first day. Otherwise the note is listed, and the answer is undefined. */
function repeatOf(into: Translation, { title }: FileNote, conditions: Conditions | undefined, from: FileDate) {
  const repeat = REPEAT_OF_SHAPE.get(shapeOf(conditions));
  const first = repeat && conditions && firstMatch(into, conditions, from);
  if (!repeat || !first) {
    into.skip(repeat ? NO_SUCH_DAY : TOO_INTRICATE, title);
    return undefined;
  }
  const { months } = into.calendar.definition;
  if (repeat === 'monthly' && months.some(({ festival, days }) => festival && days >= first.position)) {
    into.skip('Monthly notes pass over festivals', title);
  }
  return { repeat, first };
}

function addFestival(into: Translation, festival: FileFestival, months: FileMonth[]): void {
  const { name, description, visibility, duration } = festival;
  const conditions = conditionsOfFestival(festival, months);
  const note = { ...foundryNote(into, name, description, visibility === 'visible'), lasts: duration > 1 };
  const { definition } = into.calendar;
  const index = into.monthIndex((conditions?.month ?? 0) - 1);
  const host = definition.months[index];
  const namedAlready = host?.festival
    ? host.name === name && conditions?.day === 1
    : !festival.countsForWeekday && definition.leapDays.some((each) => each.month === index && each.name === name);
  if (namedAlready) return into.skipUsed({ [DESCRIPTIONS]: note.body });
  if (addWeekdayHoliday(into, note, conditions)) return;
  const found = repeatOf(into, note, conditions, { year: into.thisYear, month: 0, position: 1 });
  if (!found) return;
  const { repeat, first } = found;
  if (repeat === 'yearly' && canBeHoliday(note)) addHoliday(into, note, { month: first.month, day: first.position });
  else addTimeless(into, note, into.dayAt(first), repeat);
  if (visibility === undefined) into.skip('The file does not say who may see its festivals, so they are secret notes');
}

type Entry = z.output<typeof noteSchema>;

function addByConditions(into: Translation, note: FileNote, entry: Entry, conditions: Conditions | undefined): void {
  const { startDate, repeatEndDate, maxOccurrences } = entry;
  if (shapeOf(conditions) === 'year month day') {
    const { year = 0, month = 0, day = 0 } = conditions ?? {};
    return addNote(into, note, { year, month: month - 1, position: day });
  }
  const ends = repeatEndDate !== undefined || maxOccurrences > 0;
  if (!ends && startDate.year <= into.thisYear && addWeekdayHoliday(into, note, conditions)) return;
  const found = repeatOf(into, note, conditions, startDate);
  if (found) addRepeating(into, note, entry, found.first, found.repeat);
}

function addRepeating(into: Translation, note: FileNote, entry: Entry, first: FileDate, repeat: Repeat): void {
  if (entry.maxOccurrences === 1) addNote(into, note, first);
  else if (entry.maxOccurrences > 1 || entry.repeatEndDate) into.skip('Notes that repeat only for a time', note.title);
  else addNote(into, note, first, repeat);
}

function addEntry(into: Translation, entry: Entry, months: FileMonth[], fogged: boolean): void {
  const { startDate: start, endDate: end = start, conditionTree, visibility } = entry;
  const shared = !fogged && (visibility === undefined ? !entry.gmOnly : visibility === 'visible');
  const spans = end.year !== start.year || end.month !== start.month || end.position !== start.position;
  const note = {
    ...foundryNote(into, entry.name, entry.content, shared),
    seconds: entry.allDay ? 0 : into.secondsAt(start),
    lasts: entry.hasDuration ? entry.duration > 1 : spans && !isTree(conditionTree),
  };
  if (isTree(conditionTree)) return addByConditions(into, note, entry, conditionsOf(conditionTree, months));

  // Older notes name their repeat.
  const repeat = REPEATS.find((each) => each === entry.repeat);
  if (entry.repeat === 'never' && !entry.conditions) addNote(into, note, start);
  else if (repeat && entry.repeatInterval === 1 && !entry.conditions) addRepeating(into, note, entry, start, repeat);
  else into.skip(TOO_INTRICATE, note.title);
}

/** `fogged` says that players see only the days revealed to them. */
export function addNotesAndFestivals(
  into: Translation,
  { notes, festivals }: { notes: unknown[]; festivals: FileFestival[] },
  months: FileMonth[],
  fogged: boolean,
): void {
  const entries = readNotes(into, noteSchema, notes);
  // Some exports hold a festival twice, and only its note says who may see it.
  const noted = new Set(entries.filter((entry) => entry.linkedFestival).map((entry) => entry.name));
  for (const festival of festivals) if (!noted.has(festival.name)) addFestival(into, festival, months);
  for (const entry of entries) addEntry(into, entry, months, fogged);
  into.skipUsed({
    'Fog of war hid some days from the players, so all notes arrive secret': fogged && entries.length > 0,
    'Categories of notes': entries.some((entry) => entry.categories),
    'Macros that notes run': entries.some((entry) => entry.macro),
  });
}
