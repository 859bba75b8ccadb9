import { describe, expect, test } from 'vitest';
import { days, enrol, on, wound } from '../commands/testing/commands';
import { annUnder, Game, gameAfter } from '../commands/testing/game';
import { ownRules } from '../rules/testing/own-rules';

const inflict = (location, fields = {}) => on('inflict', { location, ...fields });
const adjust = (ability, amount, fields = {}) => on('adjustAbility', { ability, amount, ...fields });
const wish = (part) => on('cast', { spell: 'wish', part });

const after = (rules, ...commands) => gameAfter([enrol({ str: 15 }), ...commands], { rules });

describe('a lasting effect', () => {
  const LIMP = inflict('left-leg', { days: 5, effect: 'a limp', penalties: { movement: -3 } });

  test('counts once, from the blow and for good', () => {
    const game = after('plain', LIMP);
    expect(game.see().penalties.movement).toBe(-3);
    game.play(days(5));
    expect(game.see()).toMatchObject({ canPlay: 'yes', penalties: { movement: -3 }, scars: [{ effect: 'a limp' }] });
  });

  test('is not made by penalties alone', () => {
    expect(after('plain', { ...LIMP, effect: undefined }, days(5)).see()).toMatchObject({
      penalties: { movement: 0 },
      scars: [],
    });
  });

  test('goes when its part is restored', () => {
    const game = after(
      'plain',
      inflict('head', { lost: 'left-eye', effect: 'poor aim', penalties: { attack: -2 }, days: 9 }),
    );
    expect(game.see().penalties.attack).toBe(-2);
    game.play(wish());
    expect(game.see()).toMatchObject({ lost: [], wounds: [], penalties: { attack: 0 }, scars: [{ effect: null }] });
  });
});

describe('parts', () => {
  const EYELESS = ['left-eye', 'right-eye'].map((lost) => inflict('head', { lost, old: true }));

  test('sight goes with both eyes, and comes back with either', () => {
    expect(after('plain', ...EYELESS).see()).toMatchObject({ hp: 30, lost: ['left-eye', 'right-eye', 'sight'] });
    expect(after('plain', ...EYELESS, wish('right-eye')).see()).toMatchObject({ lost: ['left-eye'], conditions: [] });
    expect(after('plain', ...EYELESS, wish('sight')).see().lost).toEqual([]);
  });

  test('a restored hand has all its fingers', () => {
    const losses = [{ lost: 'left-fingers', count: 2 }, { lost: 'left-hand' }].map((loss) =>
      inflict('left-hand', loss),
    );
    expect(after('plain', ...losses, wish('left-hand')).see()).toMatchObject({ lost: [], missing: {} });
  });

  test.each([
    [{ location: 'left-hand', lost: 'left-fingers', count: 4 }, 'count'],
    [{ location: 'head', lost: 'nose', count: 2 }, 'count'],
    [{ location: 'body', lost: 'left-eye' }, 'location'],
    [{ location: 'right-leg', lost: 'right-toes' }, 'lost'],
    [{ location: 'head', lost: 'nose', scar: false }, 'scar'],
    [{ location: 'head', open: true, days: 3 }, 'open'],
    [{ location: 'head', old: true, bleedRounds: 3 }, 'old'],
  ])('%j is refused', (fields, field) => {
    const game = after(
      'plain',
      inflict('left-hand', { lost: 'left-fingers', count: 2 }),
      inflict('right-leg', { lost: 'right-foot' }),
    );
    expect(game.send(on('inflict', fields)).error).toMatchObject({ code: 'invalid', field });
  });
});

test('an open wound outlasts its bleeding, a death and any time', () => {
  const game = after(
    'middle-sea',
    inflict('body', { open: true, bleedRounds: 3 }),
    on('treat'),
    on('kill'),
    on('revive'),
    days(400),
  );
  expect(game.see().wounds).toMatchObject([{ bleeding: false, daysLeft: null }]);
});

describe('a loss', () => {
  test('of levels takes hit points and saves with it, and a timed one gives them back', () => {
    const game = new Game({ rules: 'plain' });
    game.play(
      { type: 'addCharacter', name: 'Ann', class: 'fighter', level: 4, maxHp: 20 },
      adjust('level', -1, { days: 2 }),
    );
    expect(game.life().now).toMatchObject({ hp: 15, sheet: { level: 3, maxHp: 15, saves: { death: 12 } } });
    game.play(on('editCharacter', { player: 'Sam' }), adjust('level', -2), days(2));
    expect(game.life().now).toMatchObject({ given: { level: 2 }, sheet: { level: 2, maxHp: 10 }, adjustments: [] });
  });

  test('of the last level leaves them alive at level 0, with the hit points of level 1', () => {
    const game = new Game({ rules: 'plain' });
    game.play({ type: 'addCharacter', name: 'Ann', class: 'fighter', maxHp: 7 }, adjust('level', -1));
    expect(game.life().now).toMatchObject({ death: null, hp: 7, sheet: { level: 0, maxHp: 7 } });
  });

  test('of Constitution alters the roll that uses it', () => {
    const severityPlus = (game) =>
      game
        .life()
        .happenings.at(-1)
        .dice.find(({ name }) => name === 'severity').plus.Con;
    const cut = wound('light', 'body', 'cutting', { infection: 1 });
    expect(severityPlus(after('middle-sea', cut))).toBe(-1);
    expect(severityPlus(after('middle-sea', adjust('con', -6), cut))).toBe(1);
  });

  test.each([
    ['str', -16],
    ['str', 0],
    ['level', -4],
    ['maxHp', -30],
    ['maxHp', 9999],
  ])('of %s by %i is refused', (ability, amount) => {
    expect(after('plain').send(adjust(ability, amount)).error).toMatchObject({ code: 'invalid', field: 'amount' });
  });
});

test('care goes at its own pace, and says what it cost', () => {
  const hospital = on('setCare', { care: true, name: 'the hospital', pace: 3, dailyCost: 5 });
  const game = after('plain', inflict('body', { days: 12 }), hospital, days(2), on('setCare', { care: false }));
  expect(game.see().wounds[0].daysLeft).toBe(6);
  expect(game.story().at(-1)).toContain('cost 10 gp');
});

test('a captive’s clock runs, but their work stops and no standing order reaches them', () => {
  const order = [enrol({ name: 'Bo' }), on('giveOrder', { character: 'Bo', spell: 'cure-disease', perDay: 1 })];
  const taken = [
    on('startProject', { kind: 'research', days: 3 }),
    on('afflict', { name: 'mummy rot' }),
    on('setAway', { why: 'captive' }),
  ];
  const game = after('plain', inflict('body', { days: 2 }), ...order, ...taken, days(5));
  expect(game.see()).toMatchObject({ canPlay: 'no', wounds: [], afflictions: [{}], projects: [{ paused: true }] });
});

test('a fatal wound keeps someone from play, though its table names no condition', () => {
  const row = '{ name: Gutted, effects: [{ do: wound, effects: [{ do: fatal, for: { dice: 3, unit: days } }] }] }';
  const game = annUnder(ownRules(`table: { when: at-zero, dice: 1d6, rows: [${row}] }`), on('hit'));
  expect(game.see().canPlay).toBe('no');
});
