import { expect, test } from 'vitest';
import { days, enrol, on, pass, wound } from '../commands/testing/commands';
import { gameAfter } from '../commands/testing/game';
import { rulesView } from '../features/rules/view';
import { ownRules, rulesIn } from '../rules/testing/own-rules';
import { rulesetYaml } from '../rules/write';

const gameWith = (general: object, base = 'middle-sea', sheet = {}) =>
  gameAfter([enrol(sheet)], { ruleset: ownRules(`general: ${JSON.stringify(general)}`, base) });

test('a rules file that leaves the section out has the values that the manual gives', () => {
  expect(ownRules('', 'plain').general).toEqual({
    careFactor: 2,
    fightEndsAfterHours: 1,
    saveDice: '1d20',
    scarsFrom: 'serious',
    raisedHp: 1,
    unstatedScore: 10,
    projectsNeedingFit: ['training', 'travel', 'carousing'],
    illness: { incubationDays: 1, bedriddenCap: 0.5, weeklyLoss: 0 },
    savesRollUnder: false,
    lossesAlterRolls: true,
    countsBelow: false,
    scarsFromDays: 14,
    monthDays: 30,
    turnMinutes: 10,
    weekDays: 7,
  });
});

test('care speeds each wound by the factor of the rules that it began under, and the sentences say so', () => {
  const game = gameWith({ careFactor: 3 });
  const hurt = on('inflict', { location: 'head', days: 12 });
  game.play(hurt, on('setCare', { care: true }));
  expect(game.story().at(-1)).toContain('heals 3 times as fast');
  expect(rulesView(game.campaign).rulings.common.join()).toContain('Each day in care counts as 3.');
  game.play({ type: 'changeRules', rules: 'middle-sea' }, hurt);
  const daysLeft = () => game.see().wounds.map((one) => one.daysLeft);
  expect(daysLeft()).toEqual([4, 6]);
  game.play(days(2), on('setCare', { care: false }));
  expect(daysLeft()).toEqual([6, 8]);
});

test('a fight ends by itself after the hours given', () => {
  const game = gameWith({ fightEndsAfterHours: 3 });
  game.play(on('hit', { damage: 1 }), pass({ hours: 2 }));
  expect(game.life().now.fight).not.toBeNull();
  game.play(pass({ hours: 1 }));
  expect(game.life().now.fight).toBeNull();
});

test('saves roll the dice given, and wounds scar from the grade given', () => {
  const game = gameWith({ saveDice: '3d6', scarsFrom: 'light' });
  game.play(wound('light', 'head', 'burn', { infection: 18 }));
  expect(game.life().happenings.at(-1).dice).toContainEqual(
    expect.objectContaining({ name: 'infection', dice: '3d6' }),
  );
  game.play(days(10));
  expect(game.see().scars).toHaveLength(1);
});

test('what a command leaves unsaid comes from the rules', () => {
  const illness = { incubationDays: 3, bedriddenCap: 0.1, weeklyLoss: 2 };
  const general = { raisedHp: 4, unstatedScore: 14, projectsNeedingFit: ['research'], illness };
  const game = gameWith(general, 'plain', { con: undefined, dex: undefined });
  game.play(on('kill', { reason: 'A fall' }), on('revive'), on('startProject', { kind: 'research', days: 2 }));
  game.play(on('infect', { severity: 'severe', days: 9, incubating: true }));
  expect(game.life().now).toMatchObject({
    hp: 4,
    sheet: { con: 14, dex: 14 },
    projects: [{ needsFit: true }],
    afflictions: [{ due: game.at('4 January 2001'), stages: [{}, { hpShare: 0.1, weeklyLoss: 2 }] }],
  });
});

test('an empty list of projects survives being saved as a file', () => {
  const ruleset = ownRules('general: { projectsNeedingFit: [] }', 'plain');
  expect(rulesIn(rulesetYaml({ ruleset, options: {} })).general).toEqual(ruleset.general);
});
