import { expect, test } from './support';
import { enterAgain, goTo } from './support/steps';

const aldric = (type: string, fields = {}) => ({ type, character: 'Aldric', ...fields });

const THREE_NIGHTS = [
  { type: 'addCharacter', name: 'Aldric', class: 'fighter', level: 3, maxHp: 20, con: 10 },
  { type: 'addCharacter', name: 'Éowyn', class: 'cleric', level: 3, maxHp: 12 },
  { type: 'startNight', title: 'The bridge' },
  aldric('hit', { damageType: 'crushing', by: 'an ogre', rolls: { table: 14, location: 2, bone: 5, infection: 20 } }),
  { type: 'endCombat', rolls: { infection: 20 } },
  { type: 'endNight' },
  { type: 'advance', days: 7 },
  { type: 'startNight', title: 'The mill' },
  { type: 'hit', character: 'Éowyn', damage: 3, damageType: 'cutting', by: 'a goblin' },
  { type: 'note', text: 'The miller is a doppelgänger.', secret: true },
  { type: 'endNight' },
  { type: 'advance', days: 7 },
  { type: 'startNight', title: 'The crypt' },
];

test.beforeEach(async ({ app }) => {
  await app.newCampaign({ calendar: 'gregorian', start: '1 January 2001' });
  await app.run(THREE_NIGHTS);
});

async function openChronicle(app) {
  const page = await app.open();
  await page.getByRole('link', { name: /Chronicle/ }).click();
  const entries = page.getByRole('region', { name: 'Entries' });
  const line = (name: RegExp) => entries.getByRole('button', { name });
  return { page, entries, line, preview: page.getByRole('dialog', { name: 'Before and after' }) };
}

test('a spell forgotten two game nights ago is put in, and the recovery date and the replay change @main', async ({
  app,
}) => {
  const { page, entries, line, preview } = await openChronicle(app);
  await expect(entries.getByRole('heading', { name: 'Game night 1: The bridge' })).toBeVisible();
  await app.expectAccessible();

  await page.getByRole('button', { name: 'Something forgotten' }).click();
  await page.getByRole('menuitem', { name: /Cast/ }).click();
  await page.getByRole('listbox').getByRole('option', { name: 'Aldric' }).click();
  await page.getByLabel('When').fill('1 January 2001');
  await page
    .getByRole('radio', { name: /Cure Light Wounds.*left leg/ })
    .first()
    .check();
  await page.getByRole('button', { name: 'Cast', exact: true }).click();

  await expect(preview.getByRole('group', { name: 'Aldric, before' })).toContainText('until 9 April 2001');
  await expect(preview.getByRole('group', { name: 'Aldric, after' })).toContainText('until 19 February 2001');
  await app.expectAccessible();
  await preview.getByRole('button', { name: 'Correct the past' }).click();

  await expect(line(/Cure Light Wounds/)).toContainText('back-dated');
  await expect(entries).toContainText(/The bridge[^]*Cure Light Wounds[^]*The mill/);
  await line(/Cure Light Wounds/).click();
  await entries.getByRole('link', { name: 'Replay the day' }).click();
  await expect(page.getByRole('region', { name: 'Story' })).toContainText('Cure Light Wounds');
  await page.getByRole('link', { name: /^Ward/ }).click();
  await expect(page.getByRole('main')).toContainText('35 days');
});

test('a wrong die is corrected, after a refusal beside its field and a look at before and after @main', async ({
  app,
}) => {
  const { page, entries, line, preview } = await openChronicle(app);
  await line(/an ogre/).click();
  await expect(entries).toContainText('Time to knit: 2d4 (5, typed)');
  await expect(entries).toContainText('Entry 4, written');
  await page.keyboard.press('r');
  await page.getByLabel('Who struck').fill('a troll');
  await page.getByLabel('Time to knit').fill('9');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'A roll of 2d4 is 2 to 8.' })).toBeVisible();
  await app.expectAccessible();

  await page.getByLabel('Time to knit').fill('2');
  await page.keyboard.press('Enter');
  await expect(preview.getByRole('group', { name: 'Aldric, after' })).toContainText('until 19 March 2001');
  await preview.getByLabel(/^Why/).fill('misread the die');
  await page.keyboard.press('Enter');
  await expect(line(/a troll/)).toContainText('corrected');
  await expect(entries).toContainText('misread the die');
});

