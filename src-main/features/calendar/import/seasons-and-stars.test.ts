import { describe, expect, it } from 'vitest';
import { imported, NAMED_WEEK } from './testing/files';

const bare = { id: 'vale', translations: { en: { label: 'Vale' } } };
const withParts = (parts: object) =>
  imported({
    ...bare,
    year: { epoch: 400, currentYear: 412, startDay: 1 },
    leapYear: { rule: 'custom', interval: 4 },
    months: [
      { name: 'Thaw', days: 30 },
      { name: 'Bloom', days: 30 },
    ],
    weekdays: NAMED_WEEK,
    ...parts,
  });

describe('a Seasons & Stars file', () => {
  it('is Gregorian wherever it is silent', () => {
    expect(imported(bare).date('28 February 2024 +1 day')).toBe('Thursday, 29 February 2024');
  });

  it('holds only the year, and says so', () => {
    const { now, listed } = withParts({});
    expect(now).toBe('1 Thaw 412, 00:00');
    expect(listed).toContain('holds the year but not the day');
  });

  it('sets festivals before and after months in order, in the week unless told otherwise', () => {
    const { date } = withParts({
      intercalary: [
        { name: 'Dawn', before: 'Thaw' },
        { name: 'Dusk', after: 'Bloom', countsForWeekdays: false },
        { name: 'Jest', after: 'Bloom', leapYearOnly: true, days: 2 },
      ],
    });
    expect(date('Dawn 400')).toBe('Birch, Dawn 400');
    expect([1, 2, 4].map((days) => date(`30 Bloom 400 +${days} days`))).toEqual([
      'Dusk 400',
      'Cedar, 1 Jest 400',
      'Elm, Dawn 401',
    ]);
  });

  it('still lengthens the year by a festival beside an unknown month', () => {
    const { yearLength, listed } = withParts({ intercalary: [{ name: 'Lost', after: 'Nowhere' }] });
    expect(yearLength(401)).toBe(61);
    expect(listed).toContain('end of the year: Lost');
  });

  it('shortens a month in leap years, but never below one day', () => {
    const { yearLength } = withParts({
      leapYear: { rule: 'custom', interval: 4, offset: 1, month: 'Bloom', extraDays: -99 },
    });
    expect([400, 401].map(yearLength)).toEqual([60, 31]);
  });

  it('takes its default variant, whose offset replaces the epoch', () => {
    const overrides = { months: { Thaw: { name: 'Melt' } } };
    const { now, date, listed } = withParts({
      variants: { old: { name: 'Old Style' }, imperial: { default: true, config: { yearOffset: 1000 }, overrides } },
    });
    expect(now).toBe('1 Melt 1012, 00:00');
    expect(date('1 Melt 1000')).toBe('Birch, 1 Melt 1000');
    expect(listed).toContain('Old Style');
  });

  it('brings events with their audience, and never makes a secret one a holiday', () => {
    const ordinal = { type: 'ordinal', month: 2, occurrence: -1, weekday: 3 };
    const { told, definition, listed } = withParts({
      intercalary: [{ name: 'Dawn', before: 'Thaw' }],
      events: [
        { name: 'Shearing', recurrence: { type: 'fixed', month: 2, day: 3 } },
        {
          name: 'Rite',
          recurrence: { type: 'fixed', month: 1, day: 9 },
          visibility: 'gm-only',
          startYear: 415,
          endYear: 415,
        },
        { name: 'Moot', recurrence: ordinal },
        { name: 'Coven', recurrence: ordinal, visibility: 'gm-only' },
      ],
    });
    expect(told).toEqual(['every 3 Bloom: Shearing', '9 Thaw 415: Rite (secret)']);
    expect(definition.holidays).toEqual([{ name: 'Moot', month: 2, weekday: 3, nth: -1 }]);
    expect(listed).toContain('Coven');
  });

  it('keeps secret an event that has a hidden part', () => {
    const description = '<p>Bring wool.</p><section class="secret">The reeve is a wolf.</section>';
    const { notes } = withParts({
      events: [{ name: 'Fair', description, recurrence: { type: 'fixed', month: 2, day: 3 } }],
    });
    expect(notes).toMatchObject([{ secret: true }]);
  });

  it('refuses an overlay, naming the calendar that it needs', () => {
    expect(() => imported({ ...bare, baseCalendar: 'vale' })).toThrow('baseCalendar “vale”');
  });
});
