import { expect, test } from 'vitest';
import { exportOrderSchema } from '@shared/protocol/export';
import { campaignOf, Game, NOW } from '../../commands/testing/game';
import { playOpenTable } from '../library/sample/open-table';
import { exportCampaign } from './export';
import { exported, rowsOf, sample, textOf } from './testing/exports';

const campaign = sample();
const markdownOf = (scope: object) => textOf(campaign, { format: 'markdown', scope });
const headings = (text: string, level = '##') =>
  [...text.matchAll(new RegExp(`^${level} (.*)`, 'gm'))].map(([, words]) => words);

test('there is a chapter for each game night and each downtime', async () => {
  const chapters = headings(await markdownOf({}));
  expect(chapters.slice(0, 4)).toEqual([
    'Prologue',
    'Game night 1: The toll bridge',
    'Downtime: 35 days pass',
    'Game night 2: Under the barrow',
  ]);
  expect(chapters).toHaveLength(1 + 2 * campaign.nights.length + 1);
});

test('a range of game nights ends with its downtime, and gives away nothing later', async () => {
  const text = await markdownOf({ firstNight: 2, lastNight: 3 });
  expect(headings(text).map((heading) => heading.split(':')[0])).toEqual([
    'Game night 2',
    'Downtime',
    'Game night 3',
    'Downtime',
    'The company',
  ]);
  expect(text).toContain('| Wat | Thief 2 | Fit, 9/9 hp |');
  expect(text).not.toContain('Nessa');
  expect(await textOf(campaign, { format: 'html', scope: { lastNight: 3 } })).not.toMatch(
    /gnoll|troll|Nessa| 592\b(?=<)/,
  );
});

test('a range of dates includes the whole of its last day', async () => {
  const text = await markdownOf({ from: '18 Wealsun 591', to: '18 Wealsun 591' });
  expect(text).toContain('Wat dies');
  expect(text).not.toContain('ribs have knit');
});

test('those who died before the range are not in it', async () => {
  expect(headings(await markdownOf({ firstNight: 5 }), '###')).not.toContain('Wat');
});

test('a character’s history has their own happenings, and only the nights that they played', async () => {
  const text = await markdownOf({ character: 'wat' });
  expect(text).toContain('buried under the rowan');
  expect(text).not.toMatch(/Aldric|Dorn|Game night 5/);
});

test('a party’s history begins when it forms', async () => {
  const text = await markdownOf({ party: 'the scouts' });
  expect(headings(text, '###')).toEqual(['Ysolde', 'Nessa Crake']);
  expect(text).toContain('Ysolde joins The scouts');
  expect(text).not.toMatch(/^## Game night/m);
});

test.each([
  [{ scope: { character: 'Nobody' } }, 'no character called "Nobody"'],
  [{ scope: { party: 'Pirates' } }, 'Choose The party or The scouts'],
  [{ scope: { firstNight: 99 } }, 'no game night 99'],
  [{ scope: { firstNight: 3, lastNight: 2 } }, 'before the first'],
  [{ scope: { from: '2 Planting 591', to: '1 Planting 591' } }, 'before the first'],
  [{ scope: { from: '40 Planting 591' } }, 'Planting'],
  [{ format: 'svg' }, 'one character'],
  [{ format: 'json', edition: 'players' }, 'no players’ edition'],
  [{ format: 'json', scope: { character: 'Wat' } }, 'whole campaign'],
])('%j is refused with its cause', async (order, cause) => {
  await expect(exported(campaign, { format: 'markdown', ...order })).rejects.toThrow(cause);
});

test('the chat summary begins with the last game night', async () => {
  const text = await textOf(campaign, { format: 'chat' });
  expect(text.match(/Game night \d+/g)).toEqual(['Game night 7']);
  expect(text).toContain('Mirel takes to bed');
  expect(text).toContain('- Tamsin: Fit');
});

test('the book folds a climb back to health into one line', async () => {
  const book = await textOf(campaign, { format: 'html' });
  expect(book.replace(/<details>.*?<\/details>/gs, '')).not.toContain('Dorn regains');
  expect(book).toContain('Dorn regains 6 hp (19/19)');
});

test('the book carries only the alphabets that it uses', async () => {
  const game = new Game();
  const faces = async () =>
    (await textOf(game.campaign, { format: 'html' })).match(/@font-face[^}]*data:font\/woff2/g).length;
  expect(await faces()).toBe(2);
  game.play({ type: 'addCharacter', name: 'Ярослава' });
  expect(await faces()).toBe(4);
});

