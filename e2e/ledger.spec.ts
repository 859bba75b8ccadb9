import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { fromPalette, goTo } from './support/steps';

/** Records a hit, and answers each prompt from `dice`, by the name that the prompt gives the die. */
async function hit(page: Page, name: string, weapon: RegExp, by: string, dice: Record<string, number>) {
  await fromPalette(page, `${name} hit`);
  await page.getByRole('radio', { name: weapon }).check();
  await page.getByLabel('Who or what struck').fill(by);
  await page.getByRole('button', { name: 'Record the hit' }).click();
  for (const [die, sum] of Object.entries(dice)) {
    const field = page.getByRole('dialog', { name: die }).getByLabel(/^Sum of/);
    await field.fill(String(sum));
    await field.press('Enter');
  }
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a broken leg and an infection run their course, and the ledger keeps them @main', async ({ app }) => {
  test.slow();
  let page = await app.open();
  const card = (name: string) => page.getByRole('article', { name });
  const digest = () => page.getByRole('region', { name: /^While .* passed/ });

  await test.step('begin a campaign', async () => {
    await page.getByRole('button', { name: 'New campaign' }).click();
    await page.getByLabel('Calendar', { exact: true }).selectOption({ label: 'Greyhawk' });
    await page.getByLabel('Start date').fill('12 coldeven 591');
    await page.getByRole('button', { name: 'Begin the campaign' }).click();
    await expect(page.getByLabel('Name', { exact: true })).toHaveAccessibleDescription('Give the campaign a name');
    await app.expectAccessible();
    await page.keyboard.type('The Barrow Marches');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('banner')).toContainText('12 Coldeven 591');
    await app.expectAccessible();
  });

  await test.step('add the party', async () => {
    await page.getByRole('button', { name: 'Add a character' }).click();
    await page.getByLabel('Name').fill('Aldric');
    await page.getByLabel('Class').fill('Fighter');
    await page.getByLabel('Level').fill('3');
    await expect(page.getByLabel('Max hp')).toHaveAttribute('placeholder', '18');
    await app.expectAccessible();
    await page.getByRole('button', { name: 'Add, then another' }).click();
    await expect(page.getByText('Added Aldric.')).toBeVisible();
    await page.keyboard.type('Mirel');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('list', { name: 'Fit' })).toContainText(/Aldric.*fighter 3.*Mirel/s);
  });

  await test.step('break a leg and catch an infection, with the table’s own dice', async () => {
    await fromPalette(page, 'ask me for every die');
    await hit(page, 'Aldric', /crush/i, 'an ogre', { Table: 14, 'Where it lands': 2, 'Time to knit': 5 });
    await expect(card('Aldric')).toContainText(/Broken left leg, Serious.*98 days.*crawling/s);
    await card('Aldric').getByRole('button', { name: '98 days' }).click();
    await expect(card('Aldric')).toContainText('+ 9 = 14 weeks');

    await hit(page, 'Mirel', /cut/i, 'a ghoul', {
      Table: 11,
      'Where it lands': 3,
      'Save against infection': 1,
      Severity: 4,
      'Ill for': 2,
      'Convalescent for': 1,
      'Time at Light': 3,
    });
    await expect(card('Mirel')).toContainText('Severe infection, incubating');
    await fromPalette(page, 'rolls every die');
    await app.expectAccessible();
  });

  await test.step('advance until both have mended', async () => {
    await page.getByRole('button', { name: '+1 week' }).click();
    await expect(digest()).toContainText(/13 Coldeven.*Mirel takes to bed/s);
    await expect(card('Mirel')).toContainText('bedridden');
    await expect(page.getByRole('region', { name: 'Coming up' })).toContainText(/in 8 days\s*Mirel’s fever breaks/);
    await app.expectAccessible();

    await page.getByRole('button', { name: 'Until fit' }).click();
    await expect(page.getByRole('heading', { name: 'Nobody is hurt' })).toBeVisible();
    await expect(digest()).toContainText(/fever breaks.*Aldric’s left leg has knit.*leaving a scar/s);
  });

  await test.step('replay the illness', async () => {
    await fromPalette(page, 'Mirel open their page');
    const condition = page.getByRole('region', { name: 'Condition' });
    await expect(condition).toContainText('No open wounds');
    await page.keyboard.press('Home');
    await expect(async () => {
      await page.keyboard.press('ArrowRight');
      await expect(condition).toContainText('bedridden', { timeout: 500 });
    }).toPass();
    await expect(page.getByText('as on 13 Coldeven 591')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Story' })).not.toContainText('fever breaks');
    await app.expectAccessible();
  });

  async function findTheScar() {
    await goTo(page, 'Scars');
    await page.getByRole('link', { name: /Aldric/ }).click();
    await expect(page.getByRole('list', { name: 'Scars' })).toContainText(/left leg.*ogre/is);
  }

  async function exportMarkdown() {
    await goTo(page, 'Export');
    await page.getByRole('radio', { name: /^Markdown/ }).check();
    await expect(page.getByRole('region', { name: 'Preview' })).toHaveAttribute('aria-busy', 'false');
    return (await app.saved(() => page.getByRole('button', { name: 'Save as Markdown' }).click())).text;
  }

  await test.step('find the scar', findTheScar);
  const history = await test.step('export', exportMarkdown);
  expect(history).toMatch(/an ogre.*takes to bed.*left leg has knit/s);
  expect(history).not.toMatch(/severe infection/i);

  await test.step('restart, and find it all still there', async () => {
    page = await app.restart();
    await page.getByRole('button', { name: /^The Barrow Marches/ }).click();
    await expect(digest()).toContainText('Aldric’s left leg has knit');
    await findTheScar();
    expect(await exportMarkdown()).toBe(history);

    await goTo(page, 'Ward');
    await digest().getByRole('button', { name: 'Undo' }).click();
    await expect(card('Aldric')).toContainText(/Broken left leg.*91 days/s);
  });
});
