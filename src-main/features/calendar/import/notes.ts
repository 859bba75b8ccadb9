import type { z } from 'zod';
import { CALENDAR_FILE } from '@shared/calendar/file';
import { lastLike, type Repeat } from '@shared/calendar/repeat';
import { invalid } from '@shared/errors';
import { LIMITS } from '@shared/protocol/limits';
import { after, instant, type Instant } from '@shared/time';
import { textOfHtml } from './loose';
import type { FileDate, Translation } from './translation';

export interface FileNote {
  title: string;
  body: string;
  secret: boolean;
  seconds?: number;
  /** It covers several days. */
  lasts?: boolean;
}

export const TOO_INTRICATE = 'Notes that repeat by a rule other than weekly, monthly or yearly';
export const UNDATED = 'Notes with no date';
export const NO_AUDIENCE = 'The file does not say who may see its notes, so they arrive secret';
/** How Foundry marks the part of a page that only its owner sees. */
const SECRET_BLOCK = /<[^<>]*\bclass\s*=[^<>]*\bsecret\b/i;
export const NO_SUCH_DAY = 'Notes on a day that the calendar does not have';
/** Far enough back to find a leap day. */
export const YEARS_SEARCHED = 40;

/** One note that cannot be read must not cost the GM the calendar. */
export function readNotes<Schema extends z.ZodType>(
  into: Translation,
  schema: Schema,
  notes: unknown[],
): z.output<Schema>[] {
  if (notes.length > CALENDAR_FILE.mostNotes) {
    throw invalid(`It has ${notes.length} notes, and ${CALENDAR_FILE.mostNotes} is the most.`);
  }
  return notes.flatMap((note, index) => {
    const parsed = schema.safeParse(note);
    if (!parsed.success) into.skip('Notes that could not be read', `number ${index + 1}`);
    return parsed.success ? [parsed.data] : [];
  });
}

/** A note written in Foundry. `hasHiddenPage` tells of a hidden part that its text does not show. */
export function foundryNote(
  into: Translation,
  title: string,
  html: string,
  shared: boolean,
  hasHiddenPage = false,
): FileNote {
  const partlyHidden = hasHiddenPage || SECRET_BLOCK.test(html);
  if (shared && partlyHidden) into.skip('Notes with a hidden part are secret throughout', title);
  return { title, body: textOfHtml(html), secret: !shared || partlyHidden };
}

function add(into: Translation, note: FileNote, day: Instant | undefined, repeat?: Repeat, timeless?: boolean): void {
  const { title, secret, seconds = 0 } = note;
  if (day === undefined) return into.skip(NO_SUCH_DAY, title);
  const text = [title.trim(), note.body.trim()].filter(Boolean).join('\n');
  if (text === '') return;
  if (text.length > LIMITS.text) into.skip(`Notes cut to ${LIMITS.text} letters`, title);
  if (note.lasts) into.skip('Notes that last several days are on their first day only', title);
  const at = after(day, seconds > 0 && seconds < into.calendar.units.day ? seconds : 0);
  into.notes.push({
    text: text.slice(0, LIMITS.text),
    secret,
    at,
    ...(repeat && { repeat }),
    ...(timeless && { timeless }),
  });
}

/** A note on one day, or repeating from that day on. */
export const addNote = (into: Translation, note: FileNote, date: FileDate, repeat?: Repeat) =>
  add(into, note, into.dayAt(date), repeat);

/** A note that has always fallen on days like this one. It is dated just before today. */
export function addTimeless(into: Translation, note: FileNote, like: Instant | undefined, repeat: Repeat): void {
  const first = like === undefined ? undefined : lastLike(into.calendar, like, repeat, into.today ?? instant(0));
  add(into, note, first, repeat, true);
}

export interface Recurrence {
  /** Left out, it is every month. */
  month?: number | undefined;
  position: number;
  fromYear?: number | undefined;
  toYear?: number | undefined;
}

/** A yearly or monthly note, given by its day. */
export function addRecurring(
  into: Translation,
  note: FileNote,
  { month, position, fromYear, toYear }: Recurrence,
): void {
  if (month !== undefined && fromYear !== undefined && fromYear === toYear) {
    return addNote(into, note, { year: fromYear, month, position });
  }
  if (toYear !== undefined) return into.skip('Notes that repeat only until a given year', note.title);

  const { definition, years } = into.calendar;
  const dayIn = (year: number) => {
    if (month !== undefined) return into.dayAt({ year, month, position });
    const numbered = years.numbered(year);
    const day = numbered.shape.months.find((each) => each?.days[position - 1] && !each.definition.festival)?.days[
      position - 1
    ];
    return day && into.calendar.startOf(numbered, day);
  };
  const start = fromYear === 0 && !definition.yearZero ? 1 : (fromYear ?? into.thisYear);
  let first: Instant | undefined;
  for (let tried = 0; first === undefined && tried < YEARS_SEARCHED; tried++) first = dayIn(years.add(start, tried));

  const repeat = month === undefined ? 'monthly' : 'yearly';
  if (fromYear === undefined) addTimeless(into, note, first, repeat);
  else add(into, note, first, repeat);
}
