import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attempt } from '../../errors';
import { runs } from '../../testing/depth';
import { instant } from '../../time';
import { spanText } from '../../words';
import { Calendar } from '../calendar';
import { formatDate } from '../format';
import { CALENDAR_PRESETS } from '../presets';
import { moonsAt } from '../sky';
import { gregorian, greyhawk, harptos } from '../testing/calendars';
import { parseDate, type Lean } from './parse';

const reader = (calendar: Calendar, today: string) => (text: string, lean?: Lean) =>
  formatDate(calendar, parseDate(calendar, text, parseDate(calendar, today), lean), { time: true }).replace(
    ', 00:00',
    '',
  );
const inGreyhawk = reader(greyhawk, '5 Readying 591 14:00');
const inHarptos = reader(harptos, '1 Hammer 1492');
const onEarth = reader(gregorian, '10 December 2001');

describe('a date as people type it', () => {
  it.each([
    '12 Coldeven 591',
    '12 COLDEVEN 591',
    '12 cold 591',
    '12th of Coldeven',
    'the 12th of Coldeven, 591 CY',
    'Coldeven 12, 591',
    'Coldeven 12th',
    'the twelfth of Coldeven',
    'Twelfth day of Coldeven, 591 C.Y.',
    '0591-03-12',
    'cold 12',
    '591 Coldeven 12',
    '591, 12 Coldeven',
    '12-Coldeven-591',
    '12coldeven591',
    'Waterday, 12 Coldeven 591',
    'wat 12 cold',
    '591-3-12',
    '\u00a012\u00a0Coldeven  591\n',
    '１２ Coldeven ５９１',
    '12. Coldeven 591.',
  ])('reads %j as 12 Coldeven 591', (text) => {
    expect(inGreyhawk(text)).toBe('12 Coldeven 591');
  });

  it.each([
    ['+3 weeks', '26 Readying 591, 14:00'],
    ['-1 day', '4 Readying 591, 14:00'],
    ['−2d', '3 Readying 591, 14:00'],
    ['+1 week 2 days', '14 Readying 591, 14:00'],
    ['in 3 days', '8 Readying 591, 14:00'],
    ['2 hours ago', '5 Readying 591, 12:00'],
    ['3w', '26 Readying 591, 14:00'],
    ['3 w', '3 Wealsun 591'],
    ['3d', '8 Readying 591, 14:00'],
    ['1 week', '12 Readying 591, 14:00'],
    ['next week', '12 Readying 591, 14:00'],
    ['last month', '5 Fireseek 591, 14:00'],
    ['in a fortnight', '19 Readying 591, 14:00'],
    ['a week and a day from now', '13 Readying 591, 14:00'],
    ['+1,092 days', '5 Readying 594, 14:00'],
    ['9 Planting 591-3 days', '6 Planting 591'],
    ['9 Planting plus 3 days minus 1 day', '11 Planting 591'],
    ['tomorrow at midnight', '6 Readying 591'],
    ['the 20th', '20 Readying 591'],
    ['Planting the twenty-first', '21 Planting 591'],
    ['+2 months', '5 Planting 591, 14:00'],
    ['+1 year', '5 Readying 592, 14:00'],
    ['tomorrow at 6:30', '6 Readying 591, 06:30'],
    ['9pm', '5 Readying 591, 21:00'],
    ['1 Fireseek 591 08:15:30', '1 Fireseek 591, 08:15:30'],
    ['1 Needfest -1 +364 days', '1 Needfest 1'],
    ['3 Ready’reat', "3 Ready'reat 591"],
    ['Planting', '1 Planting 591'],
  ])('reads %j as %s', (text, expected) => {
    expect(inGreyhawk(text)).toBe(expected);
  });

  it.each([
    ['Midwinter', 'Midwinter 1492'],
    ['1 Midwinter 1492', 'Midwinter 1492'],
    ['Midwinter 12', 'Midwinter 12'],
    ['the feast of the moon 1490 DR', 'Feast of the Moon 1490'],
    ['30 Hammer 1495 +366 days', 'Midwinter 1496'],
  ])('reads the festival %j', (text, expected) => {
    expect(inHarptos(text)).toBe(expected);
  });

  it('takes numbers alone where they can mean one day only', () => {
    for (const text of ['25/12/2001', '12/25/2001', '2001-12-25', '25.12.2001', '25/12']) {
      expect(onEarth(text)).toBe('25 December 2001');
    }
    expect(onEarth('2001-01-03T14:00')).toBe('3 January 2001, 14:00');
    expect(onEarth('4/4/2001')).toBe('4 April 2001');
  });

  it('looks ahead or back for a date with no year, when asked to', () => {
    expect(onEarth('3 January')).toBe('3 January 2001');
    expect(onEarth('3 January', 'future')).toBe('3 January 2002');
    expect(onEarth('29 February', 'future')).toBe('29 February 2004');
    expect([onEarth('3rd', 'future'), onEarth('the 12th', 'past')]).toEqual(['3 January 2002', '12 November 2001']);
    expect(onEarth('25 December', 'past')).toBe('25 December 2000');
  });

  it('does not take a month for a span or a number, nor a late leap day for a year', () => {
    const months = ['Year', 'First Seed'].map((name) => ({ name, days: 120 }));
    const leapDays = [{ name: 'Thaw', month: 0, rule: [{ every: 1 }], days: 5 }];
    const read = reader(
      new Calendar({ ...CALENDAR_PRESETS.plain.definition, months, leapDays, seasons: [] }),
      '1 Year 7',
    );
    expect(['3 year', '124 Year 2', 'first seed 4', 'first of First Seed'].map((text) => read(text))).toEqual([
      '3 Year 7',
      '124 Year 2',
      '4 First Seed 7',
      '1 First Seed 7',
    ]);
    expect(() => read('First Seed 130, 2, 9')).toThrow('That is no date');
  });

  it('keeps to the end of a shorter month', () => {
    expect(onEarth('31 January 2001 +1 month')).toBe('28 February 2001');
  });
});

