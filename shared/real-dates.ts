import { format } from 'date-fns/format';
import { parseISO } from 'date-fns/parseISO';

// Real dates travel as year-month-day.

/** "Sat 9 Jan 2027", or "Sat 9 Jan" beside a date `near` it in the same year. */
export const realDateText = (date: string, near = '') =>
  format(parseISO(date), near.slice(0, 4) === date.slice(0, 4) ? 'EEE d MMM' : 'EEE d MMM yyyy');

/** "9 January 2027", or "Saturday 9 January 2027". */
export const realDateInFull = (date: string, { weekday = false } = {}) =>
  format(parseISO(date), weekday ? 'EEEE d MMMM yyyy' : 'd MMMM yyyy');
