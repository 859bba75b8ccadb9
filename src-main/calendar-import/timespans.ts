import { z } from 'zod';
import type { Month } from '@shared/calendar/definition';
import { orElse, text, whole } from './loose';

/** A month as Fantasy-Calendar stores it, and Calendarium after it. */
export const timespan = z.object({
  name: text,
  type: text,
  length: whole,
  interval: orElse(whole, 1),
  offset: orElse(whole, 0),
});

export const monthOf = (
  { name, type, length, interval, offset }: z.output<typeof timespan>,
  weekdays: string[],
): Month => ({
  name,
  days: length,
  ...(type === 'intercalary' && { festival: true, outsideWeek: true }),
  ...(interval > 1 && { only: [{ every: interval, offset }] }),
  ...(weekdays.length > 0 && { weekdays }),
});