test('a sheet mistyped since the start is corrected by keyboard, and Undo takes it back', async ({ app }) => {
  const { page, line, preview } = await openChronicle(app);
  await line(/Aldric.* joins/).focus();
  await page.keyboard.press('r');
  await page.getByLabel('Constitution').fill('17');
  await page.getByLabel('Max hp').fill('26');
  await page.keyboard.press('Enter');
  await expect(preview.getByRole('group', { name: 'Aldric, after' })).toContainText('/26 hp');
  await enterAgain(page);
  await expect(line(/Aldric.* joins/)).toContainText('corrected');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(line(/Aldric.* joins/)).not.toContainText('corrected');
});

test('the GM is asked before a revival or the loss of later entries, and players see nothing struck', async ({
  app,
}) => {
  await app.run(aldric('cast', { spell: 'cure-light-wounds', wounds: [1] }), {
    type: 'kill',
    character: 'Éowyn',
    reason: 'a long fall',
  });
  const { page, entries, line, preview } = await openChronicle(app);
  await line(/a long fall/).focus();
  await page.keyboard.press('x');
  await preview.getByRole('button', { name: 'Strike it out' }).click();
  await expect(preview.getByRole('alert')).toContainText('Bring Éowyn back to life');
  await preview.getByLabel('Bring Éowyn back to life').check();
  await preview.getByRole('button', { name: 'Strike it out' }).click();
  await expect(line(/a long fall/)).toContainText('struck out');

  await line(/an ogre/).click();
  await entries.getByRole('button', { name: 'Strike out', exact: true }).click();
  await expect(preview).toContainText('Later entries that would no longer hold');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  expect((await app.status()).characters[0].wounds).toHaveLength(1);
  await entries.getByRole('button', { name: 'Strike out', exact: true }).click();
  await preview.getByLabel('Strike out 1 later entry').check();
  await preview.getByRole('button', { name: 'Strike it out' }).click();
  await expect(line(/Cure Light Wounds/)).toContainText('struck out');

  await page.getByText('Players are looking').click();
  await expect(entries).not.toContainText(/ogre|long fall|doppelgänger/);
  await line(/a goblin/).click();
  await expect(entries.getByRole('link', { name: 'Replay the day' })).toBeVisible();
  await expect(entries).not.toContainText(/Entry \d|Correct|Strike out/);
});

test('a forgotten blow that bleeds goes in with its bandage, and nobody dies', async ({ app }) => {
  const { page, line, preview } = await openChronicle(app);
  await page.getByRole('button', { name: 'Something forgotten' }).click();
  await page.getByRole('menuitem', { name: /Record a hit/ }).click();
  await page.getByRole('listbox').getByRole('option', { name: 'Éowyn' }).click();
  // With this seed, a cut on this day bleeds.
  await page.getByLabel('When').fill('7 January 2001');
  await page.getByRole('button', { name: 'Record the hit' }).click();
  await expect(preview).toContainText('Éowyn would die');
  await app.expectAccessible();
  await preview.getByRole('button', { name: 'The wound was bound at once' }).click();
  await expect(preview).toContainText('The bleeding stops');
  await preview.getByRole('button', { name: 'Correct the past' }).click();
  await expect(line(/The bleeding stops/)).toContainText('back-dated');
  expect((await app.status()).characters[1].alive).toBe(true);
});

test('the lines found follow the search box, and Back returns to the search', async ({ app }) => {
  const { page, line } = await openChronicle(app);
  const search = page.getByRole('searchbox');
  await search.fill('goblin');
  await search.press('Enter');
  await expect(line(/a goblin/)).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(search).toBeFocused();
  await goTo(page, 'Ward');
  await page.goBack();
  await expect(search).toHaveValue('goblin');
});

