import { basename } from 'node:path';
import { Refusal } from '@shared/errors';
import type { Notice } from '@shared/protocol/library';
import { inSlices, type Progress, type Sliced } from '@shared/slices';
import type { Campaign } from '../model/campaign';
import { madeByNewer, storedEntry } from '../model/format';
import type { Entry } from '../model/journal';
import { notingRuns } from '../model/unchanged';
import { Backups } from '../storage/backups';
import { ignoreDiskFailure, onDisk } from '../storage/disk';
import { JournalFile } from '../storage/journal-file';
import { pathKeyOf } from '../storage/known-files';
import { withLock } from '../storage/lock';
import { realPath } from '../storage/names';
import type { Offers } from '../storage/offers';
import { FileBackups } from './file-backups';
import { Fold } from './fold';
import { changedByNewer, damaged, replaced, tailKept, unreachable } from './notices';

export interface LedgerOptions {
  /** The app's own folder, where backups are kept. */
  home: string;
  progress?: (fraction: number, label: string) => void;
}

/** One reading of the file, from its first line. */
interface LoadedFile {
  journal: JournalFile;
  fold: Fold;
  fileBackups: FileBackups;
}

/** A campaign kept in step with its file. It never shows what the file has not had. Call it one thing at a time. */
export class Ledger {
  /** What has happened, and may be dismissed. */
  private readonly news = new Map<string, Notice>();
  /** What forbids writing, for as long as it lasts. */
  private unreadable: Notice | null = null;
  private absence: Notice | null = null;
  /** The flaw last reported, so that each is reported once. */
  private flaw: string | null = null;
  /** Entries have gone from the file, so the next command was meant for a campaign that is no longer there. */
  private rewound = false;

  private constructor(
    private loaded: LoadedFile,
    private readonly options: LedgerOptions,
  ) {}

  static open(file: string, options: LedgerOptions): Promise<Ledger> {
    return onDisk(`open ${basename(file)}`, async () => {
      const ledger = new Ledger(await read(realPath(file), options), options);
      await compare(ledger.loaded);
      await ledger.examineEnding();
      if (ledger.unreadable?.kind === 'newer') throw madeByNewer(basename(file));
      return ledger;
    });
  }

  get campaign(): Campaign {
    return this.loaded.fold.campaign;
  }

  /** A copy has the campaign's own id, and must not be taken for it. */
  get id(): string {
    return `${this.campaign.header.id}@${pathKeyOf(this.file)}`;
  }

  get file(): string {
    return this.loaded.journal.path;
  }

  get head(): string {
    return this.loaded.journal.head;
  }

  get readOnly(): boolean {
    return this.unreadable !== null || this.absence !== null;
  }

  get notices(): Notice[] {
    const lasting = this.absence ?? this.unreadable;
    return lasting ? [lasting] : [...this.news.values(), ...this.loaded.fileBackups.notices];
  }

  /** Not while part of the file cannot be read: the rest would pass for the newest backup. */
  get needsBackup(): boolean {
    return !this.unreadable && this.loaded.fileBackups.behind;
  }

  /** For work that would pass for the whole campaign. */
  refuseIfNewer(): void {
    const newer = this.notices.find(({ kind }) => kind === 'newer');
    if (newer) throw refusalFor(newer);
  }

  offers(): Promise<Offers> {
    return this.loaded.fileBackups.offers();
  }

  async backUp(): Promise<void> {
    if (this.unreadable?.kind === 'newer') throw refusalFor(this.unreadable);
    if (this.unreadable)
      throw new Refusal('damaged', 'A damaged campaign is not backed up. Restore a backup to play on.');
    await this.loaded.fileBackups.backUp(this.loaded.fold);
  }

  async dismiss(kind: string): Promise<void> {
    this.news.delete(kind);
    this.rewound = false;
    await onDisk('note that', () => this.loaded.fileBackups.dismiss(kind));
  }

