import { describe, expect, test } from 'vitest';
import { DAMAGE_TYPES } from '@shared/body';
import { runs } from '@shared/testing/depth';
import { days, enrol, fever, hours, inflicted, plan } from '../../../commands/testing/commands';
import { gameAfter } from '../../../commands/testing/game';
import { CommandDice } from '../../../engine/dice';
import { passTime } from '../../../engine/schedule';
import { bandagedStandIn } from '../../../engine/stand-in';
import { isFit } from '../../../model/health';
import { builtInRuleset } from '../../../rules/load';
import { characterFitness, partyFitness } from '../fitness';
import { fitDays } from './fit-days';
import { woundsClosed } from './wounds';

const closing = (game) => woundsClosed(game.campaign, game.snapshot());
const fitness = (game, audience: any = 'gm') => characterFitness(game.campaign, audience, game.life().now);
const near = (list) => list.map(([count, chance]) => ({ days: count, chance: expect.closeTo(chance, 12) }));
const lose = (amount) => ({ type: 'adjustHp', character: 'Ann', amount: -amount });
const active = { type: 'setActivity', character: 'Ann', activity: 'active' };
const care = { type: 'setCare', character: 'Ann', care: true };
const blow = (table, rolls = {}, fields = {}) => ({
  type: 'hit',
  character: 'Ann',
  rolls: { table, ...rolls },
  ...fields,
});

describe('the day that the last wound closes', () => {
  test('a Critical wound has 3d6 and then 1d6 days to come', () => {
    const forecast = closing(gameAfter([enrol(), inflicted('critical', { days: 20 })]));
    expect(forecast).toHaveLength(21);
    expect([forecast[0], forecast[10], forecast[20]]).toEqual(
      near([
        [24, 1 / 1296],
        [34, 146 / 1296],
        [44, 1 / 1296],
      ]),
    );
  });

  test('a Critical break has its bone’s weeks to come', () => {
    const forecast = closing(gameAfter([enrol(), inflicted('critical', { days: 20, brokenBone: true })]));
    expect(forecast).toHaveLength(7 * 6);
    expect([forecast[0], forecast.at(-1)]).toEqual(
      near([
        [20 + 77 + 1, 1 / 96],
        [20 + 119 + 6, 1 / 96],
      ]),
    );
  });

  test('half days under care are rounded up once, at the end', () => {
    const game = gameAfter([enrol(), inflicted('serious', { days: 5 }), care, hours(13)]);
    expect(closing(game)).toEqual(
      near([
        [3, 2 / 6],
        [4, 2 / 6],
        [5, 2 / 6],
      ]),
    );
  });

  test('with no wound it is today, and with a crushed leg or a fatal wound it is never', () => {
    expect(closing(gameAfter([enrol()]))).toEqual([{ days: 0, chance: 1 }]);
    const crushed = gameAfter([enrol(), blow(17, { location: 1, infection: 20 }, { damageType: 'crushing' })]);
    expect(closing(crushed)).toEqual([]);
    expect(fitness(crushed).text).toBe('Cannot mend until the crushed right leg is seen to');
    expect(closing(gameAfter([enrol(), blow(3)], { rules: 'trollsmyth' }))).toEqual([]);
  });

  test('a severed limb under Harman’s table takes 3d4 weeks once it is bound', () => {
    const game = gameAfter([enrol(), blow(4, { location: 1 })], { rules: 'harman' });
    expect(closing(game).slice(0, 2)).toEqual(
      near([
        [21, 1 / 64],
        [28, 3 / 64],
      ]),
    );
    expect(fitness(game).proviso).toBe('if the bleeding is stopped');
  });

  test('a wound finishes under the rules that it began with', () => {
    const game = gameAfter([enrol(), inflicted('serious', { days: 5 }), { type: 'changeRules', rules: 'fisher' }]);
    expect(closing(game).map((day) => day.days)).toEqual([6, 7, 8, 9, 10, 11]);
  });
});

