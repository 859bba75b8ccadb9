import { describe, expect, test } from 'vitest';
import { cure, days, enrol, on, pass } from '../commands/testing/commands';
import { annUnder } from '../commands/testing/game';

const blow = (damage, rolls = {}) => on('hit', { damage, rolls });
const treat = (rolls = {}) => on('treat', { rolls });
const rounds = (count, rolls = {}) => pass({ rounds: count, rolls });

describe('adnd', () => {
  test('a later blow only adds to what is below 0, and kills at 10', () => {
    const game = annUnder('adnd', blow(31), rounds(2), blow(4));
    expect(game.see()).toMatchObject({ alive: true, below: 7, diesIn: 180 });
    game.play(blow(3));
    expect(game.see().alive).toBe(false);
  });

  test('a hit with no damage is 1 below', () => expect(annUnder('adnd', on('hit')).see().below).toBe(1));

  test('a cure’s points count from 0, and only Heal lifts the week in bed', () => {
    const game = annUnder('adnd', blow(33), cure('light', undefined, { rolls: { cure: 5 } }), days(1));
    expect(game.see()).toMatchObject({ hp: 5, below: 0, canPlay: 'no' });
    game.play(on('cast', { spell: 'heal' }));
    expect(game.see().afflictions).toEqual([]);
  });

  test('a potion stops the sinking, as a cure does', () => {
    const game = annUnder('adnd', blow(32), rounds(5), on('adjustHp', { amount: 3 }));
    expect(game.see()).toMatchObject({ hp: 3, diesIn: null, scars: [{}] });
  });

  test('a standing order stops the sinking at once', () => {
    const order = [enrol({ name: 'Bo' }), on('giveOrder', { character: 'Bo', spell: 'cure-light-wounds', perDay: 1 })];
    expect(annUnder('adnd', ...order, blow(31), pass({ hours: 1 })).see()).toMatchObject({ alive: true, scars: [] });
  });
});

describe('acks', () => {
  const timeAdded = (game) =>
    game.life().happenings.findLast(({ dice }) => dice?.[0].name === 'table').dice[0].plus.time;

  test.each([
    [{ rounds: 1 }, 2],
    [{ rounds: 2 }, -3],
    [{ turns: 1 }, -3],
    [{ hours: 1 }, -5],
    [{ hours: 23 }, -8],
  ])('treated after %j is %i', (span, added) => {
    expect(timeAdded(annUnder('acks', blow(31), pass(span), treat({ table: 20 })))).toBe(added);
  });

  test('is rolled at −10 when a day has passed, and time can stop short of the death', () => {
    expect(timeAdded(annUnder('acks', blow(31), days(1, { rolls: { table: 20 } })))).toBe(-10);
    const game = annUnder('acks', blow(31), days(2, { rolls: { table: 1 }, stopAtDeath: true }));
    expect(game.life().now).toMatchObject({ death: null, down: {} });
  });

  test('bed rest counts only while resting', () => {
    const activity = (name) => on('setActivity', { activity: name });
    const game = annUnder(
      'acks',
      blow(30),
      treat({ table: 10, lasting: 6 }),
      days(2),
      activity('active'),
      days(30),
      activity('resting'),
    );
    expect(game.see()).toMatchObject({ hp: 1, afflictions: [{ name: 'bed rest', daysLeft: 5 }] });
    game.play(cure('light'));
    expect(game.see().afflictions[0].daysLeft).toBe(1);
  });

  test('both arms are one scar, and a broken neck calls for a save each month', () => {
    const saved = (lasting) => annUnder('acks', blow(31), treat({ table: 1, lasting }), cure('serious'));
    expect(saved(3).see()).toMatchObject({ lost: ['right-arm', 'left-arm'], scars: [{}] });
    const game = saved(1);
    game.play(days(31, { rolls: { deathSave: 20 } }));
    expect(game.send(days(30, { rolls: { deathSave: 1 } })).error.code).toBe('would-die');
  });

  test('a standing order tends them at once, and still asks before that roll kills', () => {
    const order = [enrol({ name: 'Bo' }), on('giveOrder', { character: 'Bo', spell: 'cure-light-wounds', perDay: 1 })];
    expect(timeAdded(annUnder('acks', ...order, blow(31), days(2, { rolls: { table: 20 } })))).toBe(2);
    expect(annUnder('acks', ...order, blow(50)).send(days(2, { rolls: { table: 1 } })).error.code).toBe('would-die');
  });

  test('a secret loss of Constitution keeps the roll’s working from players', () => {
    const cursed = on('afflict', { name: 'blight', kind: 'curse', secret: true, penalties: { constitution: -7 } });
    const game = annUnder('acks', cursed, blow(31), treat({ table: 20 }));
    expect(game.life().happenings.at(-1).dice[0]).toMatchObject({ plus: { Con: -3 }, secret: true });
  });

  test('a neck that is restored no longer says that it paralyses', () => {
    const game = annUnder(
      'acks',
      blow(31),
      treat({ table: 1, lasting: 1 }),
      cure('serious'),
      on('cast', { spell: 'restore-life-and-limb' }),
    );
    expect(game.see().scars).toMatchObject([{ effect: null }]);
  });

  test('a potion brings on the table', () => {
    const game = annUnder('acks', blow(31), on('adjustHp', { amount: 9, rolls: { table: 10, lasting: 3, side: 1 } }));
    expect(game.see()).toMatchObject({ hp: 8, lost: ['right-hand'], canPlay: 'no' });
  });

  test('binding does nothing for someone who must be healed', () => {
    expect(annUnder('acks', blow(31), treat({ table: 10 })).send(treat()).error.code).toBe('no-effect');
  });
});

describe('glog', () => {
  test('a second blow adds its fatal wounds to the first clock, and counts the first wound twice', () => {
    const lucky = { location: 3, save: 1 };
    const game = annUnder(
      'glog',
      blow(31, { table: 10, ...lucky }),
      rounds(1, { rally: 6 }),
      blow(2, { table: 12, ...lucky }),
    );
    expect(game.life().now.dying.fatalWounds).toBe(4);
    expect(game.see()).toMatchObject({ diesIn: 20, wounds: [{ daysLeft: 11 }, { daysLeft: 17 }] });
  });

  test('a limb that is saved needs a second save to keep its fingers', () => {
    const game = annUnder('glog', blow(31, { table: 10, location: 1, side: 2, save: [12, 13] }));
    expect(game.see()).toMatchObject({ lost: [], missing: { 'left-fingers': 1 }, scars: [{}] });
  });

  test('a wish lifts fatal wounds', () => {
    expect(
      annUnder('glog', blow(40, { table: 12, location: 1, save: 20 }), on('cast', { spell: 'wish' })).see().diesIn,
    ).toBeNull();
  });

  test('a penalty to all rolls makes a save under harder', () => {
    const cursed = on('addCondition', { name: 'cursed', penalties: { allRolls: -1 } });
    expect(annUnder('glog', cursed, blow(31, { table: 10, location: 2, side: 1, save: 12 })).see().lost).toEqual([
      'right-leg',
    ]);
  });
});
