import { afterEach, describe, expect, test, vi } from 'vitest';
import { atOnce } from '@shared/slices';
import { CHAT_MESSAGE_LENGTH } from '@shared/export-formats';
import { days, enrol, on } from '../../commands/testing/commands';
import { after, Game, NOW } from '../../commands/testing/game';
import { realDateOf } from '../../model/real-time';
import { planningRoster } from '../roster/plan';
import { readRosterText } from '../roster/read';
import { exported, rowsOf, sample, textOf } from './testing/exports';

afterEach(() => vi.useRealTimers());

const evening = () =>
  after(
    enrol({ party: 'Town' }),
    enrol({ name: 'Bo', party: 'Town' }),
    enrol({ name: 'Cy', party: 'Riders' }),
    enrol({ name: 'Pip', party: 'Town', employer: 'Ann' }),
    { type: 'startNight', party: 'Town' },
    { type: 'endNight', recap: 'The bridge held.', place: 'Hollin' },
    on('startProject', { name: 'Fencing', kind: 'training', days: 9 }),
    on('inflict', { character: 'Pip', location: 'body', days: 5, name: 'Dog bite' }),
    on('setAway', { character: 'Cy', why: 'captive' }),
    days(2),
  );

describe('the board', () => {
  test('tells the date, each place, who can play and when, with henchmen under their employer', async () => {
    expect((await textOf(evening().campaign, { format: 'board' })).split('\n').slice(1)).toEqual([
      '**Wednesday, 3 January 2001**',
      '### Town · Hollin',
      '- ⛔ **Ann** · Training: Fencing · Free on 10 January',
      '  - 🩹 **Pip** · Dog bite, Light; 29 of 30 hit points · Can play, hurt',
      '- ✅ **Bo** · Can play',
      '### Riders',
      '- ⛔ **Cy** · Away: captive · Cannot play',
    ]);
  });

  test('does not give today’s date as one to wait for', async () => {
    const game = new Game();
    game.play(enrol(), on('addCondition', { name: 'stunned', hours: 2, laysUp: true }));
    expect(await textOf(game.campaign, { format: 'board' })).toContain('**Ann** · Stunned · Free later today');
  });

  test('has real dates under an anchor, but not in an export of the past', async () => {
    const game = evening();
    const real = realDateOf(NOW);
    game.play(
      { type: 'changeSettings', anchor: { real, game: '3 January 2001' } },
      { type: 'advance', days: 4, party: 'Town' },
    );
    vi.useFakeTimers({ now: NOW, toFake: ['Date'] });
    const later = (count: number) => realDateOf(new Date(new Date(NOW).setDate(NOW.getDate() + count)));
    expect(await rowsOf(game.campaign, { table: 'characters' })).toMatchObject([
      { Name: 'Ann', 'Can play': 'no', 'Free on': '10 January 2001', 'Free on (real date)': later(7) },
      { Name: 'Pip' },
      { Name: 'Bo', 'Can play': 'no', 'Free on': '7 January 2001', 'Free on (real date)': later(4) },
      { Name: 'Cy', 'Can play': 'no', 'Free on': '', 'Free on (real date)': '' },
    ]);
    const board = await textOf(game.campaign, { format: 'board' });
    expect(board).toMatch(/^\*\*Wednesday, 3 January 2001\*\* \(real: /m);
    expect(board).toContain('### Town · Hollin · as of 7 January 2001');
    expect(board).toMatch(/\*\*Bo\*\* · Ahead in time · Free on 7 January \(real: \w{3} \d+ \w{3}\)/);
    game.play({ type: 'advance', days: 365, party: 'Town' });
    expect(await textOf(game.campaign, { format: 'board' })).toContain(
      '**Bo** · Ahead in time · Free on 7 January 2002',
    );
    game.play({ type: 'undo' });
    expect(await textOf(game.campaign, { format: 'board', scope: { to: '5 January 2001' } })).not.toContain('real');
  });

  test('is one message for a dozen with long names and many troubles, and more for a crowd', async () => {
    const game = new Game();
    const add = (number: number) => {
      const character = `${number} Sir Peregrine Featherstonehaugh of the Marches`;
      game.play(
        enrol({ name: character, party: `The Company of the Drowned Bell, part ${number % 3}` }),
        on('setPlace', { character, place: `The cellars beneath the old customs house, number ${number}` }),
        on('startProject', { character, name: 'Copying out the whole of a stolen spell book', days: 20 + number }),
        ...['body', 'head'].map((location) =>
          on('inflict', { character, location, days: 3, name: 'A long and ragged tear from an owlbear' }),
        ),
      );
    };
    for (let number = 1; number <= 12; number++) add(number);
    game.play({ type: 'changeSettings', anchor: { real: realDateOf(NOW), game: '1 January 2001' } });
    const { pieces } = await exported(game.campaign, { format: 'board' });
    expect(pieces).toHaveLength(1);
    expect(pieces[0].length).toBeLessThanOrEqual(CHAT_MESSAGE_LENGTH);
    expect(pieces[0].match(/Free on \d+ \w+( 2001)? \(real/g)).toHaveLength(12);

    for (let number = 13; number <= 30; number++) add(number);
    const crowd = await exported(game.campaign, { format: 'board' });
    expect(Math.max(...crowd.pieces.map(({ length }) => length))).toBeLessThanOrEqual(CHAT_MESSAGE_LENGTH);
    expect(crowd.pieces.join('').match(/Peregrine/g)).toHaveLength(30);
  });

  test('is a picture with a figure for each, and the first page of the book', async () => {
    const { campaign } = evening();
    const picture = await textOf(campaign, { format: 'board-svg' });
    expect(picture.match(/class="figure/g)).toHaveLength(4);
    expect(picture).toContain('>Free on 10 January</text>');
    const book = await textOf(campaign, { format: 'html' });
    expect(book.slice(0, book.indexOf('<nav'))).toContain('Free on 10 January');
  });

  test('says so when nobody is in play', async () => {
    for (const format of ['board', 'board-svg', 'vault'])
      expect(await textOf(new Game().campaign, { format })).toContain('Nobody is in play.');
  });
});

describe('the spreadsheet of characters', () => {
  const planOf = async (from, into) =>
    atOnce(planningRoster(into, readRosterText(await textOf(from, { format: 'csv', table: 'characters' }), 'It')));

  test('reads back into a new campaign as the same sheets', async () => {
    const [game, fresh] = [evening(), new Game()];
    game.play(
      enrol({ name: '=Di, "the Red"', class: 'Ranger', hitDie: 10, saves: { poison: 9 }, conAdjustment: -1 }),
      on('editCharacter', { str: 17, cha: 6, helmet: true, player: '@sam', physique: { sex: 'woman', kin: 'elf' } }),
      on('editCharacter', { character: 'Bo', employer: 'Cy' }),
    );
    const { rows, problems } = await planOf(game.campaign, fresh.campaign);
    expect(problems).toEqual([]);
    fresh.play({ type: 'batch', commands: rows.flatMap(({ commands }) => commands) });
    const sheetsOf = ({ campaign: { characters } }: Game) =>
      Object.fromEntries(
        characters.map(({ name, party, sheet, given }) => [
          name,
          {
            ...sheet,
            party,
            physique: given.physique,
            employer: characters.find(({ id }) => id === sheet.employer)?.name,
          },
        ]),
      );
    expect(sheetsOf(fresh)).toEqual(sheetsOf(game));
  });

  test('changes nothing in its own campaign, even while someone is drained', async () => {
    const game = evening();
    game.play(on('adjustAbility', { ability: 'maxHp', amount: -5, days: 3 }));
    for (const campaign of [game.campaign, sample()]) {
      const { rows, problems } = await planOf(campaign, campaign);
      expect(problems).toEqual([]);
      expect(rows.map(({ verdict }) => verdict)).toEqual(campaign.characters.map(() => 'same'));
    }
  });
});

test('the spreadsheets of events and wounds tell every kind of hurt', async () => {
  const game = evening();
  game.play(
    on('inflict', {
      location: 'head',
      days: 9,
      lost: 'left-eye',
      effect: 'No sense of depth',
      penalties: { attack: -1 },
    }),
    on('afflict', { name: 'Grey cough', kind: 'disease' }),
    on('adjustAbility', { ability: 'dex', amount: -2, days: 3 }),
  );
  const journal = await textOf(game.campaign, { format: 'csv' });
  for (const words of [/left eye/, /grey cough/i, /Dexterity/, /captive/, /Hollin/]) expect(journal).toMatch(words);
  expect((await rowsOf(game.campaign, { table: 'wounds' })).at(-1)).toMatchObject({
    Lost: 'left eye',
    'Lasting effect': 'No sense of depth; −1 attack',
  });
});
