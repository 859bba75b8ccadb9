import { isObject } from '../records';
import { after, type Instant } from '../time';
import type { Calendar } from './calendar';
import type { CalendarDefinition } from './definition';
import { lastLike, type Repeat } from './repeat';

export const CALENDAR_FILE = {
  format: 'scarbook-calendar',
  version: 1,
  mostBytes: 20_000_000,
  mostNotes: 5000,
} as const;

export interface ImportedNote {
  text: string;
  secret: boolean;
  at: Instant;
  repeat?: Repeat;
  /** It has always repeated, so it applies before `at` too. */
  timeless?: boolean;
}

export interface ImportedCalendar {
  /** The tool that wrote the file. */
  source: string;
  definition: CalendarDefinition;
  today?: Instant;
  notes: ImportedNote[];
  /** What could not be brought over, or came over changed. */
  skipped: string[];
}

/** The commands that write imported notes into a campaign that stands at `today`. */
export const noteCommands = (calendar: Calendar, notes: ImportedNote[], today: Instant) =>
  notes.map(({ text, secret, at, repeat, timeless }) => {
    const named = after(at, -(calendar.definition.dayShift ?? 0) * calendar.units.day);
    const on = (repeat && timeless ? lastLike(calendar, named, repeat, today) : undefined) ?? named;
    return { type: 'note' as const, text, secret, on, ...(repeat && { repeat }) };
  });

/** Scarbook's own calendar file. Days are counted from year 1 in it, however the campaign counts them. */
export function calendarFileText(calendar: Calendar, today: Instant): string {
  const { format, version } = CALENDAR_FILE;
  const definition = { ...calendar.definition, dayShift: undefined };
  const now = { day: calendar.dayNumber(today), seconds: today - calendar.midnight(today) };
  return `${JSON.stringify({ format, version, today: now, definition }, sortedKeys, 2)}\n`;
}

/** The same calendar always gives the same bytes. */
const sortedKeys = (_: string, value: unknown) =>
  isObject(value) && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
