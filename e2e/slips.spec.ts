import type { Page } from '@playwright/test';
import { expect, test, type App } from './support';
import { enterAgain, goTo } from './support/steps';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const question = (page: Page) => page.getByRole('dialog', { name: 'Not saved yet' });

async function opened(app: App, ...commands: object[]) {
  await app.newCampaign({ start: '1 March 2001' });
  await app.run(
    ['Aldric', 'Mirel'].map((name) => ({ type: 'addCharacter', name })),
    commands,
  );
  const page = await app.open();
  await expect(page.getByRole('main')).toContainText('Mirel');
  return page;
}

test('a form asks before typed work is lost, and closes at once when there is none @main', async ({ app, host }) => {
  const page = await opened(app);
  const name = page.getByLabel('Name', { exact: true });
  await page.keyboard.press('a');
  await name.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('a');
  await name.fill('Osk');
  for (let press = 0; press < 5; press += 1) await page.keyboard.press('Escape');
  await expect(question(page)).toBeVisible();
  await app.expectAccessible();
  await button(page, 'Keep editing').click();
  await expect(name).toBeFocused();
  if (host === 'browser') {
    const asked = page.waitForEvent('dialog');
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await (await asked).dismiss();
  }
  await button(page, 'Add, then another').click();
  await expect(name).toHaveValue('');
  await name.fill('Dorn');
  await button(page, 'Close').click();
  await button(page, 'Throw away').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('Alt+n');
  await name.fill('The Keep');
  await page.evaluate(() => history.back());
  await button(page, 'Keep editing').click();
  await expect(name).toHaveValue('The Keep');
  await expect(page).toHaveURL(/#\/new$/);
  await button(page, 'Cancel').click();
  await button(page, 'Throw away').click();
  await expect(page.getByRole('main')).toContainText('Osk');
});

test('the editors ask before they are emptied, and there Ctrl+Z takes back edits and no entry', async ({ app }) => {
  const page = await opened(app);
  await goTo(page, 'Roster');
  await page.getByLabel('Name, row 1').fill('Osk');
  await button(page, 'Clear').click();
  await button(page, 'Throw away').click();
  await expect(page.getByLabel('Name, row 1')).toHaveValue('');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByLabel('Name, row 1')).toHaveValue('Osk');

  await goTo(page, 'Calendar');
  await button(page, 'Edit the calendar').click();
  const name = page.getByLabel('Name of the calendar');
  await name.fill('Ours');
  await button(page, 'Start from a preset').click();
  await page.getByRole('menuitem', { name: 'Greyhawk' }).click();
  await button(page, 'Throw away').click();
  await expect(name).toHaveValue('Greyhawk');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(name).toHaveValue('Ours');
  await button(page, 'Cancel').click();
  await button(page, 'Keep editing').click();
  for (let press = 0; press < 3; press += 1) await page.keyboard.press('ControlOrMeta+z');
  await expect(name).toHaveValue('Gregorian');
  await button(page, 'Cancel').click();
  await expect(button(page, 'Edit the calendar')).toBeVisible();
  expect((await app.status()).characters).toHaveLength(2);
});

test('dice typed at the end of a fight are offered again after Esc, even across a reload', async ({ app }) => {
  const cut = { type: 'hit', damageType: 'cutting', rolls: { table: 11, location: 1 } };
  const page = await opened(app, ...['Aldric', 'Mirel'].map((character) => ({ ...cut, character })));
  await goTo(page, 'Fight');
  await page.getByText('Ask for all').click();
  await button(page, 'End the fight').click();
  const sum = page.getByLabel('Sum of');
  await sum.fill('4');
  await sum.press('Enter');
  await expect(sum).toHaveValue('');
  await sum.press('Escape');
  await expect(page.getByText('Not recorded.')).toBeVisible();
  await page.reload();
  await button(page, 'End the fight').click();
  await expect(sum).toHaveValue('4');
  await enterAgain(page);
  await button(page, 'Roll all the rest').click();
  await expect(button(page, 'End the fight')).toBeDisabled();
});

test('a double click or a held Enter acts once, but every click on a step counts', async ({ app }) => {
  const page = await opened(
    app,
    ...['Archery', 'Fencing', 'Riding'].map((name) => ({ type: 'startProject', character: 'Aldric', name, days: 30 })),
  );
  await goTo(page, 'Downtime');
  const callOff = page.getByRole('button', { name: 'Call off' });
  await callOff.first().click();
  // The next row has come up under the pointer.
  await expect(callOff).toHaveCount(2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, '+1 day').dblclick();
  await expect(page.getByRole('banner')).toContainText('3 March 2001');
  await expect(callOff).toHaveCount(2);

  // The dialog hands the focus back to +1 day while Enter is still down.
  await page.keyboard.press('Shift+G');
  await page.getByLabel('Date', { exact: true }).fill('10 March 2001');
  await page.keyboard.down('Enter');
  await expect(button(page, '+1 day')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');

  await goTo(page, 'Calendar');
  await button(page, 'Edit the calendar').click();
  await page.getByLabel('Name of the calendar').fill('Ours');
  await button(page, 'Save the calendar').dblclick();
  await page.getByRole('button', { name: 'Undo: ' }).click();
  await button(page, 'Edit the calendar').click();
  await expect(page.getByLabel('Name of the calendar')).toHaveValue('Gregorian');
  await expect(page.getByRole('banner')).toContainText('10 March 2001');
});

test('a paste, a second tab and a held Ctrl+Z take nothing that was not meant', async ({ app, host }) => {
  const page = await opened(app);
  const name = page.getByLabel('Name, row 1');
  await goTo(page, 'Roster');
  const other = host === 'browser' ? await page.context().newPage() : undefined;
  await other?.goto(page.url().replace('roster', 'ward'));
  await other?.getByRole('list', { name: 'Fit' }).waitFor();
  await name.fill('Osk');
  await name.evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '4\t12\n5\t13');
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(name).toHaveValue('4');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(name).toHaveValue('Osk');
  if (other) {
    await goTo(other, 'Roster');
    await other.getByLabel('Name, row 1').waitFor();
    await page.reload();
    await expect(name).toHaveValue('Osk');
  }

  await goTo(page, 'Fight');
  const line = page.getByLabel('What happens');
  await line.pressSequentially('mirel x');
  await page.keyboard.down('ControlOrMeta');
  for (let press = 0; press < 12; press += 1) await page.keyboard.down('z');
  await page.keyboard.up('z');
  await page.keyboard.up('ControlOrMeta');
  await line.fill('aldric -1');
  await line.press('Enter');
  await expect.poll(async () => (await app.status()).characters.map(({ hp }) => hp)).toEqual([5, 6]);
});
