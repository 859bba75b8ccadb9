import { z } from 'zod';
import type { CalendarDefinition } from '../calendar/definition';
import type { ImportedCalendar } from '../calendar/file';
import type { Repeat } from '../calendar/repeat';
import type { Instant } from '../time';
import { request } from './request';
import type { Tone } from './story';

export interface CalendarNote {
  id: number;
  text: string;
  secret: boolean;
  /** Its first day, if it repeats. */
  on: Instant;
  repeat?: Repeat;
}

export interface DayEvent {
  at: Instant;
  text: string;
  tone: Tone;
  /** Yet to happen. */
  due: boolean;
  secret?: boolean;
}

export interface CalendarDay {
  /** Its start. */
  at: Instant;
  events: DayEvent[];
  /** The numbers of the notes that fall on it. */
  notes: number[];
  /** How many events are left out of a crowded day. */
  more: number;
}

export interface CalendarDays {
  /** Only those with something on them. */
  days: CalendarDay[];
  /** Each once, however often it repeats. */
  notes: CalendarNote[];
}

export interface CalendarCheck {
  /** Present when there is no fault. */
  definition?: CalendarDefinition;
  faults: { field: string; message: string }[];
}

export const calendarRequests = {
  /** What happened, what falls due and what is noted, from one instant up to another at most a year on. */
  calendarDays: request(z.object({ from: z.int(), to: z.int() })).returning<CalendarDays>(),
  checkCalendar: request(z.object({ definition: z.unknown() })).returning<CalendarCheck>(),
  /** Writes nothing: the GM looks the result over first. */
  readCalendarFile: request(z.object({ fileName: z.string(), text: z.string() })).returning<ImportedCalendar>(),
};
