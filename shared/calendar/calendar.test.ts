import { addDays, differenceInCalendarDays, format } from 'date-fns';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runs } from '../testing/depth';
import { instant } from '../time';
import { Calendar } from './calendar';
import { dateJson, formatDate } from './format';
import { pagesOfYear } from './pages';
import { CALENDAR_PRESETS } from './presets';
import { withDayNamed, withWeekday } from './rename';
import { calendarDefinitionSchema } from './schema';
import { answer, anyDefinition, calendarWith, definitionWith, gregorian, harptos, WEEK } from './testing/calendars';
import { walk } from './testing/walk';
import { dateToType, parseDate } from './typed/parse';

describe('any calendar', () => {
  it('names each day as a plain day-by-day walk does', () => {
    fc.assert(
      fc.property(anyDefinition, (definition) => {
        const calendar = new Calendar(definition);
        const { firstDay, dates } = walk(definition, 13);
        expect(dates.map((_, day) => dateJson(calendar, instant((firstDay + day) * calendar.units.day)))).toEqual(
          dates,
        );
      }),
      { seed: 3, numRuns: runs(300) },
    );
  });

  it('turns an instant into a date and text, and back', () => {
    fc.assert(
      fc.property(
        anyDefinition,
        fc.integer({ min: -5e6, max: 5e6 }),
        fc.nat(),
        fc.integer({ min: -999, max: 999 }),
        (definition, day, second, dayShift) => {
          const calendar = new Calendar({ ...definition, dayShift });
          const at = instant(day * calendar.units.day + (second % calendar.units.day));
          expect(calendar.instantOf(calendar.dateOf(at))).toBe(at);
          expect(parseDate(calendar, formatDate(calendar, at, { weekday: true, time: true }))).toBe(at);
        },
      ),
      { seed: 4, numRuns: runs(500) },
    );
  });

  it('shows each day of the year once in the grid, in order, under its weekday', () => {
    fc.assert(
      fc.property(anyDefinition, fc.integer({ min: -8, max: 8 }), (definition, number) => {
        const calendar = new Calendar(definition);
        const year = calendar.year(number || 1);
        const starts = year.shape.days.map((day) => calendar.startOf(year, day));
        const cells = pagesOfYear(calendar, starts[0]!).flatMap(({ blocks, weekdays }) =>
          blocks.flatMap(({ rows, festival }) =>
            rows.flatMap((row) => {
              if ('across' in row) return [{ at: row.across.at, under: undefined }];
              return row.week.flatMap((day, column) =>
                day ? [{ at: day.at, under: festival ? undefined : weekdays[column] }] : [],
              );
            }),
          ),
        );
        expect(cells.map(({ at }) => at)).toEqual(starts);
        for (const { at, under } of cells) if (under) expect([under, null]).toContain(calendar.dateOf(at).weekday);
      }),
      { seed: 5, numRuns: runs(200) },
    );
  });
});

describe('the Gregorian calendar', () => {
  it('agrees with date-fns, before year 1 too', () => {
    const noon = new Date(2000, 0, 1, 12);
    const start = parseDate(gregorian, '1 January 2000');
    fc.assert(
      fc.property(fc.integer({ min: -1_500_000, max: 1_500_000 }), (days) => {
        const real = addDays(noon, days);
        expect(dateJson(gregorian, instant(start + days * 86_400))).toEqual({
          year: real.getFullYear(),
          month: format(real, 'MMMM'),
          day: real.getDate(),
          weekday: format(real, 'EEEE'),
        });
      }),
      { seed: 6, numRuns: runs(1000) },
    );
    expect(start / 86_400).toBe(differenceInCalendarDays(noon, new Date('0001-01-01T12:00')));
  });

  it('is still right a million years on', () => {
    expect(answer(gregorian, '1 January 2000 +365242500 days')).toBe('Saturday, 1 January 1002000');
  });
});

