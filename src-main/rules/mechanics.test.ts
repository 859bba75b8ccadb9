import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cure, days, on, pass } from '../commands/testing/commands';
import { annUnder } from '../commands/testing/game';
import { refusalOf, rulesIn } from './testing/own-rules';

// Mechanics from other GMs' tables, written as house rules and played. Those that the manual shows are read from it.

const examplesIn = (page) =>
  [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
const example = (page, part) => examplesIn(page).find((text) => text.includes(part));

const playing = (text, ...commands) => annUnder(rulesIn(text), ...commands);

describe('death below 0, and a d4 at exactly 0', () => {
  const struck = (damage, rolls = {}) => playing(example('rules-language', 'knife-edge'), on('hit', { damage, rolls }));

  test('a point past 0 kills, a point short does nothing, and a 4 kills', () => {
    expect([struck(31), struck(29), struck(30, { table: 4 })].map((game) => game.see().alive)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('out for d4 rounds, and waking with d4 hit points', () => {
    const game = struck(30, { table: 1, knockout: 3 });
    game.play(pass({ rounds: 2 }));
    expect(game.see()).toMatchObject({ hp: 0, conditions: ['unconscious'] });
    game.play(pass({ rounds: 1, rolls: { waking: 4 } }));
    expect(game.see()).toMatchObject({ hp: 4, conditions: [] });
  });

  test('a limb or an eye', () => {
    expect(struck(30, { table: 2, loss: 1, limb: 2, side: 2 }).see().lost).toEqual(['left-leg']);
    expect(struck(30, { table: 2, loss: 2, side: 1 }).see().lost).toEqual(['right-eye']);
  });

  test('dead in d2 hours unless treated', () => {
    const game = struck(30, { table: 3, fatal: 2 });
    expect(game.see().diesIn).toBe(7200);
    expect(game.send(pass({ hours: 3 })).error.code).toBe('would-die');
    game.play(pass({ hours: 1 }), on('treat'), days(1));
    expect(game.see()).toMatchObject({ alive: true, diesIn: null });
  });
});

describe('a d66 table for each weapon', () => {
  const row = (upTo, name, deadline, healing) => `
      - ${upTo ? `upTo: ${upTo}\n        ` : ''}name: ${name}
        effects:
          - do: wound
            name: ${name}
            effects:
              - { do: bleed, for: { roll: deadline, dice: 1d6, unit: ${deadline} } }
              - { do: heals, for: { roll: mending, dice: ${healing}, unit: days } }`;
  const table = (weapon, slight, grave) => `
  ${weapon}:
    when: at-zero
    weapons: [${weapon}]
    dice: d66
    rows:${row(36, slight, 'days', '2d6')}${row(0, grave, 'turns', '4d6')}`;
  const RULES = `extends: plain\nname: d66\ntables:${table('cutting', 'gash', 'open artery')}${table('crushing', 'bruised gut', 'burst spleen')}`;
  const blow = (damageType, table) => on('hit', { damageType, rolls: { table, deadline: 2, mending: 12 } });

  test.each([
    ['cutting', 36, 'gash', 2 * 86_400],
    ['cutting', 41, 'open artery', 1200],
    ['crushing', 11, 'bruised gut', 2 * 86_400],
    ['crushing', 66, 'burst spleen', 1200],
  ])('%s %i is a %s, with its deadline', (weapon, total, name, diesIn) => {
    expect(playing(RULES, blow(weapon, total)).see()).toMatchObject({
      diesIn,
      wounds: [{ name: expect.stringContaining(name), daysLeft: 12 }],
    });
  });

  test('needs the weapon, and a total that a d66 can show', () => {
    const game = playing(RULES);
    expect(game.send(blow(undefined, 11)).error.field).toBe('damageType');
    expect(game.send(blow('cutting', 37)).error.field).toBe('rolls.table');
  });

  test('care halves the time to heal', () => {
    const game = playing(RULES, blow('cutting', 41), on('treat'), on('setCare', { care: true }), days(5));
    expect(game.see().wounds).toHaveLength(1);
    game.play(days(1));
    expect(game.see().wounds).toEqual([]);
  });
});

test.each([
  [11, 9],
  [12, 10],
])('a break takes 40+1d10 days, and then a save of %i leaves Dexterity %i for good', (setting, dex) => {
  const fall = on('hit', { table: 'fall', damage: 3, rolls: { table: 1, side: 1, bone: 5 } });
  const game = playing(example('rules-language', 'hard-landings'), fall, days(44));
  expect(game.see()).toMatchObject({ abilities: { dex: 10 }, wounds: [{ brokenBone: true, daysLeft: 1 }] });
  game.play(days(1, { rolls: { setting } }), days(400));
  expect(game.see()).toMatchObject({ abilities: { dex }, wounds: [] });
});

describe('a festering wound', () => {
  const row = '{ name: Festering, effects: [{ do: afflict, name: festering wound }] }';
  const RULES = `extends: plain\nname: rot\ntable: { when: at-zero, dice: 1d6, rows: [${row}] }\n${example('rules-language', 'festering')}`;

  test('takes 1 from maximum hit points each day until it is cured', () => {
    const game = playing(RULES, on('hit'), cure('light'), days(5));
    expect(game.see().maxHp).toBe(25);
    game.play(on('cast', { spell: 'cure-disease' }), days(10));
    expect(game.see()).toMatchObject({ maxHp: 25, hp: 25, fit: true });
  });

  test('asks before it takes the last', () => {
    expect(playing(RULES, on('hit')).send(days(40)).error.code).toBe('would-die');
  });
});

test.each(['house-rules', 'rules-language'])('every example in docs/%s.md loads', (page) => {
  expect(examplesIn(page)).not.toEqual([]);
  for (const text of examplesIn(page))
    expect(refusalOf(text.startsWith('extends') ? text : `extends: plain\nname: x\n${text}`)).toBeUndefined();
});
