import type { Calendar } from '@shared/calendar/calendar';
import { formatDate } from '@shared/calendar/format';
import { readDate } from '@shared/calendar/typed/parse';
import { invalid } from '@shared/errors';
import { after, earlier, type Instant } from '@shared/time';

/** The moment at which the Ward is shown. A day with no hour is seen at its close, with all that it brought. */
export function momentSeen(calendar: Calendar, text: string, today: Instant): Instant {
  const { at, period } = readDate(calendar, text, today, 'past');
  if (at > today) throw invalid(`That is still to come. It is ${formatDate(calendar, today, { time: true })}.`);
  return period ? earlier(today, after(calendar.midnight(at), calendar.units.day - 1)) : at;
}
