import { describe, expect, test } from 'vitest';
import { cure, days, enrol, on, pass, wound } from '../commands/testing/commands';
import { Game, gameAfter } from '../commands/testing/game';
import { builtInRuleset } from '../rules/load';

const under =
  (rules: string, options = {}) =>
  (...commands) =>
    gameAfter(commands, { rules, options });
const roll = (table: number, rolls = {}, fields = {}) => on('hit', { rolls: { table, ...rolls }, ...fields });

describe('trollsmyth', () => {
  const after = under('trollsmyth');

  test('a break in a lost arm’s hand falls on the ribs, and rib penalties do not stack', () => {
    const game = after(
      enrol(),
      roll(4, { limb: 3 }),
      on('treat'),
      roll(5, { boneSite: 3, side: 1 }),
      roll(5, { boneSite: 4 }),
    );
    expect(game.see()).toMatchObject({
      lost: ['right-arm'],
      wounds: [{ location: 'body' }, { location: 'body' }],
      penalties: { allRolls: -2 },
    });
  });

  test('the GM may choose the bone', () => {
    expect(after(enrol(), roll(6, {}, { location: 'left-hand' })).see().penalties.attack).toBe(-1);
  });

  test('activity breaks a night’s rest', () => {
    const set = (activity) => on('setActivity', { activity });
    const game = after(
      enrol(),
      roll(11),
      { type: 'endCombat' },
      pass({ hours: 5 }),
      set('active'),
      pass({ hours: 9 }),
      set('resting'),
      pass({ hours: 7 }),
    );
    expect(game.see().hp).toBe(0);
    game.play(pass({ hours: 1 }));
    expect(game.see().hp).toBe(30);
  });

  test('adrenaline ends in collapse even when the fight ends by itself', () => {
    const game = after(enrol({ level: 4 }), roll(12, { adrenaline: 7 }), pass({ hours: 1, rolls: { faint: 5 } }));
    expect(game.see()).toMatchObject({ hp: 0, conditions: ['unconscious'] });
  });

  test.each([
    [{ conBonus: true }, [enrol({ con: 18 }), roll(7)], { conditions: ['knocked-down'] }],
    [{ cumulativePenalty: true }, [enrol(), roll(11), roll(11)], { conditions: ['knocked-down'] }],
    [{ massiveDamage: true }, [enrol(), roll(2, {}, { damage: 31 })], { alive: false }],
    [{ patientHitDie: true }, [enrol(), roll(11), cure('serious', undefined, { rolls: { cure: 16 } })], { hp: 18 }],
    [
      { magicSpeedsBones: true },
      [enrol(), roll(5, { bone: 2 }), days(1), cure('light', [1])],
      { wounds: [{ daysLeft: 11 }] },
    ],
    [
      { slowRecovery: true },
      [enrol(), roll(11), { type: 'endCombat' }, days(2, { rolls: { recovery: 3 } })],
      { hp: 6 },
    ],
  ])('with %o', (options, commands, expected) => {
    expect(under('trollsmyth', options)(...commands).see()).toMatchObject(expected);
  });
});

test('fisher asks the GM what a crushed limb costs for good', () => {
  const game = under('fisher')(enrol(), roll(8, { limb: 3 }));
  const [{ key }] = game.life().now.questions;
  game.play(
    on('addCondition', { name: 'a stiff arm', penalties: { attack: -1 }, answers: key }),
    pass({ until: 'fit' }),
  );
  expect(game.life().now.questions).toEqual([]);
  expect(game.see()).toMatchObject({ fit: true, conditions: ['a stiff arm'], penalties: { attack: -1 } });
});

