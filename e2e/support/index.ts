import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { App } from './app';
import { BrowserHost } from './browser-host';
import { ElectronHost, whyNoElectron } from './electron-host';

export interface HostOption {
  host: 'browser' | 'electron';
}

export const test = base.extend<HostOption & { app: App; hostAvailable: void }>({
  host: ['browser', { option: true }],

  hostAvailable: [
    async ({ host }, use, journey) => {
      const why = host === 'electron' ? whyNoElectron() : undefined;
      journey.skip(why !== undefined, why);
      await use();
    },
    { auto: true },
  ],

  app: async ({ host, page, viewport, colorScheme }, use) => {
    const home = realpathSync(mkdtempSync(join(tmpdir(), 'scarbook-journey-')));
    const app = new App(
      host === 'electron' ? new ElectronHost({ viewport, colorScheme }) : new BrowserHost(page),
      home,
    );
    await use(app);
    await app.host.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    expect(app.pageErrors).toEqual([]);
  },
});

export { expect, type App };
