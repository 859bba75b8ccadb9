import type { Instant } from '../time';
import { plural } from '../words';
import { mod } from '../arithmetic';
import type { Calendar } from './calendar';
import type { Repeat } from './repeat';

export interface DateStyle {
  weekday?: boolean;
  time?: boolean;
  /** Shown unless false. */
  year?: boolean;
}

/** "12 Coldeven 591", or at its fullest "Waterday, 12 Coldeven 591, 14:00". */
export function formatDate(calendar: Calendar, at: Instant, style: DateStyle = {}): string {
  const date = calendar.dateOf(at);
  let text = date.namedOnly ? date.monthName : `${date.day} ${date.monthName}`;
  if (style.year !== false) text += ` ${date.year}`;
  if (style.weekday && date.weekday !== null) text = `${date.weekday}, ${text}`;
  return style.time ? `${text}, ${formatTime(calendar, at)}` : text;
}

/** With its year only if one of the dates `near` it is in another. */
export function formatDateNear(calendar: Calendar, at: Instant, ...near: Instant[]): string {
  const { year } = calendar.dateOf(at);
  return formatDate(calendar, at, { year: near.some((other) => calendar.dateOf(other).year !== year) });
}

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** "14:00", with seconds only when there are some. */
export function formatTime({ units }: Calendar, at: Instant): string {
  const hour = Math.floor(mod(at, units.day) / units.hour);
  const minute = Math.floor(mod(at, units.hour) / units.minute);
  const second = mod(at, units.minute);
  return `${twoDigits(hour)}:${twoDigits(minute)}${second ? `:${twoDigits(second)}` : ''}`;
}

/** "1492 DR". */
export const formatYear = ({ definition }: Calendar, year: number) =>
  [definition.yearPrefix, String(year), definition.yearSuffix].filter(Boolean).join(' ');

/** "today", "in 3 days", "12 days ago". */
export function formatDistance(calendar: Calendar, at: Instant, today: Instant): string {
  const days = calendar.dayNumber(at) - calendar.dayNumber(today);
  const count = `${Math.abs(days).toLocaleString('en')} days`;
  return ['yesterday', 'today', 'tomorrow'][days + 1] ?? (days > 0 ? `in ${count}` : `${count} ago`);
}

/** "every Waterday", "monthly on day 12", "every 12 Coldeven". */
export function formatRepeat(calendar: Calendar, first: Instant, repeat: Repeat): string {
  const { weekday, day, unnumbered } = calendar.dateOf(first);
  if (repeat === 'weekly') return `every ${weekday ?? `${calendar.weekLength} days`}`;
  if (repeat === 'monthly' && !unnumbered) return `monthly on day ${day}`;
  return `every ${formatDate(calendar, first, { year: false })}`;
}

/** "12 months, 6 festivals, 365.25 days a year, 10-day weeks, 1 moon". */
export function formatOutline({ definition: { months, moons }, years, weekLength }: Calendar): string {
  const count = (number: number, noun: string) => (number === 0 ? [] : plural(number, noun));
  const festivals = months.filter((month) => month.festival).length;
  return [
    count(months.length - festivals, 'month'),
    count(festivals, 'festival'),
    `${Number(years.meanLength.toFixed(2))} days a year`,
    `${weekLength}-day weeks`,
    count(moons.length, 'moon'),
  ]
    .flat()
    .join(', ');
}

export interface DateJson {
  year: number;
  month: string;
  day: number;
  weekday: string | null;
}

export function dateJson(calendar: Calendar, at: Instant): DateJson {
  const { year, monthName, day, weekday } = calendar.dateOf(at);
  return { year, month: monthName, day, weekday };
}
