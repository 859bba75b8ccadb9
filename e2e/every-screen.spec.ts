import type { Page } from '@playwright/test';
import { THOROUGH } from '../shared/testing/depth';
import { expect, test, type App } from './support';
import { openRoute } from './support/steps';
import { watchRequests } from './support/watch-requests';

const SMALL = { width: 1024, height: 640 };
const LARGE = { width: 1920, height: 1080 };

const SIZES = THOROUGH ? [LARGE, SMALL] : [SMALL];
const THEMES = THOROUGH ? (['light', 'dark'] as const) : (['light'] as const);

const SCREENS = ['ward', 'fight', 'calendar', 'downtime', 'chronicle', 'scars', 'rules', 'export', 'roster'];
const SUBSCREENS = ['calendar?span=year', 'calendar/edit', 'character/1', 'scars/1'];

const ODD_NAMES = [
  'Sir Percival Montgomery Featherstonehaugh-Cholmondeley, Third Warden of the Eastern Marches',
  'Taumatawhakatangihangakoauauotamateaturipukakapikimaungahoronukupokaiwhenua',
  '李小龍',
  'Святослав Игоревич',
  'عبد الرحمن بن خلدون',
  'Þórðr Ásgrímsson',
];
const NAMES = [...ODD_NAMES, ...Array.from({ length: 34 }, (_, index) => `Hireling ${index + 1}`)];
const LONG_TITLE = 'The Most Honourable Company of Adventurers Trading into the Underdark';

/** Two parties, with old scars, open wounds, a fever, a project, a death and a death clock. */
async function fortyCharacters(app: App) {
  await app.newCampaign({ name: 'The Long and Lamentable Siege of Castle Xyntillan', calendar: 'greyhawk' });
  const inflict = (character: string, more: object) => ({ type: 'inflict', character, location: 'left-arm', ...more });
  await app.run(
    NAMES.map((name, index) => ({ type: 'addCharacter', name, level: 3, ...(index > 29 && { party: LONG_TITLE }) })),
    { type: 'startNight', title: LONG_TITLE },
    ODD_NAMES.map((name) => inflict(name, { grade: 'serious', days: 2, by: LONG_TITLE })),
    { type: 'kill', character: NAMES[5] },
    { type: 'endNight' },
    { type: 'advance', weeks: 6, allowDeaths: true },
    [...NAMES.slice(0, 5), ...NAMES.slice(28, 32)].map((name) => inflict(name, { grade: 'serious', location: 'body' })),
    { type: 'infect', character: NAMES[0], severity: 'severe' },
    { type: 'startProject', character: NAMES[1], name: LONG_TITLE, days: 20 },
    { type: 'note', text: ODD_NAMES.join(' ') },
    inflict(NAMES[0], { grade: 'critical', bleedRounds: 3 }),
  );
}

/** The window and the screen never scroll sideways, and under reduced motion nothing moves. */
const layoutFaults = (page: Page) =>
  page.evaluate(() => [
    ...[...document.querySelectorAll('html, main, header, nav')]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => `${box.localName} is ${box.scrollWidth - box.clientWidth}px too wide`),
    ...document
      .getAnimations()
      .filter((animation) => Number(animation.effect?.getComputedTiming().endTime) > 1)
      .map(() => 'something is animated'),
  ]);

/** Set SCARBOOK_PICTURES to a folder to look at what was checked. */
async function inspect(app: App, name: string) {
  const { page } = app;
  for (const viewport of SIZES) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect.soft(await layoutFaults(page), `${name} at ${viewport.width}`).toEqual([]);
    for (const colorScheme of THEMES) {
      await page.emulateMedia({ colorScheme });
      const folder = process.env.SCARBOOK_PICTURES;
      const file = `${name.replace(/\W+/g, '-')}-${viewport.width}-${colorScheme}.png`;
      if (folder) await page.screenshot({ path: `${folder}/${file}` });
      // Axe is slow, so it meets each theme once and each size once.
      if ((viewport === SMALL) !== (colorScheme === 'light')) continue;
      expect.soft(await app.accessibilityFaults(), `${name}, ${colorScheme}`).toEqual([]);
    }
  }
}

async function tour(app: App, label: string, routes: string[]) {
  const page = await app.open();
  const settled = watchRequests(page);
  await expect(page.getByRole('navigation').getByRole('link')).toHaveCount(SCREENS.length);
  for (const route of routes) {
    await openRoute(page, route);
    await settled();
    // The book's preview has a title of its own, after the screen's.
    await expect(page.getByRole('heading', { level: 1 }).first()).toBeAttached();
    await inspect(app, `${label} ${route}`);
  }
  // A launch loads its first screen in another way than the rest.
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
}

test.describe('every screen fits and is accessible', () => {
  test.slow();
  test.skip(({ host }) => host === 'electron', 'The size and theme of a real window are not the page’s to change.');

  test('before there is a campaign @main', async ({ app }) => {
    const page = await app.open();
    const begin = page.getByRole('button', { name: 'New campaign' });
    await expect(begin).toBeVisible();
    await inspect(app, 'welcome');
    await begin.click();
    await expect(page.getByRole('group', { name: 'Rules' })).toContainText('dead');
    await inspect(app, 'new campaign');
  });

  test('with no characters', async ({ app }) => {
    await app.newCampaign();
    await tour(app, 'empty', SCREENS);
  });

  test('with forty characters, some with very long or non-Latin names @main', async ({ app }) => {
    await fortyCharacters(app);
    await tour(app, 'forty', [...SCREENS, ...SUBSCREENS]);
  });
});
