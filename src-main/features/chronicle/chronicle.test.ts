import { describe, expect, test } from 'vitest';
import { atOnce } from '@shared/slices';
import { on } from '../../commands/testing/commands';
import { after, Game } from '../../commands/testing/game';
import { Campaign } from '../../model/campaign';
import { chronology, linesOf } from '../../wording/chronology';
import { playOpenTable } from '../library/sample/open-table';
import { entryFormOf } from './entry-form';
import { pageOf } from './rows';
import { searchIndexOf } from './search-index';

const BROKEN_LEG = on('hit', { damageType: 'crushing', by: 'Søren', rolls: { table: 14, location: 2, bone: 5 } });

const played = () =>
  after(
    { type: 'addCharacter', name: 'Ann', maxHp: 20, con: 10, saves: { poison: 12 } },
    { type: 'addCharacter', name: 'Éowyn', maxHp: 20 },
    { type: 'startNight', title: 'The bridge' },
    BROKEN_LEG,
    { type: 'endCombat', rolls: { infection: 20 } },
    { type: 'endNight' },
    { type: 'advance', days: 7 },
    { type: 'note', text: 'A traitor among them.', secret: true },
    { type: 'infect', character: 'Éowyn', severity: 'mild', incubating: true, weeks: 2 },
  );

const page = async (campaign, filter = {}, audience = 'gm') =>
  pageOf(await searchIndexOf(campaign, audience), filter, 1e6);
const told = async (...args) =>
  (await page(...args)).rows.map((row) => row.title ?? row.lines.map(({ text }) => text).join(' '));
const sourceOf = async (game, search) => (await page(game.campaign, { search })).rows[1].source;

describe('the chronicle', () => {
  test('groups what happened by game night, and folds the routine away', async () => {
    const { rows, folded } = await page(played().campaign);
    expect(rows.flatMap(({ title }) => title ?? [])).toEqual([
      'Before the first game night',
      'Game night 1: The bridge',
      'After game night 1',
    ]);
    expect(folded).toBeGreaterThan(0);
  });

  test('files a newcomer, and what befell them, under the game night of their earlier date', async () => {
    const game = played();
    const at = '1 January 2001';
    await page(game.campaign);
    game.play(
      { type: 'addCharacter', name: 'Bob', maxHp: 9, at },
      { type: 'hit', character: 'Bob', damage: 1, damageType: 'burn', at },
    );
    expect(await told(game.campaign, { character: 'Bob' })).toEqual([
      'Game night 1: The bridge',
      expect.stringContaining('joins'),
      expect.stringContaining('burned'),
    ]);
  });

  test('lists even a scratch, which the GM may need to correct', async () => {
    const game = played();
    game.play({ type: 'hit', character: 'Éowyn', damage: 1, damageType: 'cutting', by: 'a rat' });
    expect((await told(game.campaign)).at(-1)).toContain('a rat');
  });

  test.each(['SOREN', 'søren  ann', 'bridge'])('finds the blow by "%s"', async (search) => {
    expect(await told(played().campaign, { search })).toEqual([
      'Game night 1: The bridge',
      expect.stringContaining('Søren'),
    ]);
  });

  test('narrows by character, kind and dates, the last day whole', async () => {
    const game = played();
    game.play({ type: 'advance', hours: 5 }, { type: 'note', text: 'Dawn.' });
    const count = async (filter) => (await page(game.campaign, filter)).passages;
    expect(await count({ character: 'éowyn' })).toBe(2);
    expect(await count({ kind: 'notes', from: '8 January 2001', to: '8 January 2001' })).toBe(2);
    expect(await count({ kind: 'notes', to: '7 January 2001' })).toBe(0);
  });

  test('gives players no secret, struck entry or entry number, even by the count of a search', async () => {
    const game = played();
    game.play({ type: 'strike', entry: 4, reason: 'wrong table' });
    expect(await sourceOf(game, 'soren')).toMatchObject({
      entry: 4,
      struck: true,
      corrections: [{ reason: 'wrong table' }],
    });
    expect(JSON.stringify(await page(game.campaign, { routine: true }, 'players'))).not.toMatch(
      /traitor|infection|Søren|entry|source/,
    );
    expect(await page(game.campaign, { search: 'infection' }, 'players')).toMatchObject({ total: 0, folded: 0 });
  });

  test.each(['gm', 'players'])('follows corrections, undo and redo as if read afresh, for the %s', async (audience) => {
    const game = played();
    for (const command of [
      on('cast', { spell: 'cure-light-wounds', wounds: [1], at: '2 January 2001' }),
      { type: 'note', text: 'A fair.', on: '10 January 2001' },
      { type: 'advance', days: 20 },
      { type: 'edit', entry: 4, changes: { by: 'a troll' } },
      { type: 'strike', entry: 8 },
      { type: 'strike', entry: 4, dropConflicts: true },
      { type: 'undo' },
      { type: 'undo' },
      { type: 'redo' },
      { type: 'note', note: 2, text: 'A great fair.' },
      {
        type: 'changeCalendar',
        calendar: new Game({ calendar: 'greyhawk', start: '1 Fireseek 591' }).campaign.calendar.definition,
      },
    ]) {
      game.play(command);
      const afresh = game.reopened();
      for (const filter of [{ routine: true }, { search: 'ann l' }])
        expect(await page(game.campaign, filter, audience)).toEqual(await page(afresh, filter, audience));
    }
  });

  test('reads in the order of the exported history', async () => {
    const { header, entries } = playOpenTable(400, 'order', new Date(2026, 0, 1));
    const campaign = new Campaign(header);
    for (const entry of entries) {
      campaign.apply(entry);
      if (entry.n % 37 === 0) await searchIndexOf(campaign, 'gm');
    }
    const listed = (await page(campaign, { routine: true })).rows.flatMap(({ lines = [] }) => lines);
    expect(listed).toEqual(atOnce(chronology(campaign, 'gm')).flatMap((item) => linesOf(campaign, item, 'gm')));
  });
});

