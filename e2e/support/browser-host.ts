import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { startServer, type RunningServer } from '../../scripts/start-server.js';
import { BIN } from './command-line';
import type { Host } from './host';

export class BrowserHost implements Host {
  /** The address that `scarbook serve` printed, with its token. */
  private address = '';
  private server?: RunningServer;

  constructor(private readonly page: Page) {}

  async start(env: Record<string, string>, file?: string): Promise<Page> {
    // Any free port at first, then the same again: what the window remembers is kept by port.
    const port = this.address ? new URL(this.address).port : '0';
    const args = [BIN, 'serve', ...(file ? [file] : []), '--port', port, '--no-open'];
    this.server = await startServer(process.execPath, args, { env });
    this.address = this.server.address.href;
    await this.page.goto(this.address);
    return this.page;
  }

  async stop(): Promise<void> {
    await this.server?.stop();
    this.server = undefined;
  }

  async catchFile(action: () => Promise<unknown>, folder: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}