describe('a date in words', () => {
  const onMonday = reader(gregorian, '10 December 2001 14:00');

  it.each([
    ['next Tuesday', '11 December 2001'],
    ['next Monday', '17 December 2001'],
    ['last monday', '3 December 2001'],
    ['on Fri at 9pm', '14 December 2001, 21:00'],
    ['a week from Tuesday', '18 December 2001'],
    ['two weeks', '24 December 2001, 14:00'],
    ['+twenty-one days', '31 December 2001, 14:00'],
    ['a hundred and ten days ago', '22 August 2001, 14:00'],
    ['in a couple of hours', '10 December 2001, 16:00'],
    ["in three days' time", '13 December 2001, 14:00'],
    ['+1d 12h', '12 December 2001, 02:00'],
    ['the day after tomorrow', '12 December 2001, 14:00'],
    ['3 days before 25 December', '22 December 2001'],
    ['tomorrow at dawn', '11 December 2001, 06:00'],
    ['dawn tomorrow', '11 December 2001, 06:00'],
    ['in 3 days at dusk', '13 December 2001, 18:00'],
    ['tonight', '10 December 2001, 21:00'],
    ['last night', '9 December 2001, 21:00'],
    ['next March', '1 March 2002'],
    ['last December', '1 December 2000'],
    ['the end of February 2004', '29 February 2004'],
    ['next full moon', '30 December 2001'],
    ["25 Dec '20", '25 December 2020'],
    ['Dec 25, ’99', '25 December 1999'],
  ])('reads %j as %s', (text, expected) => {
    expect(onMonday(text)).toBe(expected);
  });

  it('looks ahead or back for a weekday or an hour in words', () => {
    expect(onMonday('Friday', 'past')).toBe('7 December 2001');
    expect(onMonday('dawn', 'future')).toBe('11 December 2001, 06:00');
    expect(onMonday('dusk', 'past')).toBe('9 December 2001, 18:00');
  });

  it.each(['gregorian', 'harptos', 'plain'])('finds the day on which %s draws its moon full', (preset) => {
    const calendar = new Calendar(CALENDAR_PRESETS[preset].definition);
    const { day } = calendar.units;
    const isFull = (at) => moonsAt(calendar, at).some(({ peak, phase }) => peak && phase === 'full');
    for (let today = instant(0); today < 70 * day; today += day) {
      let [next, last] = [today + day, today - day];
      while (!isFull(next)) next += day;
      while (!isFull(last)) last -= day;
      expect(['next', 'last'].map((word) => parseDate(calendar, `${word} full moon`, today))).toEqual([next, last]);
    }
  });

  it('asks which moon, where there are two', () => {
    expect(() => inGreyhawk('next full moon')).toThrow('“full Luna” or “full Celene”');
    expect(inGreyhawk('next full Luna')).toBe('11 Readying 591');
  });

  it('takes a name for a name, though it holds “last” or “night”', () => {
    const months = ['Last Seed', 'Last Night', 'Morning Star'].map((name) => ({ name, days: 30 }));
    const read = reader(new Calendar({ ...CALENDAR_PRESETS.plain.definition, months, seasons: [] }), '2 Last Seed 7');
    expect(['last seed', 'last night', 'morning star 4', '3 Last Night 7 at dawn'].map((text) => read(text))).toEqual([
      '1 Last Seed 7',
      '1 Last Night 7',
      '4 Morning Star 7',
      '3 Last Night 7, 06:00',
    ]);
  });

  it.each([gregorian, harptos])('reads back a wait as long as it was said to be', (calendar) => {
    for (const days of [35, 50, 70]) {
      const wait = days * calendar.units.day;
      expect(parseDate(calendar, `in ${spanText(wait, calendar.units, 60)}`, instant(0))).toBe(wait);
    }
  });

  it('gives Golarion the leap days and weekdays of the second edition', () => {
    const inGolarion = reader(new Calendar(CALENDAR_PRESETS.golarion.definition), 'Wealday, 1 Abadius 4725');
    expect(inGolarion('29 Calistril 4724')).toBe('29 Calistril 4724');
  });
});

