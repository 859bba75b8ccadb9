import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import { ROOT } from '../../scripts/project.js';
import { installedElectron, whyNoWindow } from '../../src-main/hosts/launcher/binary';
import type { Host } from './host';

export const whyNoElectron = (): string | undefined =>
  installedElectron() ? whyNoWindow() : "Electron's binary is not installed (`npx install-electron` fetches it)";

interface Look {
  viewport: { width: number; height: number } | null;
  colorScheme: 'light' | 'dark' | 'no-preference' | null;
}

export class ElectronHost implements Host {
  private running?: ElectronApplication;

  constructor(private readonly look: Look) {}

  get electron(): ElectronApplication {
    if (!this.running) throw new Error('Open the app first.');
    return this.running;
  }

  async start(env: Record<string, string>, file?: string): Promise<Page> {
    this.running = await _electron.launch({ args: [ROOT, ...(file ? [file] : [])], env, chromiumSandbox: true });
    const page = await this.running.firstWindow();
    await page.emulateMedia({ colorScheme: this.look.colorScheme, reducedMotion: 'reduce' });
    if (this.look.viewport) await page.setViewportSize(this.look.viewport);
    await page.waitForLoadState();
    return page;
  }

  async stop(): Promise<void> {
    await this.running?.close();
    this.running = undefined;
  }

  /** Playwright cannot reach a native dialog, so this answers in its place. */
  async catchFile(action: () => Promise<unknown>, folder: string): Promise<string> {
    await this.electron.evaluate(({ dialog }, into) => {
      const inFolder = (path = '') => `${into}/${path.split(/[\\/]/).pop()}`;
      Object.assign(dialog, {
        showSaveDialogSync: (_window: unknown, options: { defaultPath?: string }) => inFolder(options.defaultPath),
        showSaveDialog: (_window: unknown, options: { defaultPath?: string }) =>
          Promise.resolve({ canceled: false, filePath: inFolder(options.defaultPath) }),
      });
    }, folder);
    await action();
    // Both ways of saving write under another name, and rename when done.
    const finished = () => readdirSync(folder).find((name) => /^[^.].*\.(?!crdownload$|tmp$)[a-z]+$/.test(name));
    await expect.poll(finished).toBeDefined();
    return join(folder, finished() ?? '');
  }
}
