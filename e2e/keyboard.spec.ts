import type { Locator } from '@playwright/test';
import { expect, test } from './support';
import { enterAgain } from './support/steps';

test('a newcomer plays a fight, three weeks, a correction and an export with no mouse @main', async ({ app }) => {
  const page = await app.open();
  const { keyboard } = page;
  const main = page.getByRole('main');
  const dialog = page.getByRole('dialog').last();
  const tabTo = async (target: Locator) => {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
  };
  const fillIn = async (field: Locator, text: string) => {
    await expect(field).toBeFocused();
    await keyboard.type(`${text}\n`);
  };

  await tabTo(page.getByRole('button', { name: 'New campaign' }));
  await keyboard.press('Enter');
  await fillIn(page.getByLabel('Name', { exact: true }), 'Keep');
  await expect(main).toContainText('Nobody is on the books yet');
  await keyboard.press('a');
  await fillIn(dialog.getByLabel('Name', { exact: true }), 'Aldric');
  await expect(page.getByRole('list', { name: 'Fit' })).toContainText('Aldric');

  await keyboard.press('2');
  await fillIn(main.getByRole('textbox'), 'aldric crush 14 2');
  await expect(main).toContainText('broken left leg');
  await fillIn(main.getByRole('textbox'), 'end');
  await expect(page.getByRole('button', { name: 'End the fight' })).toBeDisabled();

  await keyboard.press('1');
  await expect(main).toContainText('Broken left leg');
  await keyboard.press('Shift+G');
  await fillIn(dialog.getByRole('textbox').or(dialog.getByRole('combobox')), '+3 weeks');
  await expect(page.getByRole('banner')).toContainText('22 January 2001');

  await keyboard.press('5');
  const blow = main.getByRole('button', { name: /broken left leg/ });
  await expect(blow).toBeVisible();
  await keyboard.press('ArrowUp');
  await expect(blow).toBeFocused();
  await keyboard.press('r');
  await tabTo(dialog.getByLabel(/^Where it lands/));
  await keyboard.type('1\n');
  await expect(dialog).toContainText('broken right leg');
  await enterAgain(page);
  await expect(main).toContainText('broken right leg');

  await keyboard.press('8');
  await expect(page.getByRole('button', { name: 'Save the book' })).toBeEnabled();
  const book = await app.saved(() => keyboard.press('s'));
  expect(book.text).toContain('broken right leg');
  expect(book.text).not.toContain('broken left leg');

  // Here S saves, so it is not also listed for a standing order.
  await keyboard.press('?');
  await expect(dialog).toContainText('Save the book');
  await expect(dialog).not.toContainText('standing order');
});
