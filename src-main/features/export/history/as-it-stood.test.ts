import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '@shared/testing/depth';
import { anyCommand, anyOpening, anyPartyCommand, anyScript, played } from '../../../commands/testing/arbitrary';
import { days, enrol, on } from '../../../commands/testing/commands';
import { Game } from '../../../commands/testing/game';
import { everyFormat, exported, textOf } from '../testing/exports';

const [START, END] = [{ type: 'startNight' }, { type: 'endNight' }];
const character = fc.integer({ min: 1, max: 4 });
const word = fc.constantFrom('Zenobia', 'Ёж', 'Oak', 'Ash');
const command = (type: string, fields: object) => fc.record({ type: fc.constant(type), ...fields });

const anything = fc.oneof(
  { weight: 6, arbitrary: anyCommand },
  { weight: 2, arbitrary: anyPartyCommand },
  { weight: 2, arbitrary: fc.constantFrom(START, END, { ...END, title: 'The end' }) },
  command('editCharacter', { character, name: word, class: fc.constant('thief'), level: character, player: word }),
  command('addCharacter', { name: word, party: fc.constantFrom('Riders', 'Scouts') }),
  command('changeSettings', { name: word }),
  command('changeRules', { rules: fc.constantFrom('harman', 'middle-sea') }),
  command('mergeParties', { party: fc.constantFrom('The party', 'Riders'), into: word }),
  command('note', { text: word, character: fc.option(character, { nil: undefined }) }),
  command('note', { text: word, on: fc.constant('+9 days') }),
  command('note', { text: word, note: fc.constantFrom(1, 2) }),
  command('editScar', { character: fc.constant(1), scar: fc.constant('first'), description: word }),
  fc.oneof(...['kill', 'retire', 'revive'].map((type) => command(type, { character }))),
);

function send(game: Game, commands: any[]) {
  for (const one of commands) game.send(one.scar ? { ...one, scar: game.campaign.lives.get(1).now.scars[0].id } : one);
}

function begun(opening: object, early: object[]) {
  const game = played(opening, [START, on('addScar', { location: 'head' }), { type: 'note', text: 'A stranger.' }]);
  send(game, early);
  return game;
}

async function everyExport({ campaign }: Game, range: object) {
  const orders = [
    ...everyFormat(1),
    { format: 'markdown', edition: 'gm' },
    { format: 'csv', scope: { party: 'The party' } },
  ];
  const files = [];
  for (const order of orders) files.push(await exported(campaign, { ...order, scope: { ...order.scope, ...range } }));
  return files;
}

const SEEDED = { seed: 591, numRuns: runs(20) };

test('an export of the first nights is the same whatever is played afterwards', async () => {
  await fc.assert(
    fc.asyncProperty(anyOpening, anyScript(anything), anyScript(anything), async (opening, early, later) => {
      const game = begun(opening, [...early, END]);
      const range = { lastNight: game.campaign.lastNightNumber };
      const before = await everyExport(game, range);
      game.play(START);
      send(game, later);
      expect(await everyExport(game, range)).toEqual(before);
    }),
    SEEDED,
  );
});

test('so is an export up to a date that everyone has passed', async () => {
  await fc.assert(
    fc.asyncProperty(anyOpening, anyScript(anything), anyScript(anything), async (opening, early, later) => {
      const game = begun(opening, early);
      const range = { to: game.campaign.today + 1 };
      for (const { id, party } of game.campaign.characters)
        if (party === null) game.play({ type: 'moveCharacter', character: id, party: 'Riders', allowDeaths: true });
      game.play({ type: 'advance', to: range.to + 86_400, allowDeaths: true });
      const before = await everyExport(game, range);
      send(game, later);
      expect(await everyExport(game, range)).toEqual(before);
    }),
    SEEDED,
  );
});

function renamedOnNightTwo() {
  const game = new Game();
  game.play(enrol(), START, on('hit', { damage: 1, damageType: 'cutting' }), { type: 'note', text: 'A strnger.' });
  game.play(END, days(7), START, on('editCharacter', { name: 'Zenobia' }), enrol({ name: 'Bo', party: 'Riders' }));
  return game;
}

test.each(['Ann', 'Zenobia'])(
  'a renamed character is found as %s, and goes by the name that they had',
  async (name) => {
    const order = { format: 'markdown', scope: { character: name, lastNight: 1 } };
    const { fileName, pieces } = await exported(renamedOnNightTwo().campaign, order);
    expect(fileName).toBe('Test - Ann, Up to game night 1.md');
    expect(pieces.join('')).not.toContain('Zenobia');
  },
);

test('each night’s heading has the names of that night', async () => {
  const text = await textOf(renamedOnNightTwo().campaign, { format: 'markdown' });
  expect(text.match(/With \w+/g)).toEqual(['With Ann', 'With Zenobia']);
});

test.each([{ character: 'Bo' }, { party: 'Riders' }])('%j came later, and is refused', async (scope) => {
  const order = { format: 'markdown', scope: { ...scope, lastNight: 1 } };
  await expect(exported(renamedOnNightTwo().campaign, order)).rejects.toThrow('was not yet there by then');
});

test('corrections made afterwards do show, and a note since withdrawn does not', async () => {
  const game = renamedOnNightTwo();
  const nightOne = () => textOf(game.campaign, { format: 'markdown', scope: { lastNight: 1 } });
  game.play(
    { type: 'edit', entry: 4, changes: { text: 'A stranger.' } },
    { type: 'editNight', number: 1, title: 'Fog' },
  );
  expect(await nightOne()).toMatch(/Game night 1: Fog.*A stranger/s);
  game.play({ type: 'note', note: 1, text: 'A stranger.', secret: true });
  expect(await nightOne()).not.toContain('stranger');
  game.play({ type: 'undo' }, { type: 'removeNote', note: 1 });
  expect(await nightOne()).not.toContain('stranger');
});

test.each([
  ['an edit after a rewording', [{ type: 'edit', entry: 3, changes: { character: 'Ann' } }], true],
  [
    'a time as a secret',
    [
      { type: 'note', note: 1, text: 'ZED', secret: true },
      { type: 'note', note: 1, text: 'ZED', secret: false },
    ],
    false,
  ],
])('%s brings no later or hidden words of a note into an earlier night', async (_, later, shown) => {
  const game = new Game();
  game.play(
    enrol(),
    START,
    { type: 'note', text: 'Rumour' },
    END,
    START,
    { type: 'note', note: 1, text: 'ZED' },
    ...later,
  );
  const text = await textOf(game.campaign, { format: 'markdown', scope: { lastNight: 1 } });
  expect([text.includes('ZED'), text.includes('Rumour')]).toEqual([false, shown]);
});
