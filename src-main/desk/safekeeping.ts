import { Refusal } from '@shared/protocol/errors';
import type { Campaign } from '../campaign/campaign';
import { holds, isFrom, type Backups, type StoredBackup } from '../storage/backups';
import { onDisk } from '../storage/disk';
import { JournalFile, journalText } from '../storage/journal-file';
import { backupFailed, outOfDate, type FileNotice } from './notices';

/** One journal's backups: when to take one, which to offer, and whether any holds entries that the file has lost. */
export class Safekeeping {
  private lost: FileNotice | null = null;
  private failure: FileNotice | null = null;
  private backedUp: string | null = null;

  constructor(
    private readonly backups: Backups,
    private readonly journal: JournalFile,
  ) {}

  get notices(): FileNotice[] {
    return [this.lost, this.failure].filter((notice) => notice !== null);
  }

  /** This campaign's, newest first, wherever its file was at the time. */
  list(): StoredBackup[] {
    return this.backups.list(this.journal.headAt(0));
  }

  /** The backup that loses least. */
  best(): StoredBackup | undefined {
    const { journal } = this;
    const all = this.list();
    const fuller = all.filter(({ entries }) => entries > journal.entries);
    return (
      fuller.find((backup) => isFrom(journal, backup)) ?? fuller[0] ?? all.find(({ head }) => head === journal.head)
    );
  }

  /** Looks for an older or forked copy. */
  async compare(catchUp: () => Promise<unknown>): Promise<void> {
    const backups = this.list();
    // Another writer may have added entries and backed them up since the file was read.
    if (this.strays(backups).length > 0) await catchUp();
    const [stray] = this.strays(backups);
    this.lost = stray ? outOfDate(this.journal, stray, await this.isBeginningOf(stray)) : null;
  }

  /** A sync service may go on to deliver the entries that were missing. */
  noteGrowth(): void {
    if (this.lost?.backup && holds(this.journal, this.lost.backup)) this.lost = null;
  }

  dismiss(kind: string): void {
    if (kind === this.failure?.kind) this.failure = null;
    if (kind !== this.lost?.kind) return;
    for (const stray of this.strays(this.list())) this.backups.markSeen(stray);
    this.lost = null;
  }

  /** Backs up the file as far as it has been read, unless that has been done. A failure becomes a notice. */
  async backUp(campaign: Campaign, from: 'file' | 'memory' = 'file'): Promise<void> {
    const { journal, backups } = this;
    if (this.list().some((backup) => isFrom(journal, backup) && backup.head === journal.head)) {
      this.backedUp = journal.head;
      return;
    }
    try {
      await onDisk('make a backup', async () => {
        const text = from === 'memory' ? journalText(campaign.header, campaign.entries) : undefined;
        await backups.take(journal, campaign.header.name, new Date(), text);
        await backups.thin(journal, new Date());
      });
      this.backedUp = journal.head;
      this.failure = null;
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      // The file may have been spoilt since it was read, while what is in memory is still good.
      if (from === 'file') await this.backUp(campaign, 'memory');
      else this.failure = backupFailed(thrown.message);
    }
  }

  get behind(): boolean {
    return this.backedUp !== this.journal.head;
  }

  private strays(all: StoredBackup[]): StoredBackup[] {
    return all.filter((backup) => isFrom(this.journal, backup) && !backup.seen && !holds(this.journal, backup));
  }

  private async isBeginningOf(backup: StoredBackup): Promise<boolean> {
    if (backup.entries <= this.journal.entries) return false;
    const copy = await JournalFile.read(backup.path).catch(() => null);
    return copy?.headAt(this.journal.entries) === this.journal.head;
  }
}
