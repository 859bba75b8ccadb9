import { expect, test } from './support';
import { chooseFile, textFile } from './support/steps';

test('a GM reads the odds, turns on an option, and plays house rules saved from the app @main', async ({ app }) => {
  await app.newCampaign();
  await app.run({ type: 'addCharacter', name: 'Sir Pell', class: 'paladin' });
  const page = await app.open();
  await page.getByRole('link', { name: 'Rules' }).click();

  await expect(page.getByText('24% of infection checks end in a terminal case')).toBeVisible();
  await app.expectAccessible();
  await page.getByLabel('Gentle infection').check();
  await page.getByRole('button', { name: 'Apply from now on' }).click();
  await expect(page.getByText('24% of infection checks')).toBeHidden();
  await page.getByLabel('For', { exact: true }).selectOption('Sir Pell');
  await expect(page.locator('dl > div', { hasText: 'Terminal infection' }).locator('dd')).toHaveText('0%');
  for (const part of ['Wounds', 'Healing, spells and classes', 'Rulings']) {
    await page.getByText(part, { exact: true }).click();
    await app.expectAccessible();
  }

  const saved = await app.saved(() => page.getByRole('button', { name: 'Save as a file' }).click());
  const load = (text: string) =>
    chooseFile(page, textFile('mine.yaml', text), () => page.getByRole('button', { name: 'Load a file' }).click());
  await load(saved.text.replace('2d4+9', '2d4+'));
  await expect(page.getByText(/mine\.yaml, line \d+: bones\.heals\.dice: "2d4\+" are not dice/)).toBeVisible();
  await load(saved.text.replace('2d4+9', '1d4'));
  await expect(page.getByRole('heading', { name: '(house rules)' })).toBeVisible();
  await page.getByRole('button', { name: 'Play another table' }).click();
  await expect(page.getByRole('button', { name: 'Replace my house rules' })).toBeVisible();
  const kept = await app.saved(() => page.getByRole('button', { name: 'Save my rules' }).click());
  expect(kept.text).not.toContain('2d4+9');

  await app.run({
    type: 'hit',
    character: 'Sir Pell',
    damageType: 'crushing',
    rolls: { table: 14, location: 2, bone: 1 },
  });
  expect((await app.status()).characters[0].wounds).toMatchObject([{ brokenBone: true, daysLeft: 7 }]);
});

test('the odds follow the blow that the GM chooses', async ({ app }) => {
  await app.newCampaign({ rules: 'acks' });
  const page = await app.open();
  await page.getByRole('link', { name: 'Rules' }).click();
  const death = page.locator('dl > div', { hasText: 'Death now' }).locator('dd');

  await expect(death).toHaveText('0%');
  await page.getByLabel('Below 0').fill('3');
  await page.getByLabel('Tended').selectOption('Within 1 day');
  await expect(death).toHaveText('65%');
  await page.getByLabel('Spell', { exact: true }).selectOption('Cure Serious Wounds');
  await expect(death).toHaveText('45%');
  await app.expectAccessible();
  await page.getByText('Afflictions', { exact: true }).click();
  await expect(page.getByText('A cure spell leaves 1 day.')).toBeVisible();
});
