import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { instant } from '../time';
import { Calendar } from './calendar';
import { noteCommands } from './file';
import { formatDate } from './format';
import { withDayNamed } from './rename';
import { holidaysBetween, occurrences, REPEATS, type Repeat } from './repeat';
import { anyDefinition, gregorian, harptos } from './testing/calendars';
import { parseDate } from './typed/parse';

function days(calendar: Calendar, first: string, repeat: Repeat | undefined, from: string, to: string, limit?: number) {
  const at = (text: string) => parseDate(calendar, text);
  return occurrences(calendar, at(first), repeat, at(from), at(to), limit).map((each) => formatDate(calendar, each));
}

describe('a repeating note', () => {
  it('falls on a leap day only in leap years', () => {
    expect(days(gregorian, '29 Feb 2000', 'yearly', '1 Jan 2001', '1 Jan 2009')).toEqual([
      '29 February 2004',
      '29 February 2008',
    ]);
  });

  it('passes over months that lack its day, and over festivals', () => {
    expect(days(gregorian, '31 Jan 2001', 'monthly', '31 Jan 2001', '30 Apr 2001')).toEqual(['31 March 2001']);
    expect(days(harptos, '1 Hammer 1492', 'monthly', '1 Hammer 1492', '1 Ches 1492')).toEqual([
      '1 Alturiak 1492',
      '1 Ches 1492',
    ]);
  });

  it('keeps its weekday across a festival outside the week', () => {
    expect(days(harptos, '25 Hammer 1492', 'weekly', '25 Hammer 1492', '9 Alturiak 1492')).toEqual(['5 Alturiak 1492']);
  });

  it('does not fall before its first day, and stops at the limit', () => {
    expect(days(gregorian, '1 May 2003', 'yearly', '1 Jan 2001', '1 Jan 900000', 2)).toEqual([
      '1 May 2003',
      '1 May 2004',
    ]);
  });

  it('falls on the same days however the span is cut', () => {
    const day = fc.integer({ min: -60, max: 60 });
    fc.assert(
      fc.property(
        anyDefinition,
        fc.constantFrom(undefined, ...REPEATS),
        day,
        fc.tuple(day, day, day),
        (definition, repeat, first, cuts) => {
          const calendar = new Calendar(definition);
          const [from, middle, to] = cuts.sort((a, b) => a - b);
          const at = (days: number) => instant(days * calendar.units.day);
          const between = (a: number, b: number) => occurrences(calendar, at(first), repeat, at(a), at(b));
          expect([...between(from, middle), ...between(middle, to)]).toEqual(between(from, to));
          expect(between(first - 1, first)).toEqual([at(first)]);
        },
      ),
      { seed: 7, numRuns: 200 },
    );
  });
});

describe('holidays', () => {
  it('fall on a day of the month, or on its nth or last weekday', () => {
    const holidays = [
      { name: 'Harvest', month: 10, weekday: 3, nth: 4 },
      { name: 'Maying', month: 4, weekday: 0, nth: -1 },
      { name: 'Fools', month: 3, day: 1 },
    ];
    const calendar = new Calendar({ ...gregorian.definition, holidays });
    const found = holidaysBetween(calendar, parseDate(calendar, '1 Jan 2024'), parseDate(calendar, '1 Jan 2025'));
    expect(found.map(({ name, at }) => `${name}: ${formatDate(calendar, at)}`)).toEqual([
      'Fools: 1 April 2024',
      'Maying: 27 May 2024',
      'Harvest: 28 November 2024',
    ]);
  });
});

describe('imported notes', () => {
  it('keep their dates in a campaign that counts days differently, and timeless ones reach back to its today', () => {
    const today = instant(0);
    const calendar = withDayNamed(harptos, today, parseDate(harptos, '9 Ches 1400'));
    const note = { text: 'Fair', secret: false, at: parseDate(harptos, '1 Mirtul 1492') };
    const commands = noteCommands(calendar, [note, { ...note, repeat: 'yearly', timeless: true }], today);
    expect(commands.map(({ on }) => formatDate(calendar, on))).toEqual(['1 Mirtul 1492', '1 Mirtul 1399']);
  });
});
