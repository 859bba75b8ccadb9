import { basename } from 'node:path';
import { format } from 'date-fns';
import { Refusal } from '@shared/protocol/errors';
import { plural } from '@shared/words';
import { Ledger } from '../../../desk/ledger';
import { entryCount } from '../../../desk/notices';
import { Backups, type StoredBackup } from '../../../storage/backups';
import { appFolders } from '../../../storage/home';
import { realPath } from '../../../storage/names';
import { print, warn } from '../terminal';

export interface BackupsFlags {
  restore?: string;
  number?: number;
  dismiss?: boolean;
}

const describe = ({ taken, entries }: StoredBackup) => `${format(taken, 'yyyy-MM-dd HH:mm')}, ${entryCount(entries)}`;

export async function run(file: string, { restore, number, dismiss }: BackupsFlags): Promise<void> {
  const folders = appFolders();
  const store = new Backups(folders.home);
  const ledger = await Ledger.open(file, folders).catch((thrown: unknown) => {
    // A file that is gone or ruined is the very one whose backups are wanted.
    if (dismiss || !(thrown instanceof Refusal)) throw thrown;
  });
  const backups = ledger ? ledger.backups() : store.of(realPath(file));

  if (dismiss) {
    for (const { kind } of ledger?.notices ?? []) await ledger?.dismiss(kind);
  } else if (restore !== undefined) {
    const offered = ledger?.notices.find((notice) => notice.backup)?.backup;
    const backup = number === undefined ? (offered ?? backups[0]) : backups[number - 1];
    if (!backup) throw new Refusal('not-found', `${basename(file)} has ${plural(backups.length, 'backup')}.`);
    await store.restore(backup, restore);
    warn(`Restored the backup of ${describe(backup)}, as ${restore}.`);
  } else if (backups.length === 0) warn(`${basename(file)} has no backups.`);
  else print(backups.map((backup, index) => `${index + 1}. ${describe(backup)}: ${backup.path}`).join('\n'));
}