describe('correcting from the chronicle', () => {
  test('marks as corrected only the part of a batch that was', async () => {
    const game = new Game();
    const joins = (name) => ({ type: 'addCharacter', name, maxHp: 20 });
    const scratch = on('hit', { damage: 1, damageType: 'cutting', by: 'a rat' });
    game.play({ type: 'batch', commands: [joins('Ann'), joins('Bob'), scratch] });
    game.play({ type: 'edit', entry: 1, step: 1, changes: { maxHp: 25 }, reason: 'mistyped' });
    expect(await told(game.campaign, { kind: 'corrections' })).toEqual([
      'From the beginning',
      expect.stringMatching(/^Ann.* joins/),
    ]);
    expect((await sourceOf(game, 'ann joins')).corrections).toMatchObject([{ reason: 'mistyped' }]);
    expect((await sourceOf(game, 'bob')).corrections).toEqual([]);
    expect((await sourceOf(game, 'rat')).corrections).toEqual([]);
  });

  test('marks only the line whose die was corrected, of all that an advance brought', async () => {
    const game = new Game();
    for (const name of ['Ann', 'Bob']) {
      game.play({ type: 'addCharacter', name });
      game.play({ type: 'inflict', character: name, location: 'head', grade: 'serious', days: 2 });
    }
    game.play({ type: 'advance', days: 30 });
    const { entry, character, dice } = await sourceOf(game, 'ann now light');
    game.play({ type: 'edit', entry, character, rolls: { [dice[0].key]: dice[0].sum === 2 ? 3 : 2 } });
    expect(await told(game.campaign, { kind: 'corrections' })).toEqual([
      'From the beginning',
      expect.stringMatching(/^Ann.* now Light/),
    ]);
  });

  test('says when and why a later entry was struck out with another', async () => {
    const game = played();
    game.play(on('cast', { spell: 'cure-light-wounds', wounds: [1] }));
    game.play({ type: 'strike', entry: 4, dropConflicts: true, reason: 'wrong table' });
    expect((await sourceOf(game, 'cure')).corrections).toMatchObject([
      { entry: 11, struck: true, knockOn: true, reason: 'wrong table' },
    ]);
    expect((await sourceOf(game, 'soren')).corrections[0].knockOn).toBeUndefined();
  });

  test('never strikes out a whole batch, or uncovers an earlier wording, for the sake of one note', async () => {
    const game = played();
    expect((await sourceOf(game, 'traitor')).strikes).toBe('command');
    game.play({ type: 'note', note: 1, text: 'Two traitors.' });
    game.play({ type: 'batch', commands: [{ type: 'note', text: 'Rain.' }, on('retire')] });
    expect((await sourceOf(game, 'traitor')).strikes).toBe('note');
    expect((await sourceOf(game, 'rain')).strikes).toBe('note');
  });

  test('offers to strike out only the last advance, and a night’s end before its start', async () => {
    const game = played();
    game.play({ type: 'advance', days: 1 });
    const { rows } = await page(game.campaign, { kind: 'campaign' });
    expect(rows.flatMap(({ source }) => (source?.strikes ? source.entry : []))).toEqual([6, 10]);
  });

  test('offers a command’s fields as they now stand', () => {
    const game = played();
    game.play({ type: 'edit', entry: 1, changes: { con: 17 } });
    const values = (entry) =>
      Object.fromEntries(entryFormOf(game.campaign, entry, 1).fields.map(({ name, value }) => [name, value]));
    expect(values(1)).toMatchObject({ name: 'Ann', con: 17, dex: null, 'saves.poison': 12 });
    expect(values(4)).toEqual({ damageType: 'crushing', damage: null, by: 'Søren', location: null });
  });

  test('keeps a number handed back to the class tables when another field is corrected', () => {
    const game = played();
    game.play(on('editCharacter', { con: null, dex: 9 }), { type: 'edit', entry: 1, changes: { con: 17 } });
    game.play({ type: 'edit', entry: 10, changes: { dex: 12 } });
    expect(game.life().now.sheet).toMatchObject({ con: 10, dex: 12 });
  });

  test('changes several dice at once by their keys, also on a blow that fell on someone else', async () => {
    const game = played();
    const { dice } = await sourceOf(game, 'soren');
    const key = (label) => dice.find((die) => die.label === label).key;
    expect(game.send({ type: 'edit', entry: 4, rolls: { [key('Time to knit')]: 9 } }).error.message).toBe(
      'A roll of 2d4 is 2 to 8.',
    );
    game.play({
      type: 'edit',
      entry: 4,
      changes: { character: 'Éowyn' },
      rolls: { [key('Time to knit')]: 2, [key('Where it lands')]: 1 },
    });
    expect(game.see('Ann').wounds).toEqual([]);
    expect(game.story('Éowyn').join(' ')).toMatch(/right leg.*11 weeks/);
  });
});
