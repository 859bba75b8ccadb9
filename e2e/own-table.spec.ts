import { expect, test } from './support';

const MISHAPS = `Marsh mishaps
Roll 1d6 when a blow takes the last hit point.
1: Instant death.
2-3: Gash. 3 days to heal. It stinks of peat.
5-6: The marsh asks a favour of you.`;

test('a GM pastes a table, adds an effect, and a hit follows it through to a scar', async ({ app }) => {
  const page = await app.open();
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.getByRole('button', { name: 'My own table' }).click();
  const editor = page.getByRole('dialog', { name: 'My own table' });
  await editor.getByLabel('Paste your table').fill(MISHAPS);
  await editor.getByRole('button', { name: 'Read the table' }).click();

  const gash = editor.getByRole('group', { name: 'Row 2–3' });
  await expect(gash).toContainText('33%');
  await expect(editor.getByRole('button', { name: 'Accept all' })).toBeFocused();
  await expect(editor.getByRole('alert')).toContainText('No row has 4');
  await editor.getByLabel('Totals').last().fill('4-6');
  await editor.getByRole('button', { name: 'Accept all' }).click();
  await expect(gash).toContainText('you are asked what comes of it: “It stinks of peat.”');
  await gash.getByRole('button', { name: 'Don’t ask' }).click();
  await expect(gash).toContainText('The rest is read out: “It stinks of peat.”');

  await gash.getByRole('button', { name: /^A wound/ }).click();
  const wound = gash.getByRole('group', { name: 'What the wound does' });
  await wound.getByRole('button', { name: 'Add an effect' }).click();
  await page.getByRole('menuitem', { name: 'A scar' }).click();
  await expect(wound.getByLabel('Name', { exact: true })).toBeFocused();
  await page.keyboard.type('marsh mark');
  await expect(gash).toContainText('heals in 3 days; a scar: marsh mark.');

  await wound.getByLabel('Dice or number').fill('3d');
  await editor.getByRole('button', { name: 'Use this table' }).click();
  await expect(gash.getByRole('alert')).toContainText('"3d" are not dice');
  await expect(wound.getByLabel('Dice or number')).toBeFocused();
  await wound.getByLabel('Dice or number').fill('4');
  await editor.getByRole('button', { name: 'Try a blow' }).click();
  await expect(editor.getByRole('status', { name: 'The blow tried' })).toContainText(/Stand-in is \w+ for/);
  await app.expectAccessible();

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await page.reload();
  await expect(gash).toContainText('heals in 4 days; a scar: marsh mark.');
  await editor.getByRole('button', { name: 'Use this table' }).click();
  await expect(page.getByRole('radio', { name: 'Marsh mishaps' })).toBeChecked();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Marsh mishaps' })).toBeChecked();
  await page.getByLabel('Name', { exact: true }).fill('Fen');
  const place = await page.getByText('Saved in').getAttribute('title');
  await page.getByRole('button', { name: 'Begin the campaign' }).click();
  await expect(page.getByRole('link', { name: 'Rules' })).toBeVisible();

  app.file = `${place}/Fen.scarbook`;
  await app.run(
    { type: 'addCharacter', name: 'Wren', class: 'thief' },
    { type: 'hit', character: 'Wren', rolls: { table: 3 } },
  );
  expect((await app.status()).characters[0].wounds).toMatchObject([{ daysLeft: 4 }]);
  await app.run({ type: 'advance', days: 4 });
  await page.getByRole('link', { name: 'Chronicle' }).click();
  await expect(page.getByRole('main')).toContainText('has healed, leaving a scar');
  expect((await app.status()).characters[0].scars).toMatchObject([{ wound: 1 }]);

  await page.evaluate(() => (location.hash = '#/new'));
  await expect(page.getByRole('radio', { name: 'Marsh mishaps' })).not.toBeChecked();
});
