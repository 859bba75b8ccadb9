import { addDays } from 'date-fns/addDays';
import { format } from 'date-fns/format';
import { getDay } from 'date-fns/getDay';
import { parseISO } from 'date-fns/parseISO';

// Real dates travel as year-month-day.

/** Today and the six days after it. */
export const weekFrom = (today: string) =>
  Array.from({ length: 7 }, (_, ahead) => {
    const day = addDays(parseISO(today), ahead);
    return { value: format(day, 'yyyy-MM-dd'), label: ahead === 0 ? 'Today' : format(day, 'EEE') };
  });

/** A table tends to keep to its weekday. */
export function likelyNextNight(today: string, last: string | undefined): string {
  if (last === undefined) return today;
  const ahead = (getDay(parseISO(last)) - getDay(parseISO(today)) + 7) % 7;
  return format(addDays(parseISO(today), last === today ? 7 : ahead), 'yyyy-MM-dd');
}