describe('the day that a character is fit', () => {
  const slow = { rules: 'trollsmyth', options: { slowRecovery: true } };
  const dailyRest = builtInRuleset('middle-sea');
  const house = {
    ruleset: { ...dailyRest, recovery: { everyHours: 'day', resting: '1d3', active: 0, unbroken: true } },
  };
  const cases = {
    'a Critical and two Serious wounds': [
      [enrol(), inflicted('critical', { days: 3 }), hours(7), inflicted('serious'), inflicted('serious')],
    ],
    'wounds that close just before midnight, while active': [
      [
        enrol(),
        hours(21),
        active,
        care,
        inflicted('serious', { days: 2 }),
        inflicted('serious', { days: 2 }),
        hours(1),
        inflicted('serious', { days: 2 }),
        inflicted('serious', { days: 2 }),
      ],
    ],
    'hit points that come back around midnight': [
      [enrol({ maxHp: 50 }), hours(17), { type: 'hit', character: 'Ann', damage: 40 }],
    ],
    'a fever yet to show, beside a wound': [
      [
        enrol(),
        hours(20),
        inflicted('serious', { days: 9 }),
        fever('severe', { incubating: true, days: 4, rolls: { convalescence: 1 } }),
      ],
    ],
    'care planned for some of the days': [
      [enrol(), hours(9), inflicted('critical', { days: 4 }), plan('care', '3 January 2001', '12 January 2001 05:00')],
    ],
    'slow recovery, broken by a march': [
      [enrol(), lose(9), hours(5), plan('active', '3 January 2001 08:00', '5 January 2001')],
      slow,
    ],
    'slow recovery, broken by a fever': [
      [enrol(), lose(16), hours(10), fever('severe', { incubating: true, days: 2 })],
      slow,
    ],
    'the collapse after an adrenaline surge': [[enrol(), hours(15), blow(12)], { rules: 'trollsmyth' }],
    'house rules under which hit points lag behind the wounds': [
      [enrol(), inflicted('critical', { days: 2 }), hours(5), inflicted('serious', { days: 3 })],
      house,
    ],
  };

  test.each(Object.entries(cases))('agrees with the engine’s own play: %s', (_, [commands, settings]: any) => {
    const RUNS = runs(1500);
    const game = gameAfter(commands, settings);
    const exact = fitDays(game.campaign, game.snapshot());
    const seen = Array.from({ length: RUNS }, (_, run) => {
      const subject = bandagedStandIn(
        game.campaign,
        game.snapshot(),
        new CommandDice({ seed: `${run}`, secretsAsked: true }, {}),
      );
      const { at } = passTime([subject], { until: () => isFit(subject.state) && !subject.state.afflictions.length });
      return game.campaign.calendar.midnight(at);
    });
    expect([...new Set(seen)].filter((day) => !exact.has(day))).toEqual([]);
    let expected = 0;
    for (const [day, chance] of exact) {
      expected += chance;
      // Kolmogorov's bound at one in a thousand.
      expect(Math.abs(seen.filter((at) => at <= day).length / RUNS - expected)).toBeLessThan(1.95 / Math.sqrt(RUNS));
    }
    expect(expected).toBeCloseTo(1, 9);
  });

  test('is told as a GM would say it', () => {
    expect(fitness(gameAfter([enrol(), inflicted('light', { days: 2 })])).text).toBe('Fit on the 3rd');
    expect(fitness(gameAfter([enrol(), inflicted('serious', { days: 29 })])).text).toBe(
      'Fit between 31 January and 5 February',
    );
    expect(fitness(gameAfter([enrol(), inflicted('critical', { days: 1 })])).text).toBe(
      'Fit most likely on the 16th; nine times in ten by the 20th',
    );
    expect(fitness(gameAfter([enrol()]))).toBeNull();
  });

  test('does not depend on the campaign’s dice', () => {
    const [first, second] = ['one', 'two'].map((seed) =>
      fitness(gameAfter([enrol(), inflicted('critical', { days: 9 })], { seed })),
    );
    expect(first).toEqual(second);
  });

  test('never comes for one who will not rest, or is laid up for good', () => {
    expect(fitness(gameAfter([enrol(), lose(3), active], { rules: 'fisher' })).text).toBe(
      'Will not be fit without rest',
    );
    const cursed = gameAfter([enrol(), { type: 'addCondition', character: 'Ann', name: 'bedridden' }]);
    expect(fitness(cursed).text).toBe('Laid up until the GM says otherwise');
  });

  test('follows the clock, an undo and a change of care', () => {
    const game = gameAfter([enrol(), inflicted('light', { days: 8 })]);
    expect(fitness(game).text).toBe('Fit on the 9th');
    game.play(care);
    expect(fitness(game).text).toBe('Fit on the 5th');
    game.play({ type: 'undo' }, days(7), hours(23));
    expect(fitness(game).text).toBe('Fit on the 9th');
  });

  test('for a party is that of the last to mend', () => {
    const game = gameAfter([
      enrol(),
      enrol({ name: 'Bo' }),
      enrol({ name: 'Cy' }),
      inflicted('serious', { days: 5 }),
      inflicted('serious', { character: 'Bo', days: 5 }),
    ]);
    const [{ waitsFor, fitness: all }] = partyFitness(game.campaign, 'gm');
    expect(waitsFor).toBe(2);
    expect(all.days.map(({ chance }) => Math.round(chance * 36))).toEqual([1, 3, 5, 7, 9, 11]);
    expect(all.text).toBe('All fit most likely on the 12th; nine times in ten by then');
  });

  test('is not promised for a day that is the likeliest and yet unlikely', () => {
    const game = gameAfter([
      enrol(),
      enrol({ name: 'Bo' }),
      inflicted('critical', { days: 1 }),
      inflicted('light', { character: 'Bo', days: 11 }),
    ]);
    expect(partyFitness(game.campaign, 'gm')[0].fitness.text).toMatch(/^All fit as likely as not by the 16th;/);
  });

  test('tells players nothing of an infection but its symptoms', () => {
    const hurt = [enrol(), inflicted('serious', { days: 5 })];
    const [clean, brief, mortal] = [
      [],
      [fever('severe', { incubating: true, days: 9 })],
      [fever('terminal', { incubating: true, weeks: 9 })],
    ].map((secret) => gameAfter([...hurt, ...secret]));
    expect(fitness(mortal).text).toBe('Will not live without a cure');
    expect(fitness(mortal, 'players')).toEqual(fitness(clean, 'players'));
    for (const game of [brief, mortal]) game.play(days(2));
    expect(fitness(mortal, 'players')).toEqual(fitness(brief, 'players'));
    expect(fitness(brief, 'players')).toMatchObject({ days: [], text: 'Not fit until the fever passes' });
  });

  test('is estimated when house rules have too many dice to count', () => {
    const light = { holdsBack: 1, heals: { roll: 'healLight', dice: '100d1000', unit: 'hours' } };
    const game = gameAfter([enrol(), inflicted('serious', { days: 5 })], {
      ruleset: { ...dailyRest, grades: { ...dailyRest.grades, light } },
    });
    expect(fitness(game).text).toMatch(/^Fit about \d+ \w+ 2006/);
    expect(() => closing(game)).toThrow('too many ways');
  });
});

test.each(['middle-sea', 'trollsmyth', 'fisher', 'harman'])(
  'under %s, whatever the blows, the day that comes was forecast',
  (rules) => {
    let forecasts = 0;
    for (let seed = 0; seed < runs(40); seed++) {
      const game = gameAfter([enrol({ con: 6 + (seed % 13) }), hours(seed)], { rules, seed: `${seed}` });
      const hit = { type: 'hit', character: 'Ann', damageType: DAMAGE_TYPES[seed % 4] };
      const treat = { type: 'treat', character: 'Ann', rolls: { treatSave: 20 } };
      for (const command of [hit, treat, seed % 3 ? hours(5) : care, hit, treat]) game.send(command);
      const foreseen = fitness(game)?.days ?? [];
      if (foreseen.length === 0) continue;
      forecasts++;
      expect(foreseen.reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(1, 9);
      game.play(days(400));
      const lastUnfit = [...game.life().walk()].findLast(({ before }) => !isFit(before));
      expect(foreseen.map(({ at }) => at)).toContain(game.campaign.calendar.midnight(lastUnfit.happening.at));
    }
    expect(forecasts).toBeGreaterThan(runs(20));
  },
);
