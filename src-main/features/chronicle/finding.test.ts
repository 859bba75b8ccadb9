import { expect, test } from 'vitest';
import { after } from '../../commands/testing/game';
import { pageOf } from './rows';
import { searchIndexOf } from './search-index';

const found = async ({ campaign }, filter) =>
  pageOf(await searchIndexOf(campaign, 'gm'), filter, 1e6).rows.filter(({ type }) => type === 'passage');
const told = async (game, filter) => (await found(game, filter)).map(({ lines }) => lines[0].text);

const begun = (...commands) =>
  after(...['Ann', 'Bo'].map((name) => ({ type: 'addCharacter', name, maxHp: 20 })), ...commands);

test('a lost hand is found, and its owner by their new name', async () => {
  const game = begun({ type: 'inflict', character: 'Ann', location: 'left-arm', lost: 'left-arm' });
  const loss = await told(game, { search: 'severed' });
  expect(loss).toHaveLength(1);
  expect(await told(game, { search: 'lost hand' })).toEqual(loss);
  game.play({ type: 'editCharacter', character: 'Ann', name: 'Lefty' });
  expect(await told(game, { search: 'lefty lost' })).toEqual(loss);
  expect(await told(game, { search: 'bo lost' })).toEqual([]);
});

test('a range takes in the whole month or day at each end', async () => {
  const notes = ['31 March 23:00', '1 April', '30 April 23:00', '1 May', '9 May 08:00', '9 May 20:00'];
  const game = begun(
    { type: 'advance', to: '10 May 14:00' },
    ...notes.map((at) => ({ type: 'note', text: `At ${at}`, at })),
  );
  const between = async (from, to) =>
    (await told(game, { from, to, kind: 'notes' })).map((text) => notes.findIndex((at) => text.includes(`At ${at}`)));
  expect(await between('April', 'April')).toEqual([1, 2]);
  expect(await between('April 2001', '30 April 12:00')).toEqual([1]);
  expect(await between('yesterday', 'yesterday')).toEqual([4, 5]);
  expect(await between('May', 'June')).toEqual([3, 4, 5]);
  await expect(between('May', 'April')).rejects.toThrow('before the first');
});

test('a range reaches the days lived by one who is waiting for their party', async () => {
  const move = (party) => ({ type: 'moveCharacter', character: 'Bo', party });
  const game = begun(
    move('Scouts'),
    { type: 'advance', party: 'Scouts', to: '22 January' },
    { type: 'addCondition', character: 'Bo', name: 'a limp' },
    move('The party'),
  );
  const limps = async (dates) => (await told(game, { search: 'limp', ...dates })).length;
  expect(await limps({ to: '22 January' })).toBe(1);
  expect(await limps({ from: '20 January', to: '21 January' })).toBe(0);
  expect(await limps({ from: '20 January', to: '22 January' })).toBe(1);
  expect(await limps({ from: 'yesterday', to: 'today' })).toBe(0);
});

test('a blow typed as 12+2 shows its modifier, which an edit changes or takes away', async () => {
  const game = begun({ type: 'hit', character: 'Ann', damageType: 'burn', rolls: { table: ['12+2'] } });
  const die = async () => (await found(game, { kind: 'wounds' }))[0].source.dice[0];
  const { key, ...shown } = await die();
  expect(shown).toMatchObject({ sum: 12, modifier: 2 });
  game.play({ type: 'edit', entry: 3, rolls: { [key]: 11 }, modifiers: { [key]: -1 } });
  expect(await die()).toMatchObject({ sum: 11, modifier: -1 });
  game.play({ type: 'edit', entry: 3, modifiers: { [key]: 0 } });
  expect(await die()).toMatchObject({ sum: 11, modifier: undefined });
});

test('a search typed letter by letter finds what it would if pasted, also after a new entry', async () => {
  const game = begun(
    { type: 'startNight', title: 'The left bank' },
    { type: 'inflict', character: 'Ann', location: 'left-leg' },
    { type: 'endNight' },
    { type: 'inflict', character: 'Bo', location: 'left-arm' },
  );
  for (const search of ['l', 'left', 'left b', 'left ba', 'left b', 'left le', 'left leg', 'arm', 'ann arm']) {
    expect(await told(game, { search })).toEqual(await told({ campaign: game.reopened() }, { search }));
  }
  game.play({ type: 'inflict', character: 'Ann', location: 'right-arm' });
  expect(await told(game, { search: 'ann arm' })).toEqual([expect.stringContaining('right arm')]);
});
