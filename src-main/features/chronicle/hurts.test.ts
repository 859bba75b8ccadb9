import { expect, test } from 'vitest';
import { on } from '../../commands/testing/commands';
import { Game } from '../../commands/testing/game';
import { entryFormOf } from './entry-form';
import { pageOf } from './rows';
import { searchIndexOf } from './search-index';

const HEX = { name: 'the hex', kind: 'curse', nameKnown: false, length: { days: 9 }, penalties: { attack: -1 } };

function played(...commands) {
  const game = new Game({ rules: 'plain' });
  game.play({ type: 'addCharacter', name: 'Ann', maxHp: 20 }, ...commands);
  const found = async (filter, audience = 'gm') => pageOf(await searchIndexOf(game.campaign, audience), filter, 99);
  const fields = (entry) =>
    Object.fromEntries(entryFormOf(game.campaign, entry, 1).fields.map((one) => [one.name, one]));
  return { game, found, fields };
}

test('a search finds an affliction by its kind, unless players cannot name it', async () => {
  const { found } = played(on('afflict', HEX), on('adjustAbility', { ability: 'str', amount: -2 }));
  expect((await found({ search: 'cursed' })).passages).toBe(1);
  expect((await found({ search: 'cursed' }, 'players')).passages).toBe(0);
  expect((await found({ search: 'drain' })).passages).toBe(1);
});

test('a game night is found by its recap, which heads it', async () => {
  const { found } = played({ type: 'startNight' }, on('hit', { damage: 1 }), { type: 'endNight', recap: 'Owlbears.' });
  expect((await found({ search: 'owlbear' })).rows[0]).toMatchObject({ type: 'night', recap: 'Owlbears.' });
});

test('an affliction’s length is corrected, and the rest is kept whole', () => {
  const { game, fields } = played(on('afflict', HEX));
  expect(fields(2).length).toMatchObject({ input: 'span', value: { days: 9 } });
  expect(fields(2).nameKnown).toMatchObject({ input: 'choice', value: false });
  game.play({ type: 'edit', entry: 2, changes: { length: { turns: 9 } } });
  expect(game.life().happenings[1].act).toMatchObject({ ...HEX, length: { turns: 9 } });
});

test('one from the stock is corrected to another of the stock', () => {
  const { name, kind, onset } = played(on('afflict', { name: 'Mummy Rot' })).fields(2);
  expect(name.choices.map(({ value }) => value)).toEqual(expect.arrayContaining(['Mummy Rot', 'rat fever']));
  expect([kind, onset]).toEqual([undefined, undefined]);
});

test('a wound’s scar and lasting effect can be corrected', () => {
  const { scar, effect } = played(on('inflict', { location: 'head', days: 3, effect: 'a squint' })).fields(2);
  expect([scar.input, effect.value]).toEqual(['choice', 'a squint']);
});
