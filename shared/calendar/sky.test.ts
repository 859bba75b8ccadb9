import { describe, expect, it } from 'vitest';
import { Calendar } from './calendar';
import { beginningsIn, eraAt, moonsAt, seasonAt } from './sky';
import { calendarWith, gregorian, greyhawk, harptos } from './testing/calendars';
import { parseDate } from './typed/parse';

const moonsOn = (calendar: Calendar, date: string) => moonsAt(calendar, parseDate(calendar, date));

describe('moons', () => {
  it('counts festivals, so a 30.4375-day moon is the same on 1 Hammer 1372 and 1376', () => {
    expect(moonsOn(harptos, '1 Hammer 1372')).toEqual([{ name: 'Selûne', fraction: 0.5, phase: 'full', peak: true }]);
    expect(moonsOn(harptos, '1 Hammer 1376')).toEqual(moonsOn(harptos, '1 Hammer 1372'));
  });

  it('is new at the eclipse of 11 August 1999', () => {
    expect(moonsOn(gregorian, '11 August 1999')).toMatchObject([{ phase: 'new', peak: true }]);
  });

  it("has both of Greyhawk's moons full at midsummer", () => {
    expect(moonsOn(greyhawk, '4 Richfest 591').map(({ fraction }) => fraction)).toEqual([0.5, 0.5]);
  });
});

describe('seasons', () => {
  it.each([
    ['1 January 2001', 'Winter'],
    ['19 March 2001', 'Winter'],
    ['20 March 2001', 'Spring'],
  ])('on %s', (date, season) => {
    expect(seasonAt(gregorian, parseDate(gregorian, date))).toBe(season);
  });
});

describe('eras', () => {
  const era = (name: string, year: number, restartsCount = true) => ({
    name,
    restartsCount,
    start: { year, month: 0, day: 1 },
  });
  const eraOn = (calendar: Calendar, date: string) => eraAt(calendar, parseDate(calendar, date));

  it('makes 4536 year 1348 of the era that began in 3189, in whatever order they are listed', () => {
    const calendar = calendarWith({ eras: [era('Third', 4537), era('First', 1), era('Second', 3189)] });
    expect(eraOn(calendar, '5 Frost 4536')).toEqual({ name: 'Second', year: 1348 });
    expect(eraOn(calendar, '1 Thaw 4537')).toEqual({ name: 'Third', year: 1 });
    expect(eraOn(calendar, '1 Thaw -3')).toBeUndefined();
  });

  it("lists the year's new eras with its seasons", () => {
    const calendar = calendarWith({
      eras: [era('Old', 1), era('New', 9)],
      seasons: [{ name: 'Wet', month: 0, day: 4 }],
    });
    expect(beginningsIn(calendar, parseDate(calendar, '5 Frost 9'))).toEqual([
      { name: 'Wet', at: parseDate(calendar, '4 Thaw 9') },
      { name: 'New', at: parseDate(calendar, '1 Thaw 9') },
    ]);
  });

  it('counts on through an era that does not restart, and over a missing year 0', () => {
    const calendar = calendarWith({ yearZero: false, eras: [era('Old', -2), era('New', 2, false)] });
    expect(eraOn(calendar, '2 Thaw 2')).toMatchObject({ name: 'New', year: 4 });
  });
});
