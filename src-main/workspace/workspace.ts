import fs from 'node:fs';
import { basename, dirname } from 'node:path';
import { commandSchema } from '@shared/protocol/commands';
import { Refusal } from '@shared/errors';
import type { Outcome } from '@shared/protocol/campaign';
import { parse } from '@shared/protocol/parse';
import type { Audience } from '@shared/protocol/request';
import { inSlices, type Progress } from '@shared/slices';
import { deciding } from '../commands/decide';
import type { Campaign } from '../model/campaign';
import type { Entry, Header } from '../model/journal';
import { Backups } from '../storage/backups';
import { createCampaignFile } from '../storage/create';
import { makeFolder, onDisk } from '../storage/disk';
import type { Folders } from '../storage/home';
import { CAMPAIGN_ENDING, freeFile, safeName } from '../storage/names';
import { offersFor, restore, type Offer, type Offers } from '../storage/offers';
import { Ledger, type LedgerOptions } from './ledger';
import { RecentFiles } from './recent';

const BACKUP_EVERY_MS = 5 * 60_000;

export interface WorkspaceOptions {
  folders: Folders;
  /** Whether what is opened goes on the recent list. */
  remember: boolean;
  progress: LedgerOptions['progress'];
}

/** The open campaign, and the ways to get one there. */
export class Workspace {
  readonly folders: Folders;
  readonly recent: RecentFiles;
  readonly backups: Backups;
  private current: Ledger | null = null;
  private backupDue = 0;

  constructor(private readonly options: WorkspaceOptions) {
    this.folders = options.folders;
    this.recent = new RecentFiles(this.folders.home);
    this.backups = new Backups(this.folders.home);
  }

  get openLedger(): Ledger | null {
    return this.current;
  }

  get ledger(): Ledger {
    if (!this.current) throw new Refusal('not-found', 'No campaign is open.');
    return this.current;
  }

  /** Should the file be refused, the campaign that was open stays open. */
  async open(file: string): Promise<void> {
    const ledger = await Ledger.open(file, { home: this.folders.home, progress: this.options.progress });
    await this.close();
    this.current = ledger;
    this.backupDue = 0;
    await this.remember(ledger);
  }

  async close(): Promise<void> {
    if (!this.current) return;
    if (this.current.needsBackup) await this.current.backUp();
    // Again, as it may have been renamed.
    await this.remember(this.current);
    this.current = null;
  }

  /** Writes a new campaign file and opens it. With no file named, it takes a free name in the campaigns' folder. */
  async create(header: Header, entries: Iterable<Entry>, file?: string): Promise<void> {
    const path = await this.prepare(file ?? freeFile(this.folders.campaigns, safeName(header.name)));
    await createCampaignFile(path, header, entries);
    await this.open(path);
  }

  /** For the open campaign, or for a file that may be damaged or gone. */
  offersFor(file?: string): Promise<Offers> {
    const path = this.pathOf(file);
    return path === this.current?.file ? this.current.offers() : offersFor(path, this.backups);
  }

  async restore(id: string, of?: string, file?: string): Promise<void> {
    const { offers } = await this.offersFor(of);
    const offer = offers.find((one) => one.id === id);
    if (!offer) throw new Refusal('not-found', 'That backup is no longer on offer.', { field: 'backup' });
    const path = await this.prepare(file ?? this.restoredFile(this.pathOf(of), offer));
    await restore(offer, path);
    await this.open(path);
  }

  async submit(input: unknown, audience: Audience, pause: Progress): Promise<Outcome> {
    const command = parse(commandSchema, input);
    const decidingOn = (campaign: Campaign) => deciding(campaign, command, new Date(), audience);
    const { ledger } = this;
    // A preview needs no lock, and works on a campaign that cannot be written to.
    const { outcome } = await (command.dryRun
      ? inSlices(decidingOn(ledger.campaign), pause)
      : ledger.write(decidingOn, pause));
    // After a long correction, applying it and writing out its answer are each most of a slice.
    await pause(1);
    return outcome;
  }

  /** Takes a backup on opening, and then every few minutes of play. */
  async backUpIfDue(): Promise<void> {
    if (!this.current?.needsBackup || Date.now() < this.backupDue) return;
    this.backupDue = Date.now() + BACKUP_EVERY_MS;
    await this.current.backUp();
  }

  private pathOf(file?: string): string {
    return file === undefined ? this.ledger.file : this.backups.pathOf(file);
  }

  private async remember({ campaign, file }: Ledger): Promise<void> {
    if (this.options.remember) await this.recent.add(campaign.name, file);
  }

  private async prepare(file: string): Promise<string> {
    await onDisk(`create ${basename(file)}`, () => makeFolder(dirname(file)));
    return file;
  }

  /** Named after the file whose history it is, and beside the one that it stands in for while that folder is there. */
  private restoredFile(source: string, { backup, parted }: Offer): string {
    const isBackup = source === backup?.path;
    const folder = isBackup || !fs.existsSync(dirname(source)) ? this.folders.campaigns : dirname(source);
    const whose =
      backup && (parted || isBackup) ? (this.backups.files.at(backup.pathKey)?.file ?? backup.name) : source;
    return freeFile(folder, `${safeName(basename(whose, CAMPAIGN_ENDING))} (restored)`);
  }
}
