import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Page } from '@playwright/test';
import { BIN } from './command-line';
import type { Host } from './host';

export class BrowserHost implements Host {
  /** The address that `scarbook serve` printed, with its token. */
  address = '';
  private server?: ChildProcess;

  constructor(private readonly page: Page) {}

  async start(env: Record<string, string>, file?: string): Promise<Page> {
    // Any free port at first, then the same again: what the window remembers is kept by port.
    const port = this.address ? new URL(this.address).port : '0';
    const args = [BIN, 'serve', ...(file ? [file] : []), '--port', port, '--no-open'];
    const server = (this.server = spawn(process.execPath, args, { env }));
    let complaint = '';
    server.stderr.on('data', (text) => (complaint += String(text)));
    this.address = await new Promise((resolve, reject) => {
      createInterface(server.stdout).once('line', resolve);
      server.once('close', () => reject(new Error(`scarbook serve stopped: ${complaint}`)));
    });
    await this.page.goto(this.address);
    return this.page;
  }

  async stop(): Promise<void> {
    const { server } = this;
    if (server?.exitCode === null && server.kill()) await once(server, 'exit');
    this.server = undefined;
  }

  async catchFile(action: () => Promise<unknown>, folder: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}
