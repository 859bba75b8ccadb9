import { basename } from 'node:path';
import type { Notice } from '@shared/protocol/library';
import { entryCount } from '@shared/words';
import type { JournalFile } from '../storage/journal-file';
import type { Offer, Offers } from '../storage/offers';

/** "entries 3 to 12": those of the file that an offer lacks, if any. */
export function lackedBy({ shared }: Offer, { lastEntry, evidence }: Offers): string | undefined {
  if (shared >= lastEntry) return undefined;
  const range = shared + 1 === lastEntry ? `entry ${lastEntry}` : `entries ${shared + 1} to ${lastEntry}`;
  return evidence.mayHaveHadMore ? `${range} and any that followed` : range;
}

export const NEEDS_UPDATE = 'Some of its entries were made by a newer Scarbook: update Scarbook before you restore it.';
export const TWO_SIDES =
  'The file holds two histories, as after a conflict in git, and only one can be restored at a time.';

const offered = ({ id, entries }: Offer) => ({ id, entries });

export function tailKept(journal: JournalFile, line: number, kept: string | null): Notice {
  const aside = kept ? `is kept in ${basename(kept)}` : 'will be kept aside before anything more is written';
  return {
    kind: 'tail-kept',
    text:
      `${basename(journal.path)} ends in an unfinished entry (line ${line}), as after a crash or a power cut. ` +
      `The campaign is open at its last whole entry, and the unfinished tail ${aside}.`,
    dismissible: true,
  };
}

export function damaged(journal: JournalFile, line: number, found: Offers): Notice {
  const best = found.offers.find(({ advised }) => advised);
  const cause = journal.fault ? `that line cannot be read (${journal.fault})` : 'a line was changed, lost or moved';
  const lost = best && lackedBy(best, found);
  let offer = ` Restoring brings back all ${entryCount(found.lastEntry)}.`;
  if (lost) offer = ` Restoring saves ${entryCount(best.entries)}, and leaves ${lost} behind.`;
  if (found.evidence.hasTwoSides) offer = ` ${TWO_SIDES}`;
  return {
    kind: 'damaged',
    text:
      `${basename(journal.path)} is damaged at line ${line} (entry ${journal.entries + 1}): ${cause}. ` +
      `It is open read-only, as far as the damage.${best ? offer : ''}${found.needsUpdate ? ` ${NEEDS_UPDATE}` : ''}`,
    backup: best && offered(best),
    dismissible: false,
  };
}

export const changedByNewer = (file: string): Notice => ({
  kind: 'newer',
  text: `${basename(file)} has changes made by a newer Scarbook, which are not shown here. Update Scarbook to see them and play on.`,
  dismissible: false,
});

export function outOfDate(journal: JournalFile, backup: Offer): Notice {
  const older = !backup.parted;
  const name = basename(journal.path);
  const what = older
    ? `${name} is an older copy: it has ${entryCount(journal.entries)}, and a newer backup has ${backup.entries.toLocaleString('en')}.`
    : `${name} has forked: a backup of ${entryCount(backup.entries)} holds some that this copy lacks.`;
  return {
    kind: older ? 'older-copy' : 'forked-copy',
    text: `${what} A sync service may have put it back. You can restore the backup into a new file.`,
    backup: offered(backup),
    dismissible: true,
  };
}

export const replaced = (journal: JournalFile): Notice => ({
  kind: 'replaced',
  text: `${basename(journal.path)} was replaced by another campaign while it was open. The one it replaced is among the backups.`,
  dismissible: true,
});

export const unreachable = (cause: string, backup: Offer | undefined): Notice => ({
  kind: 'unreachable',
  text: `${cause} Nothing can be saved until the file is back.`,
  backup: backup && offered(backup),
  dismissible: false,
});

export const backupFailed = (cause: string): Notice => ({
  kind: 'backup-failed',
  text: `${cause} The campaign itself is saved.`,
  dismissible: true,
});
