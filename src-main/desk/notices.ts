import { basename } from 'node:path';
import type { Notice } from '@shared/protocol/library';
import { plural } from '@shared/words';
import type { StoredBackup } from '../storage/backups';
import type { JournalFile } from '../storage/journal-file';

export type FileNotice = Omit<Notice, 'backup'> & { backup?: StoredBackup };

export const entryCount = (count: number) => plural(count, 'entry', 'entries');

export function tailKept(journal: JournalFile, line: number, kept: string | null): FileNotice {
  const aside = kept ? `is kept in ${basename(kept)}` : 'will be kept aside before anything more is written';
  return {
    kind: 'tail-kept',
    text:
      `${basename(journal.path)} ends in an unfinished entry (line ${line}), as after a crash or a power cut. ` +
      `The campaign is open at its last whole entry, and the unfinished tail ${aside}.`,
    dismissible: true,
  };
}

export function damaged(journal: JournalFile, line: number, backup: StoredBackup | undefined): FileNotice {
  const cause = journal.fault ? `that line cannot be read (${journal.fault})` : 'a line was changed, lost or moved';
  const offer = backup ? ` Restore the backup of ${entryCount(backup.entries)} to play on.` : '';
  return {
    kind: 'damaged',
    text:
      `${basename(journal.path)} is damaged at line ${line} (entry ${journal.entries + 1}): ${cause}. ` +
      `It is open read-only, as far as the damage.${offer}`,
    backup,
    dismissible: false,
  };
}

export function outOfDate(journal: JournalFile, backup: StoredBackup, older: boolean): FileNotice {
  const name = basename(journal.path);
  const what = older
    ? `${name} is an older copy: it has ${entryCount(journal.entries)}, and a newer backup has ${backup.entries.toLocaleString('en')}.`
    : `${name} has forked: a backup of ${entryCount(backup.entries)} holds some that this copy lacks.`;
  return {
    kind: older ? 'older-copy' : 'forked-copy',
    text: `${what} A sync service may have put it back. You can restore the backup into a new file.`,
    backup,
    dismissible: true,
  };
}

export const replaced = (journal: JournalFile): FileNotice => ({
  kind: 'replaced',
  text: `${basename(journal.path)} was replaced by another campaign while it was open. The one it replaced is among the backups.`,
  dismissible: true,
});

export const unreachable = (cause: string, backup: StoredBackup | undefined): FileNotice => ({
  kind: 'unreachable',
  text: `${cause} Nothing can be saved until the file is back.`,
  backup,
  dismissible: false,
});

export const backupFailed = (cause: string): FileNotice => ({
  kind: 'backup-failed',
  text: `${cause} The campaign itself is saved.`,
  dismissible: true,
});
