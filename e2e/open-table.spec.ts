import { join } from 'node:path';
import { format, subDays } from 'date-fns';
import { expect, test } from './support';
import { fromPalette } from './support/steps';

const daysAgo = (days: number) => format(subDays(new Date(), days), 'yyyy-MM-dd');

test('three real weeks of an open table with two groups', async ({ app, host }) => {
  const page = await app.open();
  const dialog = page.getByRole('dialog');
  const button = (name: string) => dialog.getByRole('button', { name, exact: true });
  const player = (name: string) => dialog.getByRole('checkbox', { name });
  const daysOfMarch = async () => (await app.status()).characters.map(({ date }) => date.day);

  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Marches');
  await page.getByLabel('Start date').fill('1 March 2001');
  await page.getByText('With the real calendar').click();
  app.file = join(await page.getByText('Saved in').getAttribute('title'), 'Marches.scarbook');
  await page.getByRole('button', { name: 'Begin the campaign' }).click();
  await page.getByRole('link', { name: 'Downtime' }).click();
  await app.run(['Aldric', 'Mirel', 'Osk', 'Tamsin'].map((name) => ({ type: 'addCharacter', name, maxHp: 24 })));
  await app.run({ type: 'editCharacter', character: 'Mirel', employer: 'Aldric' });

  // The table began three weeks ago.
  await page.getByRole('button', { name: 'With the real calendar' }).click();
  await dialog.getByLabel('On the real date').fill(daysAgo(21));
  await button('Save').click();
  await expect(page.getByText('The world’s date is 22 March 2001, which The party has yet to reach.')).toBeVisible();

  async function openRecord(ago: number) {
    await page.getByRole('button', { name: 'Record', exact: true }).click();
    await dialog.getByLabel('Real date').fill(daysAgo(ago));
  }
  async function record(days: number, place: string, recap: string) {
    await dialog.getByLabel('Game days used').fill(String(days));
    await dialog.getByLabel('Where they are now').fill(place);
    await dialog.getByLabel('Recap').fill(recap);
    await button('Record it').click();
  }

  await openRecord(21);
  await button('Nobody').click();
  await player('Aldric').check();
  await expect(player('Mirel')).toBeChecked();
  await record(5, 'Hollin', 'The bridge held.');
  await expect(dialog).toBeHidden();
  expect(await daysOfMarch()).toEqual([6, 6, 1, 1]);

  // Two days later the first group is still away.
  await openRecord(19);
  await expect(player('Aldric')).toHaveAccessibleDescription(/^Free on /);
  await button('Everybody').click();
  await expect(dialog.getByRole('group', { name: 'Who played' }).getByRole('checkbox', { checked: true })).toHaveCount(
    2,
  );
  await app.expectAccessible();
  await record(2, 'The ferry', 'They paid the toll.');
  await expect(dialog).toBeHidden();
  expect(await daysOfMarch()).toEqual([6, 6, 5, 5]);

  await openRecord(12);
  await expect(dialog).toContainText('By then the world’s date was 10 March 2001');
  await button('As last time').click();
  await record(16, 'The salt road', 'A long way round.');
  await expect(dialog).toBeHidden();
  await page.getByRole('button', { name: 'Catch up', exact: true }).click();
  await expect.poll(daysOfMarch).toEqual([22, 22, 26, 26]);
  await expect(page.locator('[data-waiting]')).toHaveText(
    `The world’s date is 22 March 2001. The party is free on ${format(subDays(new Date(), -4), 'EEE d MMM yyyy')}.`,
  );

  // Last week's game was never written up, so it goes into the past.
  await openRecord(7);
  await expect(dialog).toContainText('They go back to 15 March 2001');
  await expect(player('Osk')).toHaveAccessibleDescription('Played in night 3');
  await button('Everybody').click();
  await record(3, 'The barrow', 'Nothing but bones.');
  await expect(dialog.last()).toContainText(/It is 22 March 2001.*It is 18 March 2001/s);
  await button('Correct the past').click();
  await expect(dialog).toHaveCount(0);
  await page.getByRole('button', { name: 'Catch up', exact: true }).click();
  await expect.poll(daysOfMarch).toEqual([22, 22, 26, 26]);
  await expect(page.getByRole('region', { name: 'Game nights' })).toContainText(
    /15 March 2001 to 18 March 2001.*Aldric and Mirel · ended at The barrow\s*Nothing but bones\./s,
  );

  // A new ratio counts from today, and not from three weeks ago.
  await page.getByRole('button', { name: 'With the real calendar' }).click();
  await dialog.getByLabel('Pass as game days').fill('7');
  await button('Save').click();
  await expect(page.getByText('The world’s date is still 22 March 2001.')).toBeVisible();
  await app.run({ type: 'undo' });

  await fromPalette(page, 'Osk whereabouts');
  await expect(dialog.getByRole('list')).toContainText(/The salt road\s*from 26 March 2001\s*The ferry/);
  await dialog.getByLabel('Where they are now').fill('Saltmarket');
  await dialog.getByLabel('With all of The party').check();
  await button('Save').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByText(/Tamsin .*Saltmarket/).first()).toBeVisible();

  // The board is posted from wherever the GM is. The desktop window may not read the clipboard.
  if (host === 'browser') await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await fromPalette(page, 'copy the board to post');
  await expect(page.getByText('The board is copied.')).toBeVisible();
  const board = (await app.cli(['export', app.file, '--format', 'board'])).stdout.trim();
  if (host === 'browser') expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(board);
  expect(board).toContain(`22 March 2001** (real: ${format(new Date(), 'EEEE d MMMM yyyy')})`);
  expect(board).toContain('The barrow\n- ✅ **Aldric** · Can play\n  - ✅ **Mirel** · Can play');
  expect(board).toMatch(/Saltmarket · as of 26 March 2001\n- ⛔ \*\*Osk\*\*/);
  expect(board).toContain(`Free on 26 March (real: ${format(subDays(new Date(), -4), 'EEE d MMM')}`);
  await fromPalette(page, 'board as a picture');
  await expect(page.getByText('The picture is copied.')).toBeVisible();
});

