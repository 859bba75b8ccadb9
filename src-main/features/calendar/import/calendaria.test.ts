import { describe, expect, it } from 'vitest';
import { eraAt, seasonAt } from '@shared/calendar/sky';
import { parseDate } from '@shared/calendar/typed/parse';
import { allOf, BLOOM, JEST, keyed, monthsOf, THAW, vale } from './testing/calendaria';
import { imported, NAMED_WEEK } from './testing/files';

const weekdays = (file: object, ...dates: string[]) => {
  const { calendar } = imported({ ...vale, ...file });
  return dates.map((date) => calendar.dateOf(parseDate(calendar, date)).weekday);
};

describe('a Calendaria calendar', () => {
  it('runs the week from the year it counts from, waiting for festivals, and through year 0', () => {
    expect(weekdays({}, '1 Thaw 412', '2 Jest 412', '1 Bloom 412', '1 Thaw 413', '11 Bloom 411')).toEqual([
      'Cedar',
      null,
      'Elm',
      'Birch',
      'Birch',
    ]);
    expect([-1, 0, 1].map(imported(vale).yearLength)).toEqual([25, 26, 25]);
  });

  it.each([
    [{ rule: 'none' }, [0, 4, 8, 12]],
    [{ rule: 'simple', interval: 5, start: 2 }, [2, 7, 12]],
    [{ rule: 'custom', pattern: '2, !6' }, [2, 4, 8, 10]],
    [{ rule: 'custom', pattern: '!4,2,3' }, [0, 2, 3, 6, 9, 10, 12]],
    [{ rule: 'custom', pattern: '4,!+3', start: 1 }, [1, 5]],
    [{ rule: 'custom', pattern: '!4' }, []],
  ])('counts the votes of the leap rule %j', (leapYearConfig, leapYears) => {
    const { yearLength } = imported({ ...vale, leapYearConfig });
    expect([...Array(13).keys()].filter((year) => yearLength(year) === 26)).toEqual(leapYears);
  });

  it("prefers its own Gregorian rule to Foundry's", () => {
    const { yearLength } = imported({ ...vale, leapYearConfig: { rule: 'gregorian' } });
    expect([400, 496, 500].map(yearLength)).toEqual([26, 26, 25]);
  });

  it('keeps a month that starts on one weekday, renames the weekdays, or comes in leap years only', () => {
    const renamed = keyed(NAMED_WEEK.map(({ name }) => ({ name: `High ${name}` })));
    const months = monthsOf(
      { ...THAW, startingWeekday: 0 },
      { ...JEST, days: 0, leapDays: 1 },
      { ...BLOOM, weekdays: renamed },
    );
    expect(weekdays(months, '1 Thaw 412', '1 Thaw 413', '1 Bloom 412')).toEqual(['Ash', 'Ash', 'High Elm']);
    expect([412, 413].map(imported({ ...vale, ...months }).yearLength)).toEqual([25, 23]);
  });

  const pause = { name: 'Vigil', month: 0, dayOfMonth: 2, countsForWeekday: false };

  it('lets the week wait for a festival within a month, whose days keep their numbers', () => {
    const festivals = [{ ...pause, leapDuration: 2 }];
    expect(weekdays({ festivals }, ...[2, 3, 4, 5].map((day) => `${day} Thaw 412`))).toEqual([
      'Dogwood',
      null,
      null,
      'Elm',
    ]);
    expect(weekdays({ festivals }, ...[1, 3, 4].map((day) => `${day} Thaw 413`))).toEqual(['Elm', null, 'Birch']);
    expect([412, 413].map(imported({ ...vale, festivals }).yearLength)).toEqual([26, 25]);
  });

  it('lets the week wait for a leap day', () => {
    const festivals = [{ ...pause, month: 2, dayOfMonth: 11, leapYearOnly: true }];
    expect(weekdays({ festivals }, '11 Bloom 412', '12 Bloom 412', '1 Thaw 413')).toEqual(['Elm', null, 'Ash']);
  });

  it('makes one month of a year that has none', () => {
    const file = {
      months: { values: {} },
      days: { ...vale.days, daysPerYear: 40 },
      festivals: [{ name: 'Vigil', dayOfYear: 0, countsForWeekday: false }],
    };
    expect(weekdays(file, '1 Year 412', '2 Year 412')).toEqual([null, 'Cedar']);
    const { yearLength, definition } = imported({ ...vale, ...file });
    expect([412, 413].map(yearLength)).toEqual([41, 40]);
    expect(definition.leapDays[0]?.name).toBe('Vigil');
    expect(definition.holidays).toEqual([]);
  });

  it.each([
    [{ leapYearConfig: { rule: 'lunar' } }, '“lunar”, is not one'],
    [{ leapYearConfig: { rule: 'custom', pattern: '4,often' } }, '“4,often”, is not one'],
    [{ leapYearConfig: { rule: 'custom', pattern: '997,991' } }, 'does not repeat within'],
    [{ festivals: [{ ...pause, conditionTree: allOf({ moonPhaseIndex: 4 }) }] }, /Vigil.*no fixed date/],
    [{ festivals: [{ ...pause, month: 2, dayOfMonth: 11 }] }, /Vigil.*its year does not have/],
    [{ festivals: [{ ...pause, duration: 11 }] }, /Vigil.*runs into Jest/],
    [{ festivals: [{ ...pause, month: 2, duration: 1e9 }] }, /Vigil.*end of the year/],
    [{ festivals: [pause, { ...pause, name: 'Masque' }] }, /Masque.*overlaps “Vigil”/],
    [monthsOf({ ...THAW, weekdays: [{ name: 'Odd' }] }), "Thaw names 1 of the week's 5"],
  ])('refuses by name a rule that would change dates (%#)', (file, cause) => {
    expect(() => imported({ ...vale, ...file })).toThrow(cause);
  });

  it('takes months as they are listed, and says so if they are numbered otherwise', () => {
    const { definition, listed } = imported({
      ...vale,
      ...monthsOf({ ...BLOOM, ordinal: 2 }, { ...THAW, ordinal: 1 }),
    });
    expect(definition.months.map(({ name }) => name)).toEqual(['Bloom', 'Thaw']);
    expect(listed).toContain('check their order');
    expect(imported(vale).listed).not.toContain('check their order');
  });

  it('reads names out of translation keys', () => {
    const { definition, listed } = imported({
      ...vale,
      name: 'CALENDARIA.Calendar.HighVale.Name',
      ...monthsOf({ ...THAW, name: 'CALENDARIA.Calendar.HighVale.Month.FeastOfLamps' }, { ...THAW, name: 'St.Odo' }),
    });
    expect([definition, ...definition.months].map(({ name }) => name)).toEqual([
      'High Vale',
      'Feast of Lamps',
      'St.Odo',
    ]);
    expect(listed).toContain('check the spelling');
  });

  it("finds today in each kind of export, by the calendar's own clock", () => {
    const days = { ...vale.days, hoursPerDay: 10, minutesPerHour: 100 };
    const now = (currentDate: object) => imported({ ...vale, days, currentDate }).now;
    expect(now({ year: 415, month: 2, day: 4, dayOfMonth: 3, hour: 9, minute: 75 })).toBe('4 Bloom 415, 09:75');
    expect(now({ year: 415, month: 2, day: 4 })).toBe('4 Bloom 415, 00:00');
    for (const day of ['dayOfMonth', 'day']) {
      const calendarData = { ...vale, currentDate: { year: 3, month: 2, [day]: 3 } };
      expect(imported({ exportedAt: '', settings: {}, calendarData }).now).toBe('4 Bloom 415, 00:00');
    }
    expect(imported(vale).now).toBe('1 Thaw 412, 00:00');
    expect(() => imported({ exportedAt: '', settings: {} })).toThrow('with the calendar ticked');
  });

  const luna = { name: 'Luna', cycleLength: 16, referenceDate: { year: 412, month: 0, dayOfMonth: 2 } };
  const phases = (moon: object, ...days: number[]) => {
    const file = imported({ ...vale, moons: keyed([{ ...luna, ...moon }]) });
    return days.map((day) => file.moon(`${day} Thaw 412`)?.phase);
  };

  it('gives each phase of a moon the days that Calendaria does', () => {
    expect(phases({}, 2, 3, 4, 5, 11, 12)).toEqual([
      'waning crescent',
      'new',
      'new',
      'waxing crescent',
      'full',
      'full',
    ]);
    expect(phases({ referencePhase: 4, cycleDayAdjust: 1 }, 2, 3, 4)).toEqual(['full', 'full', 'waning gibbous']);
    const anchorPhases = [{ year: 412, month: 0, dayOfMonth: 5, phaseIndex: 4 }];
    expect(phases({ anchorPhases }, 5, 6, 7)).toEqual(['waxing gibbous', 'full', 'full']);
  });

  it('lists the moons that it leaves', () => {
    const moons = [
      { ...luna, hidden: true },
      { ...luna, name: 'Wisp', phaseMode: 'randomized' },
    ];
    const { definition, listed } = imported({ ...vale, moons });
    expect(definition.moons).toEqual([]);
    expect(listed).toContain('Hidden moons: Luna\nMoons with random phases: Wisp');
  });

  it.each([
    {
      values: [
        { name: 'Wet', dayStart: 3, dayEnd: 15 },
        { name: 'Dry', dayStart: 16, dayEnd: 2 },
      ],
    },
    {
      values: [
        { name: 'Wet', monthStart: 0, dayStart: 3, monthEnd: 2 },
        { name: 'Dry', monthStart: 2, dayStart: 2, monthEnd: 0 },
      ],
    },
    {
      type: 'periodic',
      offset: 3,
      values: [
        { name: 'Wet', duration: 13 },
        { name: 'Dry', duration: 12 },
      ],
    },
  ])('starts seasons on their days (%#)', (seasons) => {
    const { calendar } = imported({ ...vale, seasons });
    const names = ['3 Thaw', '4 Thaw', '2 Bloom', '3 Bloom'].map((day) =>
      seasonAt(calendar, parseDate(calendar, `${day} 412`)),
    );
    expect(names).toEqual(['Dry', 'Wet', 'Wet', 'Dry']);
  });

  it("counts an era's own years only where a date format shows them", () => {
    const eras = keyed([
      { name: 'Iron', startYear: 400 },
      { name: 'Oak', startYear: 1, endYear: 399 },
    ]);
    const era = (long: string) => {
      const { calendar } = imported({ ...vale, eras, dateFormats: { long } });
      return eraAt(calendar, parseDate(calendar, '1 Thaw 412'));
    };
    expect(era('Y')).toEqual({ name: 'Iron', year: 412 });
    expect(era('[yearInEra]')).toEqual({ name: 'Iron', year: 13 });
  });
});