describe('a date that cannot be read', () => {
  it.each([
    ['+2d4 weeks', '“2d4” is dice'],
    ['1d6 turns', '“1d6” is dice'],
    ['in d6 days', '“d6” is dice'],
    ['1 March +1D4+1 days', '“1d4” is dice'],
    ['2d6h', '“2d6” is dice'],
    ['2 d 4 weeks', 'is dice'],
    ['2-8 weeks', 'Say how many'],
    ['in a few days', 'Say how many'],
    ['a day and a half', 'a whole number and a unit'],
    ['+3 rounds', 'cannot count rounds'],
    ['when the thaw comes', 'is not a date, a weekday or a span'],
    ['29 February 2007', 'February has 28 days'],
    ['32 January 5', 'January has 31 days'],
    ['3/4/2001', '3 April 2001 or 4 March 2001'],
    ['1 Ju 2001', 'June or July'],
    ['1 Smarch 2001', 'No month is called “smarch”'],
    ['1 March 44 BC', '“bc” is not part of a date'],
    ['Friday, 1 January 2001', 'falls on Monday'],
    ['1 January 2001 24:00', 'a day has 24 hours'],
    ['1 January 2001 +5', 'a whole number and a unit'],
    ['+1.5 days', 'a whole number and a unit'],
    ['0012-13-04', 'no date'],
    ['1 January 99999999999', 'too far off'],
    ['+99999999999999999999 days', 'too far off'],
    ['', 'Give a date'],
    ['1'.repeat(500), 'at most 400 letters'],
  ])('refuses %j, naming the cause', (text, cause) => {
    expect(() => onEarth(text)).toThrow(cause);
  });

  it('refuses Shieldmeet outside a leap year, and year 0 where there is none', () => {
    expect(() => inHarptos('Shieldmeet 1501')).toThrow('There is no Shieldmeet in 1501');
    expect(() => inGreyhawk('1 Fireseek 0')).toThrow('no year 0');
  });

  it('asks for the year when there is no today', () => {
    expect(() => parseDate(greyhawk, '12 Coldeven')).toThrow('with its year');
  });

  it('answers any text with a whole instant or a refusal', () => {
    const piece = fc.oneof(
      fc.constantFrom('Hammer', 'mid', 'of', '+', '-', ':', ',', '/', ' ', 'days', 'months', 'pm', 'th', 'First-day'),
      fc.integer().map(String),
      fc.nat(40).map(String),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 9 }), fc.constantFrom('', ' '), (pieces, gap) => {
        const reply = attempt(() => parseDate(harptos, pieces.join(gap), instant(0)));
        expect(reply.ok ? Number.isSafeInteger(reply.value) : reply.error.code === 'invalid').toBe(true);
      }),
      { seed: 1, numRuns: runs(2000) },
    );
  });
});

describe.each(Object.entries(CALENDAR_PRESETS))('the %s preset', (_, { definition, start }) => {
  const calendar = new Calendar(definition);

  it('names its own start', () => {
    expect(formatDate(calendar, parseDate(calendar, start))).toBe(start);
  });

  it('reads back every date that it prints', () => {
    const seconds = fc.oneof(fc.integer(), fc.integer({ min: -1e14, max: 1e14 })).map(instant);
    fc.assert(
      fc.property(seconds, fc.boolean(), fc.boolean(), (at, weekday, year) => {
        expect(parseDate(calendar, formatDate(calendar, at, { weekday, year, time: true }), at)).toBe(at);
      }),
      { seed: 2, numRuns: 300 },
    );
  });
});
