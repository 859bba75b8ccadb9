import { expect, test } from './support';
import { fromPalette } from './support/steps';

test('a GM looks something up in the middle of a line and of a form, and loses neither', async ({ app }) => {
  await app.newCampaign();
  await app.run({ type: 'addCharacter', name: 'Aldric' });
  const page = await app.open();
  const { keyboard } = page;
  const manual = page.getByRole('dialog', { name: 'Manual' });
  const contents = manual.getByRole('navigation', { name: 'Contents' });
  const expectPage = (name: string) => expect(contents.locator('[aria-current]')).toHaveAttribute('href', `#${name}/`);

  await page.getByRole('link', { name: 'Fight' }).click();
  const line = page.getByRole('main').locator('input:focus');
  await line.pressSequentially('aldric cru');
  await keyboard.press('F1');
  await expectPage('game-night');
  await expect(manual.locator('article img').first()).toHaveJSProperty('complete', true);
  await expect(manual.locator('article img').first()).not.toHaveJSProperty('naturalWidth', 0);
  await app.expectAccessible();

  await keyboard.type('/backups');
  await expect(manual.getByRole('list', { name: 'Passages found' })).toBeVisible();
  await keyboard.press('Enter');
  await expect(manual.locator('article [data-anchor]:focus')).toBeInViewport();
  await page.goBack();
  await expect(manual.getByRole('searchbox')).toHaveValue('backups');
  await keyboard.press('Escape');
  await contents.getByRole('link').last().click();
  await expectPage('journal');
  await manual.getByRole('button', { name: 'Back' }).click();
  await expectPage('game-night');
  await keyboard.press('Escape');
  await expect(line).toHaveValue('aldric cru');

  await fromPalette(page, 'inflict a disease aldric');
  const form = page.getByRole('dialog', { name: /Inflict a disease/ });
  await form.getByLabel('Reason').fill('A rat');
  await form.getByRole('button', { name: 'Help', exact: true }).click();
  await expectPage('hurts');
  await page.goBack();
  await expect(manual).toBeHidden();
  await expect(form.getByLabel('Reason')).toHaveValue('A rat');
});
