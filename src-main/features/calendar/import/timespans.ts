import { z } from 'zod';
import type { LeapDay, Month } from '@shared/calendar/definition';
import { invalid } from '@shared/errors';
import { orElse, text, whole, zero } from './loose';

/** A month as Fantasy-Calendar stores it, and Calendarium after it. */
export const timespan = z.object({
  name: text,
  type: text,
  length: whole,
  interval: orElse(whole, 1),
  offset: zero,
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

/** Both tools count a leap day's place from the start of its month, and let a month consist of a leap day alone. */
export function placeLeapDays(given: Month[], all: LeapDay[]): { months: Month[]; leapDays: LeapDay[] } {
  const months = [...given];
  const leapDays = all.filter(({ name, month: index, rule, outsideWeek }) => {
    const host = given[index];
    if (!host) throw invalid(`The leap day “${name}” is in a month that the file does not have.`);
    if (host.days !== 0) return true;
    if (host.only || months[index] !== host) {
      throw invalid(`${host.name} has no days of its own and several leap rules. Give it a day.`);
    }
    months[index] = { ...host, days: 1, only: rule, ...(outsideWeek && { outsideWeek }) };
    return false;
  });
  // Those that lengthen the month come after one that follows its last ordinary day.
  const place = ({ month, after }: LeapDay) => after ?? (given[month]?.days ?? 0) + 0.5;
  return { months, leapDays: leapDays.sort((a, b) => place(a) - place(b)) };
}
