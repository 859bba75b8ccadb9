import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { chooseFile, fromPalette } from './support/steps';

const SECRET = 'The alchemist is alive';
const NO_SECOND_WINDOW = 'The book is opened as a player would open it, in a browser.';

async function openExport(app): Promise<Page> {
  const page = await app.open();
  await page.getByRole('link', { name: /Export/ }).click();
  await expect(page.getByRole('heading', { name: 'Export', level: 1 })).toBeVisible();
  return page;
}

const choose = (page: Page, name: string) => page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
const press = (page: Page, name: string) => () => page.getByRole('button', { name }).click();
const preview = (page: Page) => page.getByRole('region', { name: 'Preview' });

async function bookAddress(app): Promise<string> {
  const out = join(app.home, 'book.html');
  await app.cli(['export', await app.sample(), '--format', 'html', '--out', out]);
  return pathToFileURL(out).href;
}

test('the players’ edition is what a GM gets without asking, and secrets take a choice @main', async ({ app }) => {
  await app.sample();
  const page = await openExport(app);
  await expect(preview(page).getByRole('heading', { name: /Drowned Bell/ })).toBeVisible();
  await expect(preview(page)).toContainText('Game night 1');
  await app.expectAccessible();

  await page.getByRole('radio', { name: /^Book/ }).focus();
  const book = await app.saved(() => page.keyboard.press('s'));
  expect(book.name).toBe('The Company of the Drowned Bell.html');
  expect(book.text).toContain('Wat holds the stair');
  expect(book.text).not.toContain(SECRET);

  await choose(page, 'Markdown');
  await choose(page, 'GM’s');
  await expect(page.getByText('Holds your secrets')).toBeVisible();
  await expect(preview(page)).toContainText(SECRET);
  const notes = await app.saved(press(page, 'Save as Markdown'));
  expect(notes.name).toBe('The Company of the Drowned Bell - GM only.md');
  expect(notes.text).toBe((await app.cli(['export', app.file, '--format', 'markdown', '--audience', 'gm'])).stdout);

  await choose(page, 'Spreadsheet');
  await expect(preview(page).getByRole('table')).toBeVisible();
  // Read before the core can have answered, while the GM's edition is still showing.
  const caption = await page.getByRole('radio', { name: /^Players/ }).evaluate(async (choice: HTMLElement) => {
    choice.click();
    await Promise.resolve();
    return document.querySelector('.caption').textContent;
  });
  expect(caption).toContain('Holds your secrets');
  await expect(page.getByText('Safe to hand to players')).toBeVisible();
  await choose(page, 'Markdown');
  await choose(page, 'GM’s');
  await expect(preview(page)).toContainText(SECRET);

  await page.keyboard.press('Shift+P');
  await expect(page.getByText('Safe to hand to players')).toBeVisible();
  await expect(page.getByRole('radio', { name: /GM’s|Archive/ })).toHaveCount(0);
  await expect(page.getByText(SECRET)).toHaveCount(0);
});

test('a spreadsheet of one character’s wounds over some game nights', async ({ app }) => {
  await app.sample();
  const page = await openExport(app);
  await choose(page, 'Spreadsheet');
  await choose(page, 'Wound');
  await page.getByLabel('About').selectOption({ label: 'Aldric' });
  await choose(page, 'Game nights');
  await page.getByLabel('From').selectOption({ index: 4 });
  await page.getByLabel('To', { exact: true }).selectOption({ index: 1 });
  await expect(page.getByRole('alert')).toHaveText('The last game night is before the first.');

  await page.getByLabel('To', { exact: true }).selectOption({ index: 5 });
  await expect(preview(page).getByRole('row')).toHaveText([/Character/, /Broken ribs/, /Broken left leg/]);
  await app.expectAccessible();
  const { name } = await app.saved(press(page, 'Save as CSV'));
  expect(name).toBe('The Company of the Drowned Bell - Aldric, Game nights 5 to 6 - wounds.csv');
});

test('a scar card is saved as a picture', async ({ app }) => {
  await app.sample();
  const page = await openExport(app);
  await choose(page, 'Scar card');
  await page.getByLabel('About').selectOption({ label: 'Dorn' });
  await expect(page.getByRole('img', { name: 'The scar card' })).toHaveJSProperty('naturalWidth', 1100);
  await app.expectAccessible();
  const png = await app.saved(press(page, 'Save as PNG'));
  expect([png.name, png.bytes.toString('latin1', 1, 4), png.bytes.readUInt32BE(16)]).toEqual([
    'The Company of the Drowned Bell - Dorn - scars.png',
    'PNG',
    2200,
  ]);
  expect((await app.saved(press(page, 'Save as SVG'))).text).toContain('Lost right leg');
});

test('a long summary is copied a message at a time', async ({ app, host }) => {
  test.skip(host === 'electron', 'The desktop window may not read the clipboard.');
  await app.sample();
  await app.run({ type: 'note', text: 'The rats were fed again. '.repeat(80) });
  const page = await openExport(app);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await choose(page, 'Chat summary');
  await press(page, 'Copy message 1 of 2')();
  await expect.poll(clipboard).toMatch(/Game night 7.*\(1\/2\)$/s);
  await press(page, 'Copy message 2 of 2')();
  await expect.poll(clipboard).toMatch(/How they stand.*\(2\/2\)$/s);
  await app.expectAccessible();
});

