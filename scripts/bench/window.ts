import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Browser, type Page } from '@playwright/test';
import { App } from '../../e2e/support/app';
import { BrowserHost } from '../../e2e/support/browser-host';
import { Ledger } from '../../src-main/workspace/ledger';
import { findChromium } from '../chromium.js';
import type { Campaigns } from './campaigns';
import { EXPORT_LIMIT_MS } from './exports';
import { frameGaps, press, watchPaints, type Paints } from './paints';
import { allOf, atMostTimes, atSmall, countText, timeText, under, type Row } from './report';
import { LARGE, SMALL } from './sizes';
import { percentile, sideBySide, timedAsync } from './timing';
import { tour, type Veteran } from './tour';
import { veteranOf } from './campaign-copy';

const TOURS = 20;
const LIMIT_MS = { onScreen: 50, goingToOne: 100 };
const SCRUB_MOVES = 240;
/** A frame that comes this long after the last has missed its turn at 60 a second. */
const LATE_FRAME_MS = 25;
const FILES = ['Book', 'Markdown', 'Spreadsheet', 'Archive'];

interface Visit {
  start: number;
  keys: Map<string, Paints[]>;
  scrubbing: number[];
  exports: Map<string, { ms: number; stall: number; progress: boolean }>;
}

/** It looks in every frame, and waits for that frame's end. A locator looks ever more seldom, and would add to the time. */
const showing = (page: Page, selector: string) =>
  page.evaluate(async (sought) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(sought));
    await new Promise((painted) => setTimeout(painted));
  }, selector);

async function scrub(page: Page, { id }: Veteran): Promise<number[]> {
  await page.goto(new URL(`#/character/${id}`, page.url()).href);
  const box = await page.getByRole('img', { name: /over time/ }).boundingBox();
  if (!box) throw new Error('The timeline is not showing');
  const y = box.y + box.height / 2;
  await page.mouse.move(box.x + box.width * 0.2, y);
  await page.mouse.down();
  const gaps = await frameGaps(page, () => page.mouse.move(box.x + box.width * 0.95, y, { steps: SCRUB_MOVES }));
  await page.mouse.up();
  return gaps;
}

async function saveAs(page: Page, kind: string) {
  const choice = page.getByRole('radio', { name: new RegExp(`^${kind}`) });
  await choice.focus();
  await press(page, 'Space');
  const shown = page.evaluateHandle(() => {
    const bar = { seen: false };
    const look = () => (bar.seen ||= document.querySelector('[role=progressbar]') !== null);
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    return bar;
  });
  const bar = await shown;
  let ms = 0;
  const gaps = await frameGaps(page, async () => {
    ms = await timedAsync(() => Promise.all([page.waitForEvent('download'), page.keyboard.press('s')]));
  });
  return { ms, stall: Math.max(...gaps), progress: (await bar.jsonValue()).seen };
}

async function visit(browser: Browser, campaigns: Campaigns, entries: number): Promise<Visit> {
  const { home, file } = campaigns.copy(entries);
  const veteran = await Ledger.open(file, { home }).then(({ campaign }) => {
    const id = veteranOf(campaign);
    return { id, name: campaign.lives.get(id)?.now.name ?? '' };
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  const app = Object.assign(new App(new BrowserHost(page), home), { file });
  await watchPaints(page);
  try {
    const start = await timedAsync(async () => showing(await app.open(), '[data-character]'));
    await press(page, '7');
    const keys = new Map<string, Paints[]>();
    for (let round = 0; round < TOURS; round++)
      for await (const [name, paints] of tour(page, veteran)) keys.set(name, [...(keys.get(name) ?? []), paints]);
    const scrubbing = await scrub(page, veteran);
    await press(page, '8');
    const exports: Visit['exports'] = new Map();
    for (const kind of FILES) exports.set(kind, await saveAs(page, kind));
    if (app.pageErrors.length > 0) throw new Error(app.pageErrors.join('\n'));
    return { start, keys, scrubbing, exports };
  } finally {
    await page.close();
    await app.host.stop();
  }
}

const BARE_SERVER = `const server = require('http').createServer((_, reply) => reply.end('<h1>Empty</h1>'));
  server.listen(0, '127.0.0.1', () => console.log(server.address().port));`;

/** Each side starts a browser and a server, and stops the clock when its page shows. */
async function launchRow(campaigns: Campaigns): Promise<Row> {
  const launched = (show: (page: Page) => Promise<() => unknown>) => async () => {
    const start = performance.now();
    const browser = await chromium.launch({ executablePath: findChromium() });
    const stop = await show(await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' }));
    const ms = performance.now() - start;
    await browser.close();
    await stop();
    return ms;
  };
  const { home, file } = campaigns.copy(SMALL);
  const [ms, bare] = await sideBySide(
    5,
    launched(async (page) => {
      const app = Object.assign(new App(new BrowserHost(page), home), { file });
      await showing(await app.open(), '[data-character]');
      return () => app.host.stop();
    }),
    launched(async (page) => {
      const server = spawn(process.execPath, ['-e', BARE_SERVER]);
      await page.goto(`http://127.0.0.1:${parseInt(String(await once(server.stdout, 'data')))}`);
      await showing(page, 'h1');
      return () => server.kill();
    }),
  );
  return {
    what: `Window: from launch to the Ward, ${countText(SMALL)} entries`,
    figure: timeText(ms),
    baseline: `${timeText(bare)} for an empty page`,
    target: atMostTimes(1.5, ms, bare),
  };
}

const p95 = (samples: Paints[] = [], paint: keyof Paints) =>
  percentile(
    0.95,
    samples.map((paints) => paints[paint]),
  );
const paintText = (samples?: Paints[]) =>
  `${timeText(p95(samples, 'last'))} (first frame ${timeText(p95(samples, 'first'))})`;
const rateText = (gaps: number[]) =>
  `${Math.round((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap))} frames a second`;

function* rowsOf(large: Visit, small: Visit): Generator<Row> {
  yield {
    what: 'Window: from starting the server to the Ward',
    figure: timeText(large.start),
    baseline: atSmall(timeText(small.start)),
  };
  for (const [name, samples] of large.keys) {
    yield {
      what: `Key: ${name}`,
      figure: paintText(samples),
      baseline: atSmall(paintText(small.keys.get(name))),
      target: under(
        /^(go to|open the longest)/.test(name) ? LIMIT_MS.goingToOne : LIMIT_MS.onScreen,
        Math.max(p95(samples, 'last'), p95(small.keys.get(name), 'last')),
      ),
    };
  }
  yield {
    what: 'Window: scrub the longest life',
    figure: rateText(large.scrubbing),
    baseline: atSmall(rateText(small.scrubbing)),
    target: { text: '60, with 95% on time', met: percentile(0.95, large.scrubbing) < LATE_FRAME_MS },
  };
  for (const [kind, { ms, stall, progress }] of large.exports) {
    yield {
      what: `Window: save the ${kind}`,
      figure: `${timeText(ms)}; longest frame ${timeText(stall)}`,
      baseline: atSmall(timeText(small.exports.get(kind)?.ms ?? NaN)),
      target: allOf(under(EXPORT_LIMIT_MS, ms), { text: 'with progress', met: progress }),
    };
  }
}

export async function* windowRows(campaigns: Campaigns): AsyncGenerator<Row> {
  yield await launchRow(campaigns);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const small = await visit(browser, campaigns, SMALL);
    yield* rowsOf(await visit(browser, campaigns, LARGE), small);
  } finally {
    await browser.close();
  }
}
