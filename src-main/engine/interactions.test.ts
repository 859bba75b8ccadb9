import { describe, expect, test } from 'vitest';
import { cure, days, enrol, on, pass, wound } from '../commands/testing/commands';
import { after, annUnder } from '../commands/testing/game';
import { ownRules } from '../rules/testing/own-rules';

// Where two rules meet.

const BROKEN_LEG = wound('serious', 'right-leg', 'crushing', { bone: 3 });
const LOST_LEG = [wound('critical', 'left-leg', 'cutting', { sever: 1 }), on('treat'), days(100)];
const TERMINAL = on('infect', { severity: 'terminal', incubating: true, days: 7 });
const BLEEDING = wound('serious', 'left-leg', 'cutting', { bleed: 5 });

test('a spell halves the whole stage, of which days in care have served double', () => {
  const game = after(enrol(), BROKEN_LEG, on('setCare', { care: true }), days(10), cure('light', [1]));
  expect(game.see().wounds[0].daysLeft).toBe((84 / 2 - 20) / 2);
});

describe('a lost leg', () => {
  test('is regenerated through its wound, closed or not, and the peg is put by', () => {
    const game = after(enrol(), ...LOST_LEG, on('fitAid', { aid: 'peg-leg' }));
    game.play(on('cast', { spell: 'regenerate', wounds: [1] }));
    expect(game.life().now).toMatchObject({ lost: [], aid: null });
  });

  test('on a peg is no help when the other breaks, but a crutch is', () => {
    const game = after(enrol(), ...LOST_LEG, on('fitAid', { aid: 'peg-leg' }), BROKEN_LEG);
    expect(game.see().conditions).toEqual(['crawling']);
    game.play(on('fitAid', { aid: 'crutch' }));
    expect(game.see().conditions).toEqual([]);
  });
});

test('a condition that the rules know acts as theirs, however it is typed', () => {
  const game = after(enrol(), on('addCondition', { name: 'Incapacitated' }));
  expect(game.see()).toMatchObject({ fit: false, conditions: ['incapacitated', 'crawling'] });
  game.play(on('removeCondition', { name: 'INCAPACITATED' }));
  expect(game.see().fit).toBe(true);
});

describe('nobody dies unasked', () => {
  test('of what they would have lived to die of, had they been bound', () => {
    const game = after(enrol(), BLEEDING, TERMINAL, pass({ days: 30, allowDeaths: true }));
    const bound = on('treat', { at: '1 January 2001 00:01' });
    expect(game.send(bound).error).toMatchObject({ code: 'would-die', deaths: [{ cause: 'infection' }] });
    expect(game.send(on('setCare', { care: true, at: '1 January 2001 00:01' })).ok).toBe(true);
  });

  test('of a hidden illness, behind a death that the players are told of', () => {
    const game = after(enrol(), enrol({ name: 'Bo' }), BLEEDING, { ...TERMINAL, character: 'Bo' });
    expect(game.send(days(1), 'players').error.deaths).toMatchObject([{ name: 'Ann' }]);
    expect(game.send(days(30), 'players').error.deaths).toMatchObject([{ name: 'Ann' }]);
  });

  test('of a house rule that kills as a fight ends', () => {
    const game = annUnder(ownRules('fightEnd: [{ do: die, cause: a broken heart }]'), on('hit', { damage: 1 }));
    expect(game.send(days(1)).error.code).toBe('would-die');
    game.play(pass({ days: 1, allowDeaths: true }));
    expect(game.see()).toMatchObject({ alive: false, date: { day: 2 } });
  });
});

test.each([
  on('cast', { spell: 'cure-disease' }),
  on('cast', { spell: 'heal' }),
  on('endInfection', { infection: 1 }),
  on('setDue', { infection: 1, on: '5 January 2001' }),
])('players get the same answer to $type $spell whether or not an infection hides', (command) => {
  const [well, infected] = [after(enrol()), after(enrol(), TERMINAL)];
  expect(infected.send(command, 'players')).toEqual(well.send(command, 'players'));
  expect(infected.send(command).ok).toBe(true);
});

test.each([{ dryRun: true }, { id: 'once' }])('%j inside a batch is refused, not ignored', (field) => {
  const game = after(enrol());
  expect(game.send({ type: 'batch', commands: [on('hit', { damage: 1, ...field })] }).error.code).toBe('invalid');
  expect(game.see().hp).toBe(30);
});

test('a fight cannot end on a date that has not come', () => {
  expect(after(enrol()).send({ type: 'endCombat', at: '2 January 2001' }).error.code).toBe('invalid');
});

describe('a back-dated move', () => {
  const split = [enrol({ party: 'Town' }), enrol({ name: 'Bo', party: 'Riders' }), BROKEN_LEG];
  const order = on('giveOrder', { character: 'Bo', spell: 'cure-light-wounds', perDay: 1 });
  const move = (party, at?) => on('moveCharacter', { party, at });

  test('gives the history of one entered on time, with the new party’s spells', () => {
    const late = after(...split, order, days(2), days(3), pass({ days: 4, party: 'Riders' }));
    late.play(move('Riders', '3 January 2001'));
    const onTime = after(...split, order, days(2), move('Riders'), days(7));
    expect(late.see()).toEqual(onTime.see());
    expect(late.story()).toEqual(onTime.story());
    expect(late.story().join()).toContain('Bo casts');
  });

  test('takes nobody backwards', () => {
    const game = after(...split, pass({ days: 5, party: 'Town' }));
    for (const party of ['Riders', null]) expect(game.send(move(party, '3 January 2001')).error.code).toBe('invalid');
  });
});