test('the board is a message and a picture, and the vault is kept up to date from the palette', async ({ app }) => {
  await app.sample();
  const page = await openExport(app);
  await choose(page, 'Board');
  await expect(preview(page)).toContainText('Training for level 5');
  await expect(page.getByRole('img', { name: 'The board' })).toBeVisible();
  await app.expectAccessible();
  const png = await app.saved(press(page, 'Save the picture'));
  expect([png.name, png.bytes.toString('latin1', 1, 4)]).toEqual([
    'The Company of the Drowned Bell - board.png',
    'PNG',
  ]);

  const saveFromPalette = () => fromPalette(page, 'obsidian vault');
  const folder = join(app.home, 'Notes');
  await saveFromPalette();
  await page.getByRole('textbox', { name: 'Folder' }).fill(folder);
  await app.expectAccessible();
  await press(page, 'Save the vault')();
  await expect(page.getByText(/is up to date: \d+ files written/)).toBeVisible();
  await choose(page, 'GM’s');
  await expect(page.getByRole('textbox', { name: 'Folder' })).toHaveValue('');

  await app.run({ type: 'editCharacter', character: 'Dorn', name: 'Dorn Oakleg' });
  await saveFromPalette();
  await expect(page.getByText(/written, 2 removed/)).toBeVisible();
  expect(readFileSync(join(folder, 'Characters', 'Dorn Oakleg.md'), 'utf8')).toContain('Lost right leg');
  expect(readFileSync(join(folder, 'The board.md'), 'utf8')).not.toContain('GM’s edition');
});

test('in a browser the book goes to the print dialog', async ({ app, host }) => {
  test.skip(host === 'electron', 'The desktop writes the PDF itself.');
  await app.sample();
  const page = await openExport(app);
  await page.evaluate(() => {
    const standIn = ({ target }: any) =>
      (target.contentWindow.print = () => (document.title = `Printed ${target.contentDocument.title}`));
    document.addEventListener('load', (event) => 'contentWindow' in event.target && standIn(event), true);
  });
  await press(page, 'Print or save as PDF')();
  await expect(page).toHaveTitle('Printed The Company of the Drowned Bell');
});

test('an archive is restored in the window, and undo goes on from where it was', async ({ app }) => {
  await app.newCampaign({ name: 'Keep' });
  await app.run({ type: 'addCharacter', name: 'Ann' }, { type: 'addCharacter', name: 'Bo' }, { type: 'undo' });
  const page = await openExport(app);
  await choose(page, 'Archive');
  const archive = await app.saved(press(page, 'Save the archive'));
  await app.expectAccessible();

  await chooseFile(page, archive.path, press(page, 'Restore an archive'));
  await expect(page.getByText(/Restored .* You are now playing in/)).toBeVisible();
  await expect(page).toHaveURL(/#\/ward/);
  await page.getByRole('button', { name: /^Redo/ }).click();
  await expect(page.getByRole('main').getByText('Bo', { exact: true }).first()).toBeVisible();
  expect((await app.status()).characters).toHaveLength(1);
});

test('the command line restores an archive whole, or writes nothing', async ({ app }) => {
  const [archive, copy] = [join(app.home, 'Bell.json'), join(app.home, 'Copy.scarbook')];
  const { stdout } = await app.cli(['export', await app.sample(), '--format', 'json']);
  writeFileSync(archive, stdout.slice(0, -200));
  expect(await app.cli(['new', copy, '--from', archive])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cut off'),
  });
  expect(existsSync(copy)).toBe(false);

  writeFileSync(archive, `\uFEFF${stdout}`);
  expect((await app.cli(['new', copy, '--from', archive])).status).toBe(0);
  expect((await app.cli(['export', copy, '--format', 'json'])).stdout).toBe(stdout);
  expect((await app.cli(['export', copy, '--format', 'html', '--out', app.file])).status).toBe(1);
  expect(readFileSync(copy)).toEqual(readFileSync(app.file));
});

test('a player reads the book on a phone, offline, and replays a life', async ({ app, host }) => {
  test.skip(host === 'electron', NO_SECOND_WINDOW);
  const address = await bookAddress(app);
  const page = await app.open();
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto('about:blank');
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(address);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.getByRole('navigation').getByRole('link', { name: /^Dorn/ }).click();
  const dorn = page.getByRole('article').filter({ has: page.getByRole('heading', { name: 'Dorn' }) });
  const [state, figure] = [dorn.locator('.state'), dorn.locator('.plate')];
  const today = await figure.innerHTML();
  await dorn.getByRole('slider').press('Home');
  await expect(state).toContainText('3 Fireseek 591');
  await expect(dorn.locator('.told')).toContainText('joins the campaign');
  expect(await figure.innerHTML()).not.toBe(today);
  await dorn.getByRole('button', { name: 'Later' }).click();
  await expect(dorn.locator('.told')).toContainText('old scar');
  await app.expectAccessible();
  await dorn.getByRole('slider').press('End');
  await expect(state).toContainText('Has lost the right leg');
  expect(await figure.innerHTML()).toBe(today);
  // The window's last request, for its worker, may be reported after the page has left it.
  expect(fetched.filter((url) => !/^data:|\/assets\/figure-worker/.test(url))).toEqual([address]);
});

test('the book reads with scripts off', async ({ app, host, browser }) => {
  test.skip(host === 'electron', NO_SECOND_WINDOW);
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(await bookAddress(app));
  await expect(page.getByText('Dorn regains 6 hp').first()).toBeHidden();
  await page.locator('details', { hasText: 'Dorn regains 6 hp' }).first().locator('summary').click();
  await expect(page.getByText('Dorn regains 6 hp').first()).toBeVisible();
  await expect(page.getByRole('img', { name: /^Dorn/ })).toHaveCount(2);
  await expect(page.getByRole('slider')).toHaveCount(0);
  await page.close();
});
