import { mkdtempSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { ROOT } from '../../scripts/project.js';
import { THOROUGH } from '../../shared/testing/depth';
import { electronEnvironment } from '../../src-main/hosts/launcher/binary';
import { commandLine, type Finished } from './command-line';
import type { Host } from './host';

/** The builder sends this twice for every check, so it is the short copy, and runs once for each page. */
const AXE_ONCE = `if (!window.axe) { ${readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8')} }`;

interface CampaignSettings {
  /** Names the file, and so the campaign. */
  name?: string;
  rules?: string;
  calendar?: string;
  start?: string;
}

interface SavedFile {
  name: string;
  path: string;
  bytes: Buffer;
  text: string;
}

/** One GM's Scarbook: a folder of their own, the command line, and the window. */
export class App {
  /** The campaign made last, which `run`, `status` and `open` use. */
  file?: string;
  /** Uncaught errors and breaches of the content policy. A journey that leaves any fails. */
  readonly pageErrors: string[] = [];
  private readonly env: Record<string, string>;
  private shown?: Page;

  constructor(
    readonly host: Host,
    readonly home: string,
  ) {
    this.env = { ...electronEnvironment(), SCARBOOK_HOME: home };
  }

  get page(): Page {
    if (!this.shown) throw new Error('Open the app first.');
    return this.shown;
  }

  /** Runs `scarbook`. A failure is returned, and does not fail the journey. */
  cli(args: string[], input?: string): Promise<Finished> {
    return commandLine(args, this.env, input);
  }

  async newCampaign({ name = 'Test', ...flags }: CampaignSettings = {}): Promise<string> {
    this.file = join(this.home, `${name}.scarbook`);
    await this.succeed([
      'new',
      this.file,
      ...Object.entries({ seed: 'journey', ...flags }).flatMap(([flag, value]) => [`--${flag}`, value]),
    ]);
    return this.file;
  }

  async sample(): Promise<string> {
    this.file = join(this.home, 'Sample.scarbook');
    await this.succeed(['sample', this.file]);
    return this.file;
  }

  /** Runs commands as a script would, before or while the window is open. A refusal fails the journey. */
  async run(...commands: (object | object[])[]): Promise<any[]> {
    const script = commands.flat().map((command) => JSON.stringify(command));
    const replies = await this.succeed(['run', this.campaign], script.join('\n'));
    return replies
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  }

  async status(): Promise<any> {
    return JSON.parse(await this.succeed(['status', this.campaign, '--json']));
  }

  async statusOf(name: string): Promise<any> {
    return (await this.status()).characters.find((one: any) => one.name === name);
  }

  /** Starts the app on the campaign made last, or with none. Use the page returned: Electron has its own. */
  async open(): Promise<Page> {
    const page = await this.host.start(this.env, this.file);
    if (page !== this.shown) {
      page.on('pageerror', (error) => this.pageErrors.push(error.stack ?? error.message));
      page.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) this.pageErrors.push(message.text());
      });
    }
    return (this.shown = page);
  }

  async restart(): Promise<Page> {
    await this.host.stop();
    return this.open();
  }

  /** The file that `action` saves. */
  async saved(action: () => Promise<unknown>): Promise<SavedFile> {
    const path = await this.host.catchFile(action, mkdtempSync(join(this.home, 'saved-')));
    const bytes = readFileSync(path);
    return { name: basename(path), path, bytes, text: bytes.toString() };
  }

  async accessibilityFaults(): Promise<string[]> {
    // The newer mode opens a page of its own, which Electron does not allow.
    const { violations } = await new AxeBuilder({ page: this.page, axeSource: AXE_ONCE })
      .options({ resultTypes: ['violations'] })
      .setLegacyMode()
      .analyze();
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
    );
  }

  /** Axe costs more than the rest of a journey, so outside a thorough run it is left to the tour of every screen. */
  async expectAccessible(): Promise<void> {
    if (THOROUGH) expect(await this.accessibilityFaults()).toEqual([]);
  }

  private get campaign(): string {
    if (!this.file) throw new Error('Make a campaign first.');
    return this.file;
  }

  private async succeed(args: string[], input?: string): Promise<string> {
    const { status, stdout, stderr } = await this.cli(args, input);
    if (status !== 0) throw new Error(`scarbook ${args.join(' ')} failed:\n${stderr}${stdout.slice(-2000)}`);
    return stdout;
  }
}
