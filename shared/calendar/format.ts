import type { Instant } from '../time';
import { mod } from './arithmetic';
import type { Calendar } from './calendar';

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
