import { expect, test } from './support';
import { chooseFile, textFile } from './support/steps';

const BRUISES = `extends: plain
name: bruises
title: Bruises and worse
table:
  when: at-zero
  dice: 1d4
  rows:
    - { upTo: 1, name: Slain, effects: [{ do: die, cause: a blow }] }
    - { name: Winded, effects: [{ do: condition, name: stunned }] }
`;

test('house rules are checked as they are chosen, and show their odds', async ({ app }) => {
  const page = await app.open();
  const load = (text: string) =>
    chooseFile(page, textFile('mine.yaml', text), () =>
      page.getByRole('button', { name: 'Load your own rules' }).click(),
    );
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.getByLabel('Name').fill('Keep');

  await load(BRUISES.replace('1d4', 'a handful'));
  await expect(page.getByRole('alert')).toContainText(/mine\.yaml.*6/);
  await load(BRUISES);
  await expect(page.getByRole('radio', { name: 'Bruises and worse mine.yaml' })).toBeChecked();
  await expect(page.getByRole('group', { name: 'Rules' })).toContainText('25% dead');
  await expect(page.getByRole('alert')).toBeHidden();
  await app.expectAccessible();

  await page.getByRole('button', { name: 'Begin the campaign' }).click();
  await page.getByRole('button', { name: 'Type or import a whole roster' }).click();
  await expect(page.getByRole('heading', { name: 'Roster' })).toBeVisible();
  await page.getByRole('link', { name: 'Rules' }).click();
  await expect(page.getByRole('main')).toContainText('Bruises and worse');
});

test('an impossible option is refused beside its field, and a good one is played', async ({ app }) => {
  const page = await app.open();
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.getByLabel('Name').fill('Keep');
  await page.getByText('Options: Gentle infection').click();
  const incubation = page.getByLabel('Days of incubation');
  await incubation.fill('-2');
  await incubation.press('Enter');
  await expect(incubation).toHaveAccessibleDescription(/cannot be -2/);
  await incubation.fill('3');
  await incubation.press('Enter');
  await page.getByRole('link', { name: 'Rules' }).click();
  await expect(page.getByLabel('Days of incubation')).toHaveValue('3');
});

test('a campaign is renamed, and is listed by its new name', async ({ app }) => {
  await app.newCampaign();
  const page = await app.open();
  const fromMenu = async (name: string) => {
    await page.getByRole('button', { name: 'Campaign', exact: true }).click();
    await page.getByRole('menuitem', { name }).click();
  };
  await fromMenu('Rename the campaign');
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
  await page.keyboard.type('The Drowned Bell\n');
  await expect(page.getByRole('navigation')).toContainText('The Drowned Bell');
  await fromMenu('Close this campaign');
  await expect(page.getByRole('region', { name: 'Recent campaigns' })).toContainText('The Drowned Bell');
});

test('a note on a character joins their story, and a secret one is kept from the players', async ({ app }) => {
  await app.newCampaign();
  await app.run(
    { type: 'addCharacter', name: 'Aldric' },
    { type: 'note', character: 'Aldric', text: 'Owes the temple' },
    { type: 'advance', days: 3 },
  );
  const page = await app.open();
  await page.getByRole('button', { name: 'Aldric', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Open their page' }).click();
  await page.getByRole('button', { name: 'More for Aldric' }).click();
  await page.getByRole('menuitem', { name: 'Write a note on them' }).click();
  await page.getByLabel('Note', { exact: true }).fill('Bitten by the werewolf');
  await page.getByLabel('Secret').check();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Save' }).click();

  const story = page.getByRole('region', { name: 'Story' });
  await expect(story).toContainText('werewolf');
  await page.keyboard.press('Home');
  await expect(story).not.toContainText('werewolf');
  await page.keyboard.press('End');
  await expect(story).toContainText('werewolf');

  await page.keyboard.press('Shift+P');
  await expect(story).toContainText('Owes the temple');
  await expect(story).not.toContainText('werewolf');
});

test.describe('in a low window', () => {
  test.use({ viewport: { width: 1024, height: 360 } });

  test('a form that scrolls still starts at its first field, and unfolds what a new class needs', async ({ app }) => {
    await app.newCampaign();
    const page = await app.open();
    await page.getByRole('button', { name: 'Add a character' }).click();
    await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
    await page.keyboard.type('Zed');
    await page.getByLabel('Class').fill('bard');
    await page.keyboard.press('Enter');
    await page.getByLabel('Hit die (sides)').fill('6');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('list', { name: 'Fit' })).toContainText('bard 1');
  });
});