test('the table of wounds tells each one’s course', async () => {
  const rows = await rowsOf(campaign, { table: 'wounds' });
  expect(rows.find((row) => row.Character === 'Dorn')).toMatchObject({
    'Game night': '2',
    Wound: 'Crushed right leg',
    Outcome: 'closed',
    Scar: 'yes',
  });
  expect(rows.filter((row) => row.Character === 'Wat').map((row) => row.Outcome)).toEqual(['closed', 'died with it']);
});

test('only the GM’s journal has entry numbers and dice', async () => {
  const blow = (rows: Record<string, string>[]) =>
    rows.find((row) => row['What happened'].includes('falling capstone'));
  expect(blow(await rowsOf(campaign, { edition: 'gm' }))).toMatchObject({
    Entry: expect.stringMatching(/^\d+$/),
    Dice: expect.stringContaining('Table'),
  });
  const forPlayers = blow(await rowsOf(campaign, {}));
  expect([forPlayers.Entry, forPlayers.Dice]).toEqual([undefined, undefined]);
});

test.each(['html', 'markdown', 'chat', 'csv'])('an empty campaign exports as %s', async (format) => {
  const text = await textOf(new Game().campaign, { format });
  expect(text).toMatch(/Test|What happened/);
  expect(text).not.toMatch(/undefined|\bNaN\b|Infinity/);
});

test('a long campaign reports its progress, and previews only its beginning', async () => {
  const long = campaignOf(playOpenTable(1_500, 'long', NOW));
  const fractions = [];
  const whole = await exportCampaign(long, exportOrderSchema.parse({ format: 'markdown' }), {
    progress: (done) => void fractions.push(done),
  });
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBeGreaterThan(0.9);
  const preview = await exported(long, { format: 'markdown', purpose: 'preview' });
  expect([whole.abridged, preview.abridged]).toEqual([false, true]);
  expect(preview.pieces.slice(0, 10)).toEqual(whole.pieces.slice(0, 10));
});

test('a preview of years of play begins as the whole does, wherever the scope starts', async () => {
  const long = campaignOf(playOpenTable(3_500, 'longer', NOW));
  expect(long.nights.length).toBeGreaterThan(60);
  for (const scope of [{}, { firstNight: 5 }, { character: long.nights.at(-1).characters[0] }]) {
    const [whole, preview] = await Promise.all(
      ['file', 'preview'].map((purpose) => exported(long, { format: 'csv', scope, purpose })),
    );
    expect(preview.pieces.slice(0, 8)).toEqual(whole.pieces.slice(0, 8));
  }
});

test('a glimpse of the book has the book’s own title page and first chapter', async () => {
  const words = (html: string, tag: string) =>
    new RegExp(`<${tag}.*?</${tag.split(' ')[0]}>`, 's').exec(html)[0].replace(/<[^>]*>/g, '');
  for (const scope of [{}, { character: 'Dorn' }, { firstNight: 2, lastNight: 6 }]) {
    const [book, glimpse] = await Promise.all(
      ['file', 'preview'].map((purpose) => textOf(campaign, { format: 'html', scope, purpose })),
    );
    for (const tag of ['header class="cover', 'section class="chapter'])
      expect(words(glimpse, tag)).toBe(words(book, tag));
  }
});