describe('harman', () => {
  const after = under('harman');

  test('an armoured body bleeds and loses nothing; a failed tourniquet is recorded and can be tried again', () => {
    const game = after(
      enrol({ armoured: true }),
      roll(4, { location: 3, deathSave: 1 }),
      on('treat', { rolls: { treatSave: 2 } }),
    );
    expect(game.see()).toMatchObject({ lost: [], conditions: ['bleeding', 'unconscious'] });
    game.play(on('treat', { rolls: { treatSave: 12, bone: 4 } }));
    expect(game.see()).toMatchObject({ conditions: [], wounds: [{ daysLeft: 28 }] });
  });

  test('only a wish lifts a fatal wound', () => {
    const game = after(enrol(), roll(3));
    expect(game.send(cure('serious', [1])).error.code).toBe('no-effect');
    game.play(on('cast', { spell: 'wish' }));
    expect(game.see()).toMatchObject({ diesIn: null, wounds: [] });
  });
});

test('plain rolls nothing, and takes wounds and illness by hand', () => {
  const game = under('plain')(enrol(), on('hit', { damage: 99 }));
  expect(game.send(on('inflict', { location: 'head' })).error).toMatchObject({ code: 'invalid', field: 'days' });
  game.play(
    on('inflict', { location: 'left-leg', brokenBone: true, weeks: 5 }),
    on('infect', { severity: 'severe', days: 4 }),
    days(1),
  );
  expect(game.see()).toMatchObject({
    hp: 15,
    unusable: ['left-leg'],
    wounds: [{ daysLeft: 34 }],
    infections: [{ daysLeft: 3 }],
  });
  expect(game.life().happenings.flatMap(({ dice }) => dice ?? [])).toEqual([]);
});

test('an open wound finishes under the rules that it began with', () => {
  const game = under('middle-sea')(enrol(), wound('serious', 'body', 'burn', { healSerious: 6 }), {
    type: 'changeRules',
    rules: 'fisher',
  });
  game.play(cure('light', [1]), days(3, { rolls: { healLight: 5 } }), roll(3));
  expect(game.see()).toMatchObject({ maxHp: 30, conditions: ['stunned'], wounds: [{ grade: 'light', daysLeft: 5 }] });
});

describe('the GM’s word', () => {
  const after = under('middle-sea');

  test('a half-healed bone, a new due date and a closed wound', () => {
    const game = after(
      enrol(),
      on('inflict', { location: 'left-leg', brokenBone: true, weeks: 5, reason: 'from before' }),
    );
    expect(game.see()).toMatchObject({
      hp: 25,
      conditions: ['crawling'],
      wounds: [{ grade: 'serious', daysLeft: 35 }],
    });
    game.play(on('setDue', { wound: 1, on: '9 January' }));
    expect(game.see().wounds[0].daysLeft).toBe(8);
    game.play(on('closeWound', { wound: 1 }));
    expect(game.see()).toMatchObject({ wounds: [], scars: [{ wound: 1 }] });
    expect(game.story('Ann', 'players').join()).not.toContain('from before');
  });

  test('kill and revive', () => {
    const game = after(enrol(), on('kill', { reason: 'a curse' }));
    expect(game.story().at(-1)).toContain('Ann dies of a curse.');
    game.play(on('revive', { hp: 5 }));
    expect(game.see()).toMatchObject({ alive: true, hp: 5 });
  });
});

test('a class that other rules lack keeps its numbers, and follows its own tables again on the way back', () => {
  const game = under('middle-sea')(
    { type: 'addCharacter', name: 'Ann', class: 'paladin' },
    { type: 'changeRules', rules: 'fisher' },
  );
  expect(game.life().now.sheet).toMatchObject({ hitDie: 10, saves: { death: 12 }, immuneToDisease: true });
  game.play({ type: 'changeRules', rules: 'middle-sea' }, on('editCharacter', { level: 5 }));
  expect(game.life().now.sheet.saves.death).toBe(9);
});

test('a hit with no damage given is never a massive blow', () => {
  const { options } = builtInRuleset('trollsmyth');
  const massive = Object.keys(options).find((name) => 'table.massiveDice' in options[name].sets);
  const game = new Game({ rules: 'trollsmyth', options: { [massive]: true } });
  game.play(enrol(), on('hit', { rolls: { table: 9 } }));
  expect(game.life().happenings.at(-1).dice[0].dice).toBe('2d6');
});
