import { RULES_WEEK_DAYS, TURN_MINUTES, type TimeUnits } from './time';

export const plural = (count: number, noun: string, nouns = `${noun}s`) =>
  `${Number.isInteger(count) && count < 1000 ? count : count.toLocaleString('en')} ${count === 1 ? noun : nouns}`;

/** "1 day", "3 days" */
export const spanWords = (count: number, units: string) => plural(count, units.slice(0, -1));

export const entryCount = (count: number) => plural(count, 'entry', 'entries');

/** With a true minus sign. */
export const numeral = (value: number) => String(value).replace('-', '−');
/** "+2", "−1" */
export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

/** Those that there are, with commas between. */
export const phrases = (...all: (string | false | undefined)[]) => all.filter(Boolean).join(', ');

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b and c" */
export const listOf = (items: readonly string[], last: 'and' | 'or' = 'and') =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;

/** "cure-light-wounds" and "healSerious" as plain lower-case words. */
export const spaced = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_]/g, ' ')
    .toLowerCase();

/** Small chances keep a decimal, so that "0.4%" is not shown as never. */
export function percent(chance: number): string {
  if (chance === 0) return '0%';
  if (chance < 0.0005) return '<0.1%';
  return `${(chance * 100).toFixed(chance < 0.0995 ? 1 : 0)}%`;
}

export const possessive = (name: string) => `${name}’s`;

/** A length of time in the unit that a GM would use for it. Rounded up, so that nothing is promised early. */
export function spanText(seconds: number, units: TimeUnits, roundSeconds: number, round = Math.ceil): string {
  const turn = TURN_MINUTES * units.minute;
  const count = (unit: number, noun: string) => plural(round(seconds / unit), noun);
  if (seconds >= units.day) {
    const { week } = units;
    // Where the calendar's week is not the tables', "5 weeks" could be either.
    const inWeeks = week === RULES_WEEK_DAYS * units.day && seconds > 4 * week && seconds % week === 0;
    return inWeeks ? count(week, 'week') : count(units.day, 'day');
  }
  if (seconds >= 2 * units.hour || seconds === units.hour) return count(units.hour, 'hour');
  if (seconds >= turn && seconds % turn === 0) return count(turn, 'turn');
  return seconds > 30 * roundSeconds ? count(units.minute, 'minute') : count(roundSeconds, 'round');
}

/** Time gone by, to the nearest unit: a day and an hour were not two days. */
export const elapsedText = (seconds: number, units: TimeUnits, roundSeconds: number) =>
  spanText(seconds, units, roundSeconds, (count) => Math.max(1, Math.round(count)));
