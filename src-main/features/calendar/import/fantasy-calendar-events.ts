import { z } from 'zod';
import { lettersOf } from '@shared/spelling';
import { instant } from '@shared/time';
import { arrayOf, section, text, textOfHtml, toggle, unescaped, whole, zero } from './loose';
import { addNote, addRecurring, addTimeless, readNotes, TOO_INTRICATE, UNDATED, type FileNote } from './notes';
import type { Translation } from './translation';

const hidden = section({ hide: toggle(), hide_full: toggle() }).transform(({ hide, hide_full }) => hide || hide_full);
export const categorySchema = z.object({ id: text, name: text, category_settings: hidden });

const eventSchema = z.object({
  name: text.transform(unescaped),
  description: text,
  event_category_id: text,
  settings: hidden,
  data: section({
    date: arrayOf(whole),
    conditions: arrayOf(z.unknown()),
    has_duration: toggle(),
    duration: zero,
    limited_repeat: toggle(),
  }),
});

const term = z.tuple([z.string(), text, z.array(text)]);
const group = z.tuple([z.literal(''), z.array(z.unknown())]);
const and = z.tuple([z.literal('&&')]);
const DEEPEST_GROUP = 10;

/** The tests that conditions can make and a note can keep, by category and type. */
const TESTS = new Map([
  ['Date 0', 'date'],
  ['Year 0', 'year'],
  ['Year 2', 'fromYear'],
  ['Month 0', 'month'],
  ['Day 0', 'day'],
  ['Weekday 0', 'weekday'],
] as const);
type Test = typeof TESTS extends Map<string, infer Name> ? Name : never;

/** Gathers conditions that must all hold. False if there is any other sort among them. */
function gather(conditions: unknown[], tests: Map<Test, string[]>, depth = 0): boolean {
  return conditions.every((condition) => {
    if (and.safeParse(condition).success) return true;
    const inner = group.safeParse(condition).data?.[1];
    if (inner) return depth < DEEPEST_GROUP && gather(inner, tests, depth + 1);
    const [category, type, values = []] = term.safeParse(condition).data ?? [];
    const test = [...TESTS].find(([key]) => key === `${category} ${type}`)?.[1];
    if (!test || tests.has(test)) return false;
    tests.set(test, values);
    return true;
  });
}

function addWeekly(into: Translation, note: FileNote, weekday: string): void {
  const { calendar, today = instant(0) } = into;
  const { year } = calendar.locate(today);
  const day = year.shape.days.find(
    (each) => each.month.weekdays[calendar.weekdayOf(year, each)] === unescaped(weekday),
  );
  addTimeless(into, note, day && calendar.startOf(year, day), 'weekly');
}

function addOneOff(into: Translation, note: FileNote, [year = 0, month = 0, position = 0]: number[]): void {
  addNote(into, note, { year, month, position });
}

function addByConditions(into: Translation, note: FileNote, conditions: unknown[]): void {
  const tests = new Map<Test, string[]>();
  if (!gather(conditions, tests)) return into.skip(TOO_INTRICATE, note.title);
  const numberIn = (test: Test) => whole.safeParse(tests.get(test)?.[0]).data;
  const [date, weekday, position] = [tests.get('date'), tests.get('weekday')?.[0], numberIn('day')];
  const year = numberIn('year');
  if (tests.size === 0) into.skip(UNDATED, note.title);
  else if (date && tests.size === 1)
    addOneOff(
      into,
      note,
      date.map((part) => whole.safeParse(part).data ?? -1),
    );
  else if (weekday !== undefined && tests.size === 1) addWeekly(into, note, weekday);
  else if (date || weekday !== undefined || position === undefined) into.skip(TOO_INTRICATE, note.title);
  else
    addRecurring(into, note, {
      month: numberIn('month'),
      position,
      fromYear: year ?? numberIn('fromYear'),
      toYear: year,
    });
}

/** Events may point at a category by its number or by its name as a slug. */
const slug = (name: string) => lettersOf(unescaped(name));

export function addEvents(
  into: Translation,
  events: unknown[],
  categories: z.output<typeof categorySchema>[],
  allHidden: boolean,
): void {
  const hiddenCategories = new Set(
    categories.filter((each) => each.category_settings).flatMap(({ id, name }) => [id, slug(name)]),
  );
  for (const event of readNotes(into, eventSchema, events)) {
    const { name: title, description, event_category_id: category, settings, data } = event;
    const inHidden = category !== '' && (hiddenCategories.has(category) || hiddenCategories.has(slug(category)));
    const note = {
      title,
      body: textOfHtml(description),
      secret: allHidden || settings || inHidden,
      lasts: data.has_duration && data.duration > 1,
    };
    if (data.date.length === 3) addOneOff(into, note, data.date);
    else if (data.limited_repeat) into.skip(TOO_INTRICATE, title);
    else addByConditions(into, note, data.conditions);
  }
}
