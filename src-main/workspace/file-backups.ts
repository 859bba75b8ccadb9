import { Refusal } from '@shared/errors';
import type { Notice } from '@shared/protocol/library';
import type { Campaign } from '../model/campaign';
import { holds, isFrom, type Backups, type StoredBackup } from '../storage/backups';
import { onDisk } from '../storage/disk';
import type { JournalFile } from '../storage/journal-file';
import { pathKeyOf } from '../storage/known-files';
import type { Offers } from '../storage/offers';
import type { Fold } from './fold';
import { backupFailed, outOfDate } from './notices';

/** One journal's backups: when to take one, which to offer, and whether any holds entries that the file has lost. */
export class FileBackups {
  private lost: Notice | null = null;
  private failure: Notice | null = null;
  private missing: StoredBackup[] = [];
  private backedUp: string | null = null;

  constructor(
    private readonly backups: Backups,
    private readonly journal: JournalFile,
  ) {}

  get notices(): Notice[] {
    return [this.lost, this.failure].filter((notice) => notice !== null);
  }

  async offers(): Promise<Offers> {
    return (await import('../storage/offers')).offersFor(this.journal.path, this.backups, this.journal);
  }

  /** Looks for an older or forked copy. */
  async compare(campaign: () => Campaign, catchUp: () => Promise<unknown>): Promise<void> {
    const all = this.list();
    // Another writer may have added entries and backed them up since the file was read.
    if (this.strays(all).length > 0) await catchUp();
    if (this.journal.stopsShort) return;
    await this.noteWhereItStands(campaign(), all);
    this.missing = this.strays(all);
    if (this.missing.length === 0) return;
    const fuller = (await this.offers()).offers.find(
      ({ id, entries, parted, advised }) =>
        (parted || entries > this.journal.entries) && (advised || this.missing.some((stray) => stray.id === id)),
    );
    this.lost = fuller ? outOfDate(this.journal, fuller) : null;
  }

  /** A sync service may go on to deliver the entries that were missing. */
  noteGrowth(): void {
    if (this.lost && this.missing.every((stray) => holds(this.journal, stray))) this.lost = null;
  }

  dismiss(kind: string): void {
    if (kind === this.failure?.kind) this.failure = null;
    if (kind !== this.lost?.kind) return;
    for (const stray of this.strays(this.list())) this.backups.markSeen(stray);
    this.lost = null;
  }

  /** Backs up the file as far as it has been read, unless that has been done. A failure becomes a notice. */
  async backUp(fold: Fold, from: 'file' | 'memory' = 'file'): Promise<void> {
    const { journal, backups } = this;
    const { campaign } = fold;
    try {
      await onDisk('make a backup', async () => {
        const text = from === 'memory' ? fold.text() : undefined;
        if (!(await backups.has(journal))) await backups.take(journal, campaign.header.name, new Date(), text);
      });
      await this.noteWhereItStands(campaign, this.list());
      this.backedUp = journal.head;
      this.failure = null;
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      // The file may have been spoilt since it was read, while what is in memory is still good.
      if (from === 'file') await this.backUp(fold, 'memory');
      else this.failure = backupFailed(thrown.message);
    }
  }

  get behind(): boolean {
    return this.backedUp !== this.journal.head;
  }

  private list(): StoredBackup[] {
    return this.backups.list(this.journal.headAt(0));
  }

  private strays(all: StoredBackup[]): StoredBackup[] {
    return all.filter((backup) => isFrom(this.journal, backup) && !backup.seen && !holds(this.journal, backup));
  }

  /** Even a file that is only looked at is noted, so that after a renaming it still leads to its backups. */
  private async noteWhereItStands({ name }: Campaign, all: StoredBackup[]): Promise<void> {
    const { journal } = this;
    if (all.length === 0 && !this.backups.files.at(pathKeyOf(journal.path))) return;
    const fullest = all.find((backup) => holds(journal, backup));
    const marks = [journal, ...(fullest ? [fullest] : [])].map(({ entries, head }) => ({ entries, head }));
    await this.backups.files.note({ file: journal.path, name, campaign: journal.headAt(0) ?? '', marks });
  }
}
