// Renders build/icon.svg as the PNGs of the installers and the window. Run it after changing the drawing.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.js';
import { ROOT } from './project.js';

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
await page.setContent(`<body style="margin: 0">${readFileSync(join(ROOT, 'build/icon.svg'), 'utf8')}`);
for (const [name, size] of Object.entries({ 'icon.png': 1024, 'window-icon.png': 256 })) {
  await page.setViewportSize({ width: size, height: size });
  await page.screenshot({ path: join(ROOT, 'build', name), omitBackground: true });
}
await browser.close();
