import { expect, test, type App } from './support';

const ALDRIC = { type: 'addCharacter', name: 'Aldric', class: 'fighter', level: 3, maxHp: 24 };
const BLEEDING = { type: 'inflict', character: 'Aldric', location: 'left-arm', grade: 'serious', bleedRounds: 3 };

async function openWard(app: App, ...commands: object[]) {
  await app.newCampaign({ start: '1 March 2001' });
  await app.run(ALDRIC, ...commands);
  const page = await app.open();
  await expect(page.getByRole('banner')).toContainText('1 March 2001');
  return page;
}

test('time does not kill without asking @main', async ({ app }) => {
  const page = await openWard(app, BLEEDING);
  const clocks = page.getByRole('list', { name: 'Death clocks' });
  await expect(clocks).toContainText('Aldric bleeds to death in 3 rounds');

  await page.keyboard.press('Shift+D');
  await expect(page.getByRole('dialog', { name: 'Aldric would die' })).toBeVisible();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Go to the last moment' }).click();
  await expect(clocks).toContainText('this round');

  await page.keyboard.press('Shift+R');
  await page.getByRole('button', { name: 'Let them die' }).click();
  await expect(page.getByRole('list', { name: 'Fallen' })).toContainText('Aldric');

  await page.keyboard.press('ControlOrMeta+z');
  await expect(clocks).toContainText('this round');
});

test('a bleeding character is helped from the prompt, and a second tab keeps step', async ({ app, host }) => {
  test.skip(host === 'electron', 'The desktop has one window');
  const page = await openWard(app, BLEEDING);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole('switch', { name: 'Players are looking' }).click();
  await expect(other.getByRole('list', { name: 'Death clocks' })).toBeVisible();

  await page.getByRole('button', { name: '+1 day' }).click();
  await page.getByRole('button', { name: 'Help them now' }).click();
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(other.getByRole('list', { name: 'Death clocks' })).toBeHidden();
  await expect(page.getByRole('switch', { name: 'Players are looking' })).not.toBeChecked();
});

test('a GM who throws every die is asked for each, and an impossible one is refused', async ({ app }) => {
  const page = await openWard(app, {
    type: 'inflict',
    character: 'Aldric',
    location: 'head',
    grade: 'serious',
    days: 1,
  });
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('ask every die');
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('Shift+D');
  const sum = page.getByLabel('Sum of 1d6');
  await sum.fill('7');
  await sum.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('1d6 gives 1 to 6, not 7.');
  await app.expectAccessible();
  await sum.fill('5');
  await sum.press('Enter');
  // The hit points that the wound no longer holds back start to return.
  await expect(page.getByLabel('Sum of 1d10')).toBeFocused();
  await page.getByRole('button', { name: 'Roll for me' }).click();
  await expect(page.getByRole('article', { name: 'Aldric' })).toContainText(/Light.*5 days/);
});

test('the players see no secret, also after a reload @main', async ({ app }) => {
  const page = await openWard(
    app,
    { type: 'infect', character: 'Aldric', severity: 'terminal', incubating: true, weeks: 2 },
    { type: 'note', text: 'The well is poisoned', secret: true, on: '4 March 2001' },
  );
  const secrets = /incubating|terminal|infection|poisoned|dies/i;
  await expect(page.getByRole('main')).toContainText('The well is poisoned');
  await expect(page.getByRole('list', { name: 'Death clocks' })).toBeVisible();

  await page.getByRole('switch', { name: 'Players are looking' }).click();
  for (const when of ['as switched', 'reloaded']) {
    await expect(page.getByRole('list', { name: 'Fit' })).toContainText('Aldric');
    expect(await page.locator('body').innerHTML(), when).not.toMatch(secrets);
    await page.reload();
  }
});

test('the window shows what a script wrote, with no database of its own', async ({ app }) => {
  const page = await openWard(app);
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.reload();
  await app.run({ type: 'addCharacter', name: 'Mirel' }, { type: 'advance', days: 2 });
  await expect(page.getByRole('list', { name: 'Fit' })).toContainText('Mirel');
  await expect(page.getByRole('heading', { name: 'While 2 days passed' })).toBeVisible();
});

test('a character is edited, levelled, retired and brought back', async ({ app }) => {
  const page = await openWard(app, { type: 'addCharacter', name: 'Mirel' });
  const choose = async (action: string) => {
    await page.getByRole('button', { name: 'Aldric', exact: true }).click();
    await page.getByRole('menuitem', { name: action }).click();
  };

  await choose('Edit the sheet');
  await page.getByText('Hit die, saves and player').click();
  await page.getByLabel('Con adjustment').pressSequentially('-1');
  await expect(page.getByLabel('Con adjustment')).toHaveValue('-1');
  const name = page.getByLabel('Name');
  await name.fill('mirel');
  await name.press('Enter');
  await expect(name).toHaveAccessibleDescription(/already/);
  await expect(name).toHaveValue('mirel');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Throw away' }).click();

  // The focus is back on his name, so the key means him.
  await page.keyboard.press('l');
  await page.getByLabel('Hit points gained').pressSequentially('7-');
  await page.keyboard.press('Enter');
  // Not a number, so it must not pass for an empty field and take the average.
  await page.getByLabel('Hit points gained').fill('-5');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Hit points gained')).toHaveAccessibleDescription(/at least 1 hit point/);
  await page.getByLabel('Hit points gained').fill('7');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Fit' })).toContainText('fighter 4');
  expect((await app.status()).characters[0].maxHp).toBe(31);

  await choose('Retire');
  await expect(page.getByRole('list', { name: 'Retired' })).toContainText('Aldric');
  await choose('Return to play');
  await expect(page.getByRole('list', { name: 'Retired' })).toBeHidden();
});

test('a campaign is closed, then found again in its folder', async ({ app, host }) => {
  test.skip(host === 'electron', 'The desktop has a native Open dialog');
  const page = await openWard(app);
  await page.getByRole('button', { name: 'Campaign', exact: true }).click();
  await app.expectAccessible();
  await page.getByRole('menuitem', { name: 'Close this campaign' }).click();
  await expect(page.getByRole('region', { name: 'Recent campaigns' })).toContainText('Test');
  await app.expectAccessible();

  await page.getByRole('button', { name: 'Open…' }).click();
  const folder = page.getByLabel('Folder or file');
  await expect(folder).not.toBeEmpty();
  await folder.fill(app.home);
  await folder.press('Enter');
  await app.expectAccessible();
  await page.getByRole('dialog').getByRole('button', { name: /^Test/ }).click();
  await expect(page.getByRole('list', { name: 'Fit' })).toContainText('Aldric');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, viewport: { width: 1024, height: 640 } });

    test('the sample’s Ward, its past and the list of keys are accessible', async ({ app }) => {
      const page = await app.open();
      await page.getByRole('button', { name: 'Look round a sample campaign' }).click();
      await page.getByRole('button', { name: '+1 week' }).click();
      await expect(page.getByRole('region', { name: /^While .* passed/ }).getByRole('listitem')).not.toHaveCount(0);
      await app.expectAccessible();

      await page.keyboard.press('p');
      await page.getByLabel('Date', { exact: true }).fill('-3 weeks');
      await page.keyboard.press('Enter');
      await expect(page.getByRole('main')).toContainText('The Ward as it was on');
      await app.expectAccessible();

      const then = page.getByText('The Ward as it was on');
      const before = await then.innerText();
      await page.keyboard.press('ArrowLeft');
      await expect(then).not.toHaveText(before);

      await page.keyboard.press('?');
      await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Advance a week');
      await app.expectAccessible();
    });
  });
}
