import type { Calendar } from '@shared/calendar/calendar';
import { parseDate, readDate, type Lean } from '@shared/calendar/typed/parse';
import type { DateInput } from '@shared/protocol/acts';
import { attempt, Refusal } from '@shared/errors';
import { searchable } from '@shared/spelling';
import { after, instant, type Instant } from '@shared/time';
import type { Character } from './character';

// Finding what the GM means by a name or a date.

export const sameName = (a: string, b: string) => a === b || a.toLowerCase() === b.toLowerCase();

const foldedNames = new Map<string, string>();

/** One spelling for O'Neil and O’Neil, or Eowyn and Éowyn. Remembered, as every newcomer is compared with everyone. */
export function foldedName(name: string): string {
  let folded = foldedNames.get(name);
  if (folded === undefined) foldedNames.set(name, (folded = searchable(name) || name));
  return folded;
}

/** The closest spelling wins, for a campaign that has both an Eowyn and an Éowyn. */
export function characterCalled<Found extends Character>(characters: readonly Found[], called: string) {
  const folded = foldedName(called);
  return (
    characters.find(({ name }) => name === called) ??
    characters.find(({ name }) => sameName(name, called)) ??
    characters.find(({ name }) => foldedName(name) === folded)
  );
}

export function findCharacter<Found extends Character>(characters: readonly Found[], named: string | number): Found {
  const found =
    typeof named === 'number' ? characters.find(({ id }) => id === named) : characterCalled(characters, named);
  if (!found) throw new Refusal('not-found', `There is no character called "${named}".`, { field: 'character' });
  return found;
}

/** The instant of a date given in `field`. One with no year is read as before or after `today`, as `lean` says. */
export function instantFrom(calendar: Calendar, date: DateInput, field: string, today: Instant, lean: Lean): Instant {
  try {
    const at = typeof date === 'number' ? instant(date) : parseDate(calendar, date, today, lean);
    // Refuses an instant too far off for the calendar to name.
    calendar.dateOf(at);
    return at;
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.error.code, error.message, { field }) : error;
  }
}

/** A date to come, such as a condition's end, in an entry made at `now`. */
export const dateAhead = (calendar: Calendar, date: DateInput, field: string, now: Instant) =>
  instantFrom(calendar, date, field, now, 'future');

/** Whether a date that can be read is only so long from `today`, as "+3 days" and "tomorrow at dawn" are. */
export function isSpan(calendar: Calendar, date: DateInput, today: Instant, lean: Lean): boolean {
  if (typeof date === 'number') return false;
  const fromSecond = (second: number) => parseDate(calendar, date, after(calendar.midnight(today), second), lean);
  const slidesBy = (step: number) => {
    const moved = attempt(() => fromSecond(1 + step) - fromSecond(1));
    return moved.ok && moved.value === step;
  };
  // One that sets the hour slides only by whole days.
  return [1, calendar.units.day, -calendar.units.day].some(slidesBy);
}

/** Whether an earlier date that can be read leaves the hour open, as "3 May" and "yesterday" do. */
export const lacksHour = (calendar: Calendar, date: DateInput, today: Instant) =>
  typeof date === 'string' && readDate(calendar, date, today, 'past').period !== undefined;
