import type { Calendar } from '@shared/calendar/calendar';
import { rangeEnd, rangeStart, type Present } from '@shared/calendar/typed/range';
import { attempt, invalid } from '@shared/errors';
import type { DateInput } from '@shared/protocol/acts';
import type { Instant } from '@shared/time';

/** The first and last second of a range of dates. Either end may be left open. */
export function rangeFrom(calendar: Calendar, dates: Partial<Record<'from' | 'to', DateInput>>, present: Present) {
  const read = (field: 'from' | 'to', bound: typeof rangeEnd, start?: Instant) => {
    const date = dates[field];
    if (date === undefined) return undefined;
    const reading = attempt(() => bound(calendar, date, present, start));
    if (reading.ok) return reading.value;
    throw invalid(reading.error.message, field);
  };
  const from = read('from', rangeStart);
  const to = read('to', rangeEnd, from);
  if (from !== undefined && to !== undefined && to < from) throw invalid('The last date is before the first.', 'to');
  return { from, to };
}
