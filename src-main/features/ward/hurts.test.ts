import { expect, test } from 'vitest';
import { days, on, pass } from '../../commands/testing/commands';
import { gameAfter } from '../../commands/testing/game';
import { statusText } from '../../hosts/cli/io/status-text';
import { fightOf } from '../fight/fight-view';
import { deathClocksOf } from './due';
import { wardOf } from './ward';

const party = (...commands) =>
  gameAfter([...['Ann', 'Bob', 'Cid'].map((name) => ({ type: 'addCharacter', name, maxHp: 20 })), ...commands], {
    rules: 'plain',
  });

const ward = (game, audience = 'gm') => wardOf(game.campaign, audience);
const names = (people) => people.map(({ name }) => name);
const ROT = { name: 'grave rot', kind: 'disease', length: { days: 14 }, ends: 'death' };

test('an affliction shows its course and its dice, to the GM alone', () => {
  const game = party(on('afflict', { name: 'lycanthropy', rolls: { course: 9 } }), days(1));
  expect(ward(game).hurt[0].ailments).toMatchObject([
    { left: '3 days', served: 0.25, secret: true, note: 'Then signs for 5 days, then for good' },
  ]);
  expect(ward(game).hurt[0].ailments[0].working[0].text).toContain('2d12 (9, typed)');
  expect(ward(game, 'players').hurt).toEqual([]);
  game.play(days(3));
  expect(ward(game).hurt[0].ailments[0].note).toBe('Then for good; players do not know its name or its end');
  expect(ward(game, 'players').hurt[0].ailments).toMatchObject([
    { name: 'An unknown ailment', left: null, served: null, note: null, working: [] },
  ]);
});

test('players count down a death that they know of', () => {
  const game = party(on('afflict', { ...ROT, endKnown: true }), days(7));
  expect(ward(game, 'players').hurt[0].ailments).toMatchObject([{ left: '7 days', served: 0.5, note: 'Then death' }]);
  expect(ward(game, 'players').comingUp[0].text).toBe('Ann dies of grave rot');
  expect(deathClocksOf(game.campaign, 'players')[0].help.text).toMatch(/^Needs Cure Disease/);
});

test('at the last moment, players learn neither a name that was kept back nor its cure, and nothing of a secret', () => {
  const clocks = (kept) => deathClocksOf(party(on('afflict', { ...ROT, ...kept }), days(14)).campaign, 'players');
  expect(clocks({ nameKnown: false })).toMatchObject([
    { text: 'Ann dies of an unknown ailment this round', help: { text: 'A spell may help' } },
  ]);
  expect(clocks({ secret: true })).toEqual([]);
});

test.each([
  [{}, false],
  [{ nameKnown: false }, false],
  [{ secret: true }, true],
])('a death is marked as hidden for just as long as players are not told of it: %j', (kept, staysHidden) => {
  const game = party(on('afflict', { ...ROT, ...kept }), days(13), pass({ hours: 23 }));
  const marks = () =>
    [
      deathClocksOf(game.campaign, 'gm')[0],
      ward(game).comingUp[0],
      fightOf(game.campaign, 'gm').fighters[0].danger,
    ].map(({ secret }) => secret === true);
  expect(marks()).toEqual([true, true, true]);
  expect(deathClocksOf(game.campaign, 'players')).toEqual([]);
  game.send(days(1), 'players');
  expect(marks()).toEqual([staysHidden, staysHidden, staysHidden]);
  expect(deathClocksOf(game.campaign, 'players')).toHaveLength(staysHidden ? 0 : 1);
});

test.each([
  [{ nameKnown: false }, /grave rot|disease/i, false],
  [{ nameKnown: false, endKnown: true }, /grave rot|disease/i, false],
  [{ secret: true }, /grave rot|disease|ailment|Ann/, true],
])('time that runs into a death tells players nothing that was kept back: %j', (kept, untold, lives) => {
  const game = party(on('afflict', { ...ROT, ...kept }));
  for (const leave of [{}, { stopAtDeath: true }, {}, { allowDeaths: true }]) {
    const told = [game.send(days(20, leave), 'players'), deathClocksOf(game.campaign, 'players')];
    expect(JSON.stringify(told)).not.toMatch(untold);
  }
  expect(game.life().now.death === null).toBe(lives);
});

test('a secret condition is marked, and so is the total that it alters', () => {
  const condition = (name, secret) => on('addCondition', { name, secret, penalties: { attack: -1 } });
  const game = party(condition('lame'), condition('hexed', true));
  expect(ward(game).fit[0]).toMatchObject({ effects: ['lame'], secretEffects: ['hexed', '−2 attack'] });
  expect(ward(game, 'players').fit[0]).toMatchObject({ effects: ['lame', '−1 attack'], secretEffects: [] });
});

test('lasting injuries make no patient, and nor does being away', () => {
  const game = party(on('inflict', { location: 'head', lost: 'left-eye', old: true, effect: 'no depth of sight' }), {
    type: 'setAway',
    character: 'Bob',
    why: 'captive',
  });
  const { hurt, fit, away } = ward(game);
  expect([hurt, fit, away].map(names)).toEqual([[], ['Ann', 'Cid'], ['Bob']]);
  expect(fit[0]).toMatchObject({ effects: ['no left eye', 'no depth of sight'], canPlay: { answer: 'yes' } });
  expect(away[0].canPlay).toEqual({ answer: 'no', reasons: ['Away: captive'] });
  expect(statusText(game.campaign)).toContain('Ann: 20/20 hp\n  Lost: left eye\n  Lasting: no depth of sight');
  expect(statusText(game.campaign)).toContain('Bob: 20/20 hp\n  Away: captive\n  Can play: no');
});

test('a card tells of an open wound, and of care with its cost so far', () => {
  const care = on('setCare', { care: true, name: 'the hospital', dailyCost: 5 });
  expect(ward(party(on('inflict', { location: 'body', open: true }), care, days(7))).hurt[0]).toMatchObject({
    ailments: [{ left: 'stays open' }],
    care: 'in the care of the hospital, 35 gp so far',
    canPlay: { answer: 'hurt' },
  });
});

test('a henchman follows their employer', () => {
  const { fit } = ward(party({ type: 'editCharacter', character: 'Cid', employer: 'Ann' }));
  expect(fit.map(({ name, employer }) => [name, employer])).toEqual([
    ['Ann', null],
    ['Cid', 'Ann'],
    ['Bob', null],
  ]);
});