  /** Takes in whatever has happened to the file. Trouble becomes a notice. */
  async refresh(): Promise<void> {
    try {
      await onDisk(`read ${basename(this.file)}`, async () => {
        await this.catchUp();
        await this.examineEnding();
      });
      this.absence = null;
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      if (this.absence) return;
      if (!this.unreadable) await this.backUp();
      const advised = (await this.offers()).offers.find((offer) => offer.advised);
      this.absence = thrown.error.code === 'newer' ? changedByNewer(this.file) : unreachable(thrown.message, advised);
    }
  }

  /** Locks, reads what others wrote, decides, appends, flushes, and only then applies. */
  write<Decision extends { entry: Entry | null }>(
    deciding: (campaign: Campaign) => Sliced<Decision>,
    pause: Progress,
  ): Promise<Decision> {
    const lasting = this.absence ?? this.unreadable;
    if (lasting) return Promise.reject(refusalFor(lasting));
    return onDisk(`save to ${basename(this.file)}`, () =>
      withLock(this.file, async (lock) => {
        await this.catchUp();
        await this.reportFlaw();
        const { journal, fold } = this.loaded;
        if (this.unreadable) throw refusalFor(this.unreadable);
        if (this.rewound) {
          this.rewound = false;
          throw new Refusal(
            'storage',
            `${basename(this.file)} was replaced while open, so nothing was written. Check it, and try again.`,
          );
        }
        const decision = await inSlices(deciding(fold.campaign), pause);
        const stored = decision.entry && storedEntry(await inSlices(notingRuns(fold.campaign, decision.entry), pause));
        if (stored) await journal.append(stored, lock, () => fold.take(stored, journal.entries + 1));
        return decision;
      }),
    );
  }

  private async catchUp(): Promise<void> {
    const old = this.loaded;
    if (await old.journal.catchUp({ take: old.fold.take })) return old.fileBackups.noteGrowth();
    const fresh = await read(this.file, this.options);
    if (fresh.journal.headAt(old.journal.entries) !== old.journal.head) {
      this.rewound = true;
      // The last entries may now exist nowhere but in memory.
      if (!this.unreadable) await old.fileBackups.backUp(old.fold, 'memory');
      if (fresh.journal.headAt(0) !== old.journal.headAt(0)) this.news.set('replaced', replaced(fresh.journal));
    }
    await compare(fresh);
    this.loaded = fresh;
  }

  /** What looks unfinished may be another writer's line on its way, so it is judged only under the lock. */
  private async examineEnding(): Promise<void> {
    if (this.currentFlaw() === this.flaw) return;
    if (this.currentFlaw() !== null) {
      // Where no lock can be made, as in a read-only folder, nobody is writing either.
      await withLock(this.file, () => this.catchUp()).catch(ignoreDiskFailure);
    }
    await this.reportFlaw();
  }

  private currentFlaw(): string | null {
    const { ending, head } = this.loaded.journal;
    return ending.kind === 'whole' ? null : `${ending.kind} ${head}`;
  }

  private async reportFlaw(): Promise<void> {
    if (this.currentFlaw() === this.flaw) return;
    const { journal, fileBackups } = this.loaded;
    const { ending } = journal;
    this.flaw = this.currentFlaw();
    this.unreadable = null;
    if (ending.kind === 'tail') {
      // If this fails, the next write tries again, and will not go ahead without it.
      const kept = await journal.keepTail().catch(() => null);
      this.news.set('tail-kept', tailKept(journal, ending.line, kept));
    } else if (ending.kind === 'damage') {
      this.unreadable = damaged(journal, ending.line, await fileBackups.offers());
    } else if (ending.kind === 'newer') {
      this.unreadable = changedByNewer(journal.path);
    }
  }
}

const refusalFor = ({ kind, text }: Notice) =>
  new Refusal(kind === 'damaged' || kind === 'newer' ? kind : 'storage', text);

const compare = ({ journal, fold, fileBackups }: LoadedFile) =>
  fileBackups.compare(
    () => fold.campaign,
    () => journal.catchUp({ take: fold.take }),
  );

async function read(path: string, { home, progress }: LedgerOptions): Promise<LoadedFile> {
  const fold = new Fold();
  const label = `Opening ${basename(path)}`;
  const journal = await JournalFile.read(path, { take: fold.take, progress: (part) => progress?.(part, label) });
  return { journal, fold, fileBackups: new FileBackups(new Backups(home), journal) };
}
