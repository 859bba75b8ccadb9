import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test, type App } from './support';
import { fromPalette } from './support/steps';

const fit = (page: Page) => page.getByRole('list', { name: 'Fit' });
const passADay = (page: Page) => page.getByRole('button', { name: '+1 day' }).click();

async function played(app: App): Promise<string> {
  const file = await app.newCampaign({ start: '1 March 2001' });
  await app.run(['Aldric', 'Mirel', 'Osk'].map((name) => ({ type: 'addCharacter', name })));
  return file;
}

test('a damaged campaign opens up to the damage, and its backup brings everyone back @main', async ({ app }) => {
  const file = await played(app);
  writeFileSync(file, readFileSync(file, 'utf8').replace('Mirel', 'Marel'));
  const page = await app.open();
  await expect(page.getByText('damaged at line 3')).toBeVisible();
  await expect(fit(page)).toContainText('Aldric');
  await expect(fit(page)).not.toContainText('Osk');
  await app.expectAccessible();

  await page.getByRole('button', { name: 'Restore…' }).click();
  await expect(page.getByText('No known entry will be left behind.')).toBeVisible();
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(page.getByText(/now playing in .*Test \(restored\)\.scarbook/)).toBeVisible();
  await expect(fit(page)).toContainText('Osk');
  await passADay(page);
  await expect(page.getByRole('banner')).toContainText('2 March 2001');
});

test('an older copy is noticed, and any backup in the list can be restored', async ({ app }) => {
  const file = await played(app);
  const older = readFileSync(file);
  await app.run({ type: 'addCharacter', name: 'Dorn' });
  writeFileSync(file, older);
  await app.run({ type: 'note', text: 'Played on, unaware' }, { type: 'undo' });
  writeFileSync(file, older);
  const page = await app.open();
  await expect(page.getByText('is an older copy')).toBeVisible();

  await page.getByRole('button', { name: 'Restore…' }).click();
  await expect(page.getByRole('radio', { name: /loses least 5 entries/ })).toBeChecked();
  await page.getByRole('radio', { name: /another history 4 entries/ }).check();
  await expect(page.getByText('all of this file’s entries, and 1 entry besides')).toBeVisible();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(fit(page)).toContainText('Dorn');
  expect(readFileSync(file)).toEqual(older);
});

test('a file that is moved while open is missed at once, and play goes on when it is back', async ({ app }) => {
  const file = await played(app);
  const page = await app.open();
  await expect(fit(page)).toContainText('Osk');
  renameSync(file, `${file}.moved`);
  await expect(page.getByText('Nothing can be saved')).toBeVisible();

  renameSync(`${file}.moved`, file);
  await expect(page.getByText('Nothing can be saved')).toBeHidden();
  await passADay(page);
  await expect(page.getByRole('banner')).toContainText('2 March 2001');
});

test('two tabs stay in step, also after the host restarts @main', async ({ app, host }) => {
  test.skip(host === 'electron', 'The desktop has one window');
  await played(app);
  const first = await app.open();
  await expect(fit(first)).toContainText('Osk');
  expect(first.url()).not.toContain('token');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await passADay(second);
  await expect(first.getByRole('banner')).toContainText('2 March 2001');

  await app.restart();
  await passADay(first);
  await expect(second.getByRole('banner')).toContainText('3 March 2001', { timeout: 15_000 });
});

test('no screen asks for anything outside the app, and the page could not if it tried', async ({ app }) => {
  await app.sample();
  const page = await app.open();
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.reload();
  const screens = page.getByRole('navigation', { name: 'Campaign' }).getByRole('link');
  await expect(screens.first()).toBeVisible();
  for (const screen of await screens.all()) {
    await screen.click();
    await expect(screen).toHaveAttribute('aria-current', 'page');
  }
  const { protocol, host } = new URL(page.url());
  const own = [`${protocol}//${host}/`, 'data:', 'blob:'];
  expect(asked.length).toBeGreaterThan(0);
  expect(asked.filter((url) => !own.some((start) => url.startsWith(start)))).toEqual([]);

  // A data address is outside the policy like any other, and trying it reaches nothing.
  const breached = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        fetch('data:,').then(resolve, () => undefined);
      }),
  );
  expect(breached).toBe('connect-src');
  await app.host.stop();
  app.pageErrors.splice(0, Infinity, ...app.pageErrors.filter((text) => !text.includes('data:,')));
});

test('a tab writes nothing into a copy opened elsewhere, and a lost campaign is found again', async ({ app, host }) => {
  test.skip(host === 'electron', 'The desktop app has one window.');
  const file = await played(app);
  const copy = file.replace('Test', 'What if');
  copyFileSync(file, copy);
  await app.run({ type: 'addCharacter', name: 'Dorn' });
  const page = await app.open();
  await expect(fit(page)).toContainText('Dorn');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole('list', { name: 'Fit' }).waitFor();
  await other.keyboard.press('ControlOrMeta+o');
  await other.getByRole('dialog').getByRole('textbox').fill(copy);
  await other.keyboard.press('Enter');
  await expect(page.getByText('a copy of it has been opened')).toBeVisible();
  await passADay(page);
  await expect(page.getByText('has been opened since this page was shown')).toBeVisible();
  await page.getByRole('button', { name: 'Play in the copy' }).click();
  await passADay(page);
  await expect(page.getByRole('banner')).toContainText('2 March 2001');

  rmSync(file);
  await fromPalette(page, 'Close this campaign');
  await page.getByRole('button', { name: 'Find a lost campaign…' }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Test\.scarbook/ })
    .click();
  await page.getByRole('radio', { name: /another history/ }).check();
  await expect(page.getByRole('row', { name: /Adding Dorn/ })).toBeVisible();
  await page.getByRole('radio', { name: /loses least/ }).check();
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(fit(page)).toContainText('Dorn');
});