async function newCampaignAtDowntime(app) {
  const page = await app.open();
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Marches');
  app.file = join(await page.getByText('Saved in').getAttribute('title'), 'Marches.scarbook');
  await page.getByRole('button', { name: 'Begin the campaign' }).click();
  await page.getByRole('link', { name: 'Downtime' }).click();
  return page;
}

test('with players looking, a death that they cannot foresee holds a night back', async ({ app }) => {
  const page = await newCampaignAtDowntime(app);
  await app.run([
    { type: 'changeSettings', anchor: { real: daysAgo(7), game: '1 January 2001' } },
    { type: 'addCharacter', name: 'Osk' },
    { type: 'afflict', character: 'Osk', name: 'Rot', kind: 'disease', length: { days: 3 }, ends: 'death' },
  ]);
  await page.getByText('Players are looking').click();
  await page.getByRole('button', { name: 'Record', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('That time passes first.');
  await expect(dialog.getByRole('checkbox', { name: 'Osk' })).toBeChecked();
  await dialog.getByRole('button', { name: 'Record it' }).click();
  await expect(dialog).toContainText('Osk is about to die');
  await expect(page.getByText('Game night 1')).toHaveCount(0);
});

test('a night that a death cuts short offers the rest of its days, and no other night does', async ({ app }) => {
  const page = await newCampaignAtDowntime(app);
  await app.run([
    { type: 'addCharacter', name: 'Osk' },
    { type: 'afflict', character: 'Osk', name: 'Rot', kind: 'disease', length: { days: 3 }, ends: 'death' },
  ]);
  async function recordTenDays() {
    await page.getByRole('button', { name: 'Record', exact: true }).click();
    await expect(page.getByRole('checkbox', { name: 'Osk' })).toBeChecked();
    await page.getByLabel('Game days used').fill('10');
    await page.getByRole('button', { name: 'Record it' }).click();
    await page.getByRole('button', { name: 'Go to the last moment' }).click();
    await expect(page.getByText('1 January 2001 to 4 January 2001')).toBeVisible();
    await expect(page.getByText('Game night 1 ended early')).toBeVisible();
  }
  await recordTenDays();

  await app.run({ type: 'undo' }, { type: 'startNight' }, { type: 'endNight', title: 'Another night' });
  await expect(page.getByRole('region', { name: 'Game nights' })).toContainText('Another night');
  await expect(page.getByText('Game night 1 ended early')).toHaveCount(0);

  await app.run({ type: 'undo' }, { type: 'undo' });
  await expect(page.getByText('Another night')).toHaveCount(0);
  await recordTenDays();
  await page.getByRole('button', { name: 'Advance to 11 January 2001' }).click();
  await page.getByRole('button', { name: 'Let them die' }).click();
  await expect(page.getByRole('banner')).toContainText('11 January 2001');
  await expect(page.getByText('Game night 1 ended early')).toHaveCount(0);
});
