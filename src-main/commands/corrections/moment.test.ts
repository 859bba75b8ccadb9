import { expect, test } from 'vitest';
import { whenOf } from '../../features/campaign/when';
import { placeOf } from '../../model/journal';
import { Draft } from '../draft/draft';
import { days, enrol, fever, hours, inflicted } from '../testing/commands';
import { gameAfter } from '../testing/game';

const START = { type: 'startNight' };
const END = { type: 'endNight' };
const graze = (at?, character = 'Ann') => ({ type: 'adjustHp', character, amount: -1, at });
const grazes = (game, name = 'Ann') => game.life(name).happenings.filter(({ act }) => act?.type === 'adjustHp');
const preview = (game, date, audience = 'gm') =>
  whenOf(new Draft(game.campaign, game.now, audience), { date, character: 'Ann' });
const hurt = inflicted('light', { days: 9 });

test.each([
  ['at the start of that day’s game night', [hours(19), START, hours(3), END], '19:00', 1],
  ['after their last entry in it', [hours(19), START, hours(1), hurt, hours(2), END, hours(1), hurt], '20:00', 1],
  ['in it, though no time has passed since', [hours(19), START, hurt, END], '19:00', 1],
  ['in the later of two', [START, hours(2), END, hours(5), START, END], '07:00', 2],
  ['after their last entry that day', [hours(9), hurt, hours(10), hurt, days(1), hurt], '19:00', null],
  ['at midnight on a blank day', [days(2)], '00:00', null],
])('a date with no hour falls %s', (_, commands, time, night) => {
  const game = gameAfter([enrol(), ...commands]);
  const at = game.at(`1 January 2001 ${time}`);
  expect(preview(game, '1 January')).toMatchObject({ at, night });
  game.play(graze('1 January'));
  const [entered] = grazes(game);
  expect(entered.at).toBe(at);
  const holding = game.campaign.nights.find(
    (one) => one.firstEntry <= placeOf(entered) && placeOf(entered) < one.lastEntry,
  );
  expect(holding?.number ?? null).toBe(night);
});

test.each([
  ['1 January 00:00', '1 January 2001 00:00'],
  ['1 January midnight', '1 January 2001 00:00'],
  ['-1 day', '1 January 2001 19:00'],
  ['a day ago', '1 January 2001 19:00'],
  ['-24 hours', '1 January 2001 01:00'],
  ['yesterday', '1 January 2001 19:00'],
  ['now', '2 January 2001 01:00'],
])('%s means %s', (typed, meant) => {
  const game = gameAfter([enrol(), hours(19), hurt, hours(6)]);
  expect(preview(game, typed).at).toBe(game.at(meant));
});

test('another party’s night, or one that ran up to midnight, sets no hour', () => {
  const game = gameAfter([enrol(), enrol({ name: 'Bo', party: 'Riders' }), START, days(1), END, hours(3), hurt]);
  game.play(hours(4), { ...START, party: 'Riders' }, END, days(1));
  expect(preview(game, '2 January')).toMatchObject({ at: game.at('2 January 2001 03:00'), night: null });
});

test('a secret entry sets no hour while players are looking', () => {
  const game = gameAfter([enrol(), hours(19), fever('mild', { incubating: true, days: 5 }), days(1)]);
  expect(preview(game, '1 January', 'players').at).toBe(game.at('1 January 2001'));
  expect(preview(game, '1 January').at).toBe(game.at('1 January 2001 19:00'));
});

test('a batch has one hour for everyone, and its rounds count from there', () => {
  const game = gameAfter([enrol(), enrol({ name: 'Bo' }), hours(19), hurt, days(2)]);
  const commands = [graze(), graze(undefined, 'Bo'), { type: 'advance', turns: 1 }, graze(undefined, 'Bo')];
  game.play({ type: 'batch', at: '1 January', commands });
  const times = ['19:00', '19:00', '19:10'].map((time) => game.at(`1 January 2001 ${time}`));
  expect([...grazes(game), ...grazes(game, 'Bo')].map(({ at }) => at)).toEqual(times);
});

test('a step of a batch follows one back-dated before it', () => {
  const game = gameAfter([enrol(), days(2)]);
  game.play({ type: 'batch', commands: [graze('1 January 14:00'), graze('1 January')] });
  expect(grazes(game).map(({ at }) => at)).toEqual(Array(2).fill(game.at('1 January 2001 14:00')));
});

test('an entry moved to another day takes an hour there, and keeps its own on the same day', () => {
  const game = gameAfter([enrol(), hours(19), hurt, days(1), hours(2), graze()]);
  const entry = game.lastEntry;
  game.play(hours(1), hurt, days(1));
  expect(game.send({ type: 'edit', entry, changes: { at: '2 January' } }).value?.differences ?? []).toEqual([]);
  expect(grazes(game)[0].at).toBe(game.at('2 January 2001 21:00'));
  game.play({ type: 'edit', entry, changes: { at: '1 January' } });
  expect(grazes(game)[0].at).toBe(game.at('1 January 2001 19:00'));
});
