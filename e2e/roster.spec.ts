import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support';
import { chooseFile } from './support/steps';

test('a GM types a party into the grid, then brings it up to date from a spreadsheet @main', async ({ app }) => {
  await app.newCampaign();
  const page = await app.open();
  await page.getByRole('link', { name: 'Roster' }).click();
  await page.getByLabel('Name, row 1').focus();
  for (const cells of [
    ['Brannoc', 'ftr', '3', '22'],
    ['Íde', 'mu'],
  ]) {
    for (const cell of cells) {
      await page.keyboard.type(cell);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  }
  await expect(page.getByText('fighter 3, 22 hp')).toBeVisible();
  await app.expectAccessible();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('button', { name: 'Brannoc', exact: true })).toBeVisible();

  const file = join(app.home, 'party.csv');
  writeFileSync(file, 'The party\nCharacter;Lvl;HP;Gold\nbrannoc;4;lots;12\nCy;1;5;0\n');
  await page.getByRole('link', { name: 'Roster' }).click();
  await chooseFile(page, file, () => page.getByRole('button', { name: 'Import a file' }).click());
  await expect(page.getByLabel('Read “HP” as')).toHaveValue('maxHp');
  await expect(page.getByText('Row 3, column HP: "lots" is not a whole number.')).toBeVisible();
  await app.expectAccessible();
  await page.getByLabel('HP, row 3').fill('29');
  await page.getByRole('button', { name: 'Add 1 character and update 1' }).click();
  await expect(page.getByRole('button', { name: 'Cy', exact: true })).toBeVisible();
  expect((await app.status()).characters).toMatchObject([
    { name: 'Brannoc', maxHp: 29 },
    { name: 'Íde' },
    { name: 'Cy' },
  ]);

  writeFileSync(file, 'Name,Level\nBrannoc,5\n');
  expect((await app.cli(['import', app.file, file])).stdout).toBe('To update: Brannoc (Level 4 → 5)\n');
  expect((await app.cli(['import', app.file, file, '--update'])).stdout).toBe('Updated: Brannoc (Level 4 → 5)\n');
});