describe('dates that go wrong easily', () => {
  const timed = (calendar: Calendar, text: string) => formatDate(calendar, parseDate(calendar, text), { time: true });

  it('keeps the day when an hour passes in Harptos', () => {
    expect(timed(harptos, '5 Ches 1492 08:00 +1 hour')).toBe('5 Ches 1492, 09:00');
  });

  it('keeps the day when a minute passes late at night before the epoch', () => {
    expect(timed(gregorian, '7 May -30 23:58 +1 minute')).toBe('7 May -30, 23:59');
  });

  it('shows Midwinter with no number and no weekday', () => {
    expect(answer(harptos, '30 Hammer 1492 +1 day')).toBe('Midwinter 1492');
  });

  it('counts a week as eight days where it has eight', () => {
    expect(answer(calendarWith({ weekdays: [...WEEK, 'Restday'] }), '1 Thaw 1 +1 week')).toBe('Monday, 9 Thaw 1');
  });

  it.each([
    [true, 'Wednesday'],
    [false, 'Thursday'],
  ])('with outsideWeek %s, follows a Tuesday and a festival with %s', (outsideWeek, weekday) => {
    const months = [
      { name: 'Thaw', days: 2 },
      { name: 'Fair', days: 1, festival: true, outsideWeek },
      { name: 'Bloom', days: 30 },
    ];
    expect(answer(calendarWith({ months }), 'Tuesday, 2 Thaw 1 +2 days')).toBe(`${weekday}, 1 Bloom 1`);
  });

  it('runs from year -1 to year 1 in one year, with the weekdays unbroken', () => {
    const plain = new Calendar(CALENDAR_PRESETS.plain.definition);
    expect(answer(plain, '1 Firstmonth -1 +359 days')).toBe('Sunday, 30 Twelfthmonth -1');
    expect(answer(plain, '1 Firstmonth -1 +360 days')).toBe('Monday, 1 Firstmonth 1');
  });

  it('tells apart two months of one name by number', () => {
    const twins = calendarWith({ months: ['Thaw', 'Thaw'].map((name) => ({ name, days: 30 })) });
    const at = twins.instantOf({ year: 412, month: 1, day: 5 });
    expect(() => parseDate(twins, '5 Thaw 412')).toThrow('More than one month is called Thaw');
    expect(parseDate(twins, dateToType(twins, at))).toBe(at);
  });
});

describe('renaming days', () => {
  it('gives today any date, keeping its time', () => {
    const today = parseDate(gregorian, '3 March 2001 14:00');
    const renamed = withDayNamed(harptos, today, parseDate(harptos, '9 Ches 1492'));
    expect(formatDate(renamed, today, { time: true })).toBe('9 Ches 1492, 14:00');
  });

  it('gives today any weekday', () => {
    const turned = new Calendar(withWeekday(gregorian, parseDate(gregorian, '1 January 2001'), 4));
    expect(answer(turned, '2 January 2001')).toBe('Saturday, 2 January 2001');
  });
});

describe('a definition', () => {
  it.each(Object.entries(CALENDAR_PRESETS))('is sound in the %s preset', (_, { definition }) => {
    expect(calendarDefinitionSchema.parse(definition)).toEqual(definition);
  });

  it.each([
    ['months', { months: [] }],
    ['months', { months: [{ name: 'Thaw', days: 30, only: [{ every: 2 }] }] }],
    ['months', { months: ['Thaw', 'Frost'].map((name) => ({ name, days: 6000 })) }],
    ['months.0.days', { leapDays: [{ name: 'Loss', month: 0, days: -30, rule: [{ every: 4 }] }] }],
    ['weekdays', { weekdays: [] }],
    ['moons.0.cycle', { moons: [{ name: 'Pale', cycle: 0, offset: 0 }] }],
    ['leapDays.0.rule.0.every', { leapDays: [{ name: 'Jest', month: 0, rule: [{ every: 0 }] }] }],
    ['leapDays', { leapDays: [{ name: 'Jest', month: 0, rule: [{ every: 997 }, { every: 991 }] }] }],
    ['seasons.0.month', { seasons: [{ name: 'Wet', month: 3, day: 1 }] }],
    ['holidays.0.day', { holidays: [{ name: 'Fair', month: 0, day: 31 }] }],
  ])('is refused by its field, %s', (field, parts) => {
    expect(calendarDefinitionSchema.safeParse(definitionWith(parts)).error?.issues[0]?.path.join('.')).toBe(field);
  });
});
