import { invalid } from '../../errors';
import { after, instant, type Instant } from '../../time';
import type { Calendar } from '../calendar';
import { formatDate } from '../format';

/** Which way to look for a date typed with no year. Without it, the year is today's. */
export type Lean = 'future' | 'past';

export interface ParseContext {
  calendar: Calendar;
  today: Instant | undefined;
  lean: Lean | undefined;
}

/** The first and last second of the whole days that some words name. */
export interface Period {
  start: Instant;
  end: Instant;
}

export function periodFrom(calendar: Calendar, at: Instant, days = 1): Period {
  const start = calendar.midnight(at);
  return { start, end: after(start, days * calendar.units.day - 1) };
}

export const example = ({ calendar, today }: ParseContext) => `“${formatDate(calendar, today ?? instant(0))}”`;

export function todayIn(context: ParseContext): Instant {
  if (context.today !== undefined) return context.today;
  throw invalid(`Give the whole date with its year, such as ${example(context)}.`);
}