test('care, a level and a project are each entered on the day that they were forgotten', async ({ app }) => {
  const { page, line, preview } = await openChronicle(app);
  async function backDate(what: RegExp, name: string, fill = async () => {}) {
    await page.getByRole('button', { name: 'Something forgotten' }).click();
    await page.getByRole('menuitem', { name: what }).click();
    await page.getByRole('listbox').getByRole('option', { name }).click();
    await fill();
    await page.getByLabel('When').fill('3 January');
    await page.keyboard.press('Enter');
    await preview.getByRole('button', { name: 'Correct the past' }).click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await backDate(/Rest and care/, 'Aldric', () => page.getByLabel('In someone’s care').check());
  await backDate(/Level up/, 'Éowyn');
  await backDate(/project/, 'Éowyn');
  for (const words of [/in the care/, /level 4/, /takes up Training/]) {
    await expect(line(words)).toContainText(/3 January 2001.*back-dated/s);
  }
});

test('a note made secret and then removed does not come back for the players', async ({ app }) => {
  await app.run(
    { type: 'note', text: 'The abbot lies.' },
    { type: 'note', note: 2, text: 'The abbot lies!', secret: true },
  );
  const { page, entries, line } = await openChronicle(app);
  await line(/abbot/).click();
  await entries.getByRole('button', { name: 'Remove the note' }).click();
  await expect(line(/abbot/)).toHaveCount(0);
  await page.getByText('Players are looking').click();
  await expect(line(/a goblin/)).toBeVisible();
  await expect(entries).not.toContainText('abbot');
});

test('a search ignores case and accents, and a filter is saved for next time', async ({ app }) => {
  const { page, entries, line } = await openChronicle(app);
  await expect(line(/an ogre/)).toBeVisible();
  await page.keyboard.press('/');
  await page.keyboard.type('EOWYN gob');
  await expect(entries.getByRole('status')).toHaveText('1 line found');
  await page.getByRole('button', { name: 'Save this filter' }).click();
  await page.getByLabel('Name').fill('Goblins');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Goblins', exact: true })).toBeVisible();
  await app.expectAccessible();

  await page.reload();
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(line(/an ogre/)).toBeVisible();
  await page.keyboard.press('n');
  await page.getByLabel('Note', { exact: true }).fill('<b>Three</b> coffins stand open.');
  await page.getByLabel('On', { exact: true }).fill('29 February');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('There is no 29 February in 2001');
  await page.getByLabel('On', { exact: true }).fill('today');
  await page.keyboard.press('Enter');
  await expect(line(/<b>Three<\/b> coffins/)).toBeVisible();
  await page.getByRole('button', { name: 'Goblins', exact: true }).click();
  await expect(entries.getByRole('status')).toHaveText('1 line found');
});

test('a long chronicle opens at its end, keeps the reader’s place, and shows a search from its end', async ({
  app,
}) => {
  await app.run({
    type: 'batch',
    commands: Array.from({ length: 600 }, (_, n) => ({ type: 'note', text: `Step ${n}.` })),
  });
  const { page, entries, line } = await openChronicle(app);
  await expect(line(/Step 599\./)).toBeInViewport();
  await line(/Step 599\./).hover();
  await page.mouse.wheel(0, -100_000);
  await expect(line(/an ogre/)).toBeInViewport();
  const place = await line(/an ogre/).boundingBox();
  const tally = await entries.getByRole('status').innerText();
  await app.run({ type: 'note', text: 'A last step.' });
  await expect(entries.getByRole('status')).not.toHaveText(tally, { useInnerText: true });
  expect((await line(/an ogre/).boundingBox()).y).toBeCloseTo(place.y, -1);
  await page.getByRole('searchbox').fill('step');
  await expect(line(/A last step/)).toBeInViewport();
});

test('the keys page through a long chronicle, wherever the wheel has left the focus', async ({ app }) => {
  await app.run({
    type: 'batch',
    commands: Array.from({ length: 600 }, (_, n) => ({ type: 'note', text: `Step ${n}.` })),
  });
  const { page, entries, line } = await openChronicle(app);
  const focused = entries.locator('button:focus');
  await expect(line(/Step 599\./)).toBeInViewport();
  await page.keyboard.press('Home');
  await expect(line(/Aldric.* joins/)).toBeFocused();
  await expect(entries.getByRole('heading').first()).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('End');
  await expect(line(/Step 599\./)).toBeFocused();
  for (let step = 0; step < 2; step++) await page.keyboard.press('ArrowUp');
  await expect(line(/Step 597\./)).toBeFocused();
  for (let turn = 0; turn < 5; turn++) {
    const before = await focused.getAttribute('data-row');
    await page.keyboard.press('PageUp');
    await expect(focused).not.toHaveAttribute('data-row', before);
    await expect(focused).toBeInViewport();
  }

  await focused.hover();
  await page.mouse.wheel(0, -100_000);
  await expect(line(/an ogre/)).toBeInViewport();
  await expect(entries.locator(':focus')).toHaveCount(1);
  await page.keyboard.press('ArrowDown');
  await expect(focused).toBeInViewport();
  await expect(line(/an ogre/)).toBeInViewport();
});

test('a script finds an entry by its words and strikes it out', async ({ app }) => {
  const { stdout } = await app.cli(['log', app.file, '--search', 'goblin', '--character', 'éowyn', '--json']);
  const { entry, chapter } = JSON.parse(stdout);
  expect(chapter).toBe('Game night 2: The mill');
  await app.run({ type: 'strike', entry });
  expect((await app.cli(['log', app.file])).stdout).toMatch(/ 9 {2}8 January 2001 00:00 {2}\[struck out\] .*goblin/);
  expect((await app.cli(['log', app.file, '--character', 'Bob'])).stderr).toContain('no character called "Bob"');
});
