import { expect, test } from './support';
import { openRoute } from './support/steps';

const aldric = (type: string, fields = {}) => ({ type, character: 'Aldric', ...fields });

const A_HARD_YEAR = [
  { type: 'addCharacter', name: 'Aldric', class: 'fighter', level: 3, maxHp: 20, con: 10 },
  { type: 'addCharacter', name: 'Mirel', maxHp: 6 },
  { type: 'advance', days: 2 },
  { type: 'startNight', title: 'The bridge' },
  aldric('hit', { damageType: 'crushing', by: 'an ogre', rolls: { table: 14, location: 2, bone: 5 } }),
  { type: 'kill', character: 'Mirel', reason: 'a long fall' },
  { type: 'endNight' },
  { type: 'advance', weeks: 20 },
];

test.beforeEach(async ({ app }) => {
  await app.newCampaign({ calendar: 'gregorian', start: '1 January 2001' });
  await app.run(A_HARD_YEAR);
});

test('a GM replays a broken leg by keys, by dragging and by playing @main', async ({ app }) => {
  await app.run(aldric('infect', { severity: 'terminal', incubating: true, weeks: 2 }));
  const page = await app.open();
  await openRoute(page, 'character/1');
  const condition = page.getByRole('region', { name: 'Condition' });
  const story = page.getByRole('region', { name: 'Story' });
  await expect(story).toContainText('leaving a scar');
  await app.expectAccessible();

  await page.keyboard.press('Home');
  await expect(page.getByText('as on 1 January 2001')).toBeVisible();
  await expect(condition).toContainText('Scars (0)');
  await page.keyboard.press('ArrowRight');
  await expect(condition).toContainText('Broken left leg, Serious');
  await expect(condition).toContainText('crawling');
  await expect(story).toContainText('an ogre');
  await expect(story).not.toContainText('has knit');
  await app.expectAccessible();

  const chart = page.getByRole('img', { name: /over time/ });
  const { x, y, width } = await chart.boundingBox();
  await page.mouse.move(x + width * 0.3, y + 30);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.92, y + 30, { steps: 5 });
  await page.mouse.up();
  await expect(condition).toContainText('No open wounds');
  await expect(condition).toContainText('Scars (1)');
  await expect(page.getByRole('link', { name: 'The Ward that day' })).toHaveAttribute('href', /ward\?at=\d+/);

  await page.getByRole('button', { name: 'Fight', exact: true }).click();
  await expect(chart).toContainText('00:02');
  await page.getByRole('button', { name: '1× speed' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Back to today' })).toBeHidden();

  await expect(condition).toContainText('incubating');
  await page.keyboard.press('Shift+P');
  await expect(condition).toContainText('No open wounds');
  await expect(story).toContainText('leaving a scar');
  await expect(page.getByRole('main')).not.toContainText(/incubating|infection|fever/i);
});

test('a GM reads, rewrites, moves, adds and removes scars, and they are there after a restart @main', async ({
  app,
}) => {
  let page = await app.open();
  await page.getByRole('link', { name: 'Scars' }).click();
  await expect(page.getByRole('region', { name: 'The fallen' })).toContainText(/Mirel.*3 January 2001.*A long fall/s);
  await app.expectAccessible();

  await page.getByRole('link', { name: /Aldric/ }).click();
  const scars = () => page.getByRole('list', { name: 'Scars' }).getByRole('listitem');
  await expect(scars()).toContainText(/Broken left leg.*3 January 2001.*The bridge.*an ogre/s);

  await page.getByRole('button', { name: 'Rewrite scar 1' }).click();
  await page.getByLabel('Description').fill('He tells it as <b>two</b> ogres.');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(scars()).toContainText('<b>two</b> ogres');

  const handle = () => page.getByRole('button', { name: /Move scar 1/ });
  const top = () => handle().evaluate((button) => parseFloat(button.style.top));
  const first = await top();
  await handle().hover();
  await page.mouse.down();
  await page.mouse.move(600, 0, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByRole('button', { name: 'Undo' }).first()).toBeEnabled();
  const dragged = await top();
  expect(dragged).toBeLessThan(first);
  expect(dragged, 'it stays on the leg').toBeGreaterThan(50);

  await page.getByRole('button', { name: 'Add an old injury' }).click();
  await page.getByLabel('Where', { exact: true }).selectOption({ label: 'Head' });
  await page.getByLabel('Who or what struck').fill('a jealous miller');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Add the injury' }).click();
  await expect(scars().last()).toContainText(/Old scar on the head.*jealous miller.*Before the campaign/s);
  await app.expectAccessible();

  await page.getByRole('button', { name: 'More for scar 1' }).click();
  await page.getByRole('menuitem', { name: 'Move it on the figure' }).click();
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Enter');
  const nudged = await top();
  expect(nudged).toBeGreaterThan(dragged);

  await page.getByRole('button', { name: 'More for scar 2' }).click();
  await page.getByRole('menuitem', { name: 'Remove it' }).click();
  await expect(scars()).toHaveCount(1);

  page = await app.restart();
  await openRoute(page, 'scars/1');
  await expect(scars()).toContainText('<b>two</b> ogres');
  expect(await top()).toBe(nudged);
});

test('a GM finds a loss, a curse and a captivity on the page, and rewrites a lasting effect', async ({ app }) => {
  await app.run(
    aldric('inflict', { location: 'head', lost: 'left-eye', effect: 'squints', penalties: { attack: -1 }, days: 2 }),
    aldric('afflict', { name: 'wasting', kind: 'curse', secret: true }),
    aldric('adjustAbility', { ability: 'con', amount: -2 }),
    aldric('setAway', { why: 'captive' }),
    aldric('setPlace', { place: 'Crow Mill' }),
    { type: 'advance', weeks: 4 },
  );
  const page = await app.open();
  await openRoute(page, 'character/1');
  await expect(page.getByRole('region', { name: 'Condition' })).toContainText(
    /Wasting.*captive.*no left eye.*squints/s,
  );
  await expect(page.getByRole('group', { name: 'Abilities and place' })).toContainText(/Con\s*8.*10.*Crow Mill/s);
  await expect(page.getByRole('img', { name: /over time/ })).toContainText('wasting');
  await app.expectAccessible();
  await page.keyboard.press('Shift+P');
  await expect(page.getByRole('region', { name: 'Condition' })).toContainText('captive');
  await expect(page.getByRole('main')).not.toContainText(/wasting/i);

  await page.getByRole('link', { name: 'Scars (2)' }).click();
  await page.getByRole('button', { name: 'Rewrite scar 2' }).click();
  await page.getByLabel('Lasting effect').fill('sees <b>half</b> as much');
  await page.getByLabel('Initiative').fill('2');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('list', { name: 'Scars' })).toContainText(
    'Sees <b>half</b> as much (−2 initiative, −1 attack)',
  );
});
