import { describe, expect, it } from 'vitest';
import { imported, NAMED_WEEK } from './testing/files';

const month = (name: string, length: number, more = {}) => ({
  name,
  type: 'month',
  length,
  interval: 1,
  offset: 0,
  ...more,
});
const withParts = (parts: object, outer = {}) =>
  imported({
    name: 'Vale',
    current: { year: 412, month: 1, day: 5 },
    static: {
      weekdays: NAMED_WEEK,
      firstWeekDay: 1,
      overflow: true,
      months: [month('Thaw', 30), month('Bloom', 30)],
      ...parts,
    },
    ...outer,
  });
const leapYears = (intervals: number[], years: number[], offset = 0) => {
  const interval = intervals.map((each) => ({ interval: Math.abs(each), exclusive: each < 0 }));
  const { yearLength } = withParts({ leapDays: [{ name: 'Jest', timespan: 0, interval, offset }] });
  return years.filter((year) => yearLength(year) > 60);
};

describe('a Calendarium file', () => {
  it('has no year 0, and tests leap years by their written number', () => {
    expect(withParts({}).date('1 Thaw 1 -1 day')).toBe('Ash, 30 Bloom -1');
    expect(leapYears([4], [-5, -4, -1, 1, 4])).toEqual([-4, 4]);
  });

  it('sorts leap conditions, and lets an exclusive one deny only the one below it', () => {
    expect(leapYears([4, 400, -100], [4, 100, 400])).toEqual([4, 400]);
    expect(leapYears([3, 4, -6], [3, 4, 6, 8, 12, 20])).toEqual([3, 4, 6, 8, 12, 20]);
    expect(leapYears([4, -6], [4, 6, 8, 12])).toEqual([4, 8]);
    expect(leapYears([-3], [1, 2, 3, 4], 1)).toEqual([2, 3]);
  });

  it('counts only the months that a year has', () => {
    const months = [month('Extra', 10, { interval: 3 }), month('Thaw', 30), month('Bloom', 30)];
    expect(withParts({ months }).now).toBe('5 Bloom 412, 00:00');
    expect(withParts({ months }, { current: { year: 411, month: 1, day: 5 } }).now).toBe('5 Thaw 411, 00:00');
  });

  it('puts an intercalary leap day after its day and outside the week, and numbers on from it', () => {
    const leapDays = [
      { name: 'Jest', timespan: 0, interval: [{ interval: 1 }], intercalary: true, after: 2, numbered: false },
    ];
    const { date } = withParts({ leapDays });
    expect([0, 1, 2].map((days) => date(`2 Thaw 1 +${days} days`))).toEqual([
      'Cedar, 2 Thaw 1',
      '3 Thaw 1',
      'Dogwood, 4 Thaw 1',
    ]);
    expect(date('Jest 1')).toBe('3 Thaw 1');
  });

  it("agrees on today's moon, and says that it will not stand still in festivals", () => {
    const months = [month('Thaw', 30), month('Fair', 3, { type: 'intercalary' }), month('Bloom', 30)];
    const { moon, listed } = withParts(
      { months, moons: [{ name: 'Pale', cycle: 20, offset: 4 }] },
      { current: { year: 412, month: 2, day: 5 } },
    );
    expect(moon('5 Bloom 412')?.fraction).toBe(((411 * 60 + 34 - 4) % 20) / 20);
    expect(listed).toContain('stood still during festivals');
  });

  it('brings dated and recurring events as secrets, and lists the rest', () => {
    const { told, listed } = withParts(
      {},
      {
        events: [
          { name: 'Duel', type: 'Date', date: { year: 412, month: 0, day: 2 } },
          { name: 'Shearing', type: 'Recurring', date: { year: [null, null], month: 1, day: 3 } },
          { name: 'Rent', type: 'Recurring', date: { year: null, month: [null, null], day: 1 } },
          { name: 'Lent', type: 'Recurring', date: { year: null, month: 0, day: [1, 9] } },
          { name: 'Someday', type: 'Undated', date: { year: null, month: null, day: null } },
        ],
      },
    );
    expect(told).toEqual([
      '2 Thaw 412: Duel (secret)',
      'every 3 Bloom: Shearing (secret)',
      'monthly on day 1: Rent (secret)',
    ]);
    expect(listed).toMatch(/Lent[^]*no date: Someday/);
  });

  it('never runs the code in a file', () => {
    expect(withParts({ dayDisplayCallback: 'throw new Error("ran")' }).listed).toContain('was not run');
  });

  it('has no today when the file has none', () => {
    expect(withParts({}, { current: { year: null, month: null, day: null } }).today).toBeUndefined();
    expect(withParts({}, { current: undefined }).listed).toContain('no current date');
  });
});
