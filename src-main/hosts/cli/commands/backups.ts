import { basename } from 'node:path';
import { format } from 'date-fns/format';
import { invalid, Refusal } from '@shared/errors';
import type { Backup } from '@shared/protocol/library';
import { entryCount, plural } from '@shared/words';
import { backedUpFiles, backupViews } from '../../../features/library/backup-views';
import { Backups } from '../../../storage/backups';
import { appFolders } from '../../../storage/home';
import { offersFor, restore as restoreOffer } from '../../../storage/offers';
import { Ledger } from '../../../workspace/ledger';
import { print, warn } from '../io/terminal';

export interface BackupsFlags {
  restore?: string;
  number?: number;
  dismiss?: boolean;
}

const describe = ({ taken, whose, source, entries, parted }: Backup) =>
  [taken && format(taken, 'yyyy-MM-dd HH:mm'), parted && source ? `${whose} (${source})` : whose, entryCount(entries)]
    .filter(Boolean)
    .join(', ');

const fileLines = (store: Backups) =>
  backedUpFiles(store).map(({ name, file, entries, age }) => `${name}, ${entryCount(entries)}, ${age}: ${file}`);

function nothingFor(file: string, store: Backups): string {
  const others = fileLines(store);
  if (others.length === 0) return `${basename(file)} has no backups.`;
  return [`No backup was taken from ${file}. If it was renamed or moved, ask by the path it had:`, ...others].join(
    '\n',
  );
}

export async function run(file: string | undefined, { restore, number, dismiss }: BackupsFlags): Promise<void> {
  const folders = appFolders();
  const store = new Backups(folders.home);
  if (file === undefined) {
    if (restore !== undefined || dismiss) throw invalid('Name the campaign’s file.');
    const lines = fileLines(store);
    return lines.length > 0 ? print(lines.join('\n')) : warn('There are no backups.');
  }

  const ledger = await Ledger.open(file, folders).catch((thrown: unknown) => {
    // A file that is gone or ruined is the very one whose backups are wanted.
    if (dismiss || !(thrown instanceof Refusal)) throw thrown;
    if (thrown.error.code !== 'newer') return;
    if (restore !== undefined && number === undefined) throw thrown;
    warn(thrown.message);
  });
  if (dismiss) {
    for (const { kind } of ledger?.notices ?? []) await ledger?.dismiss(kind);
    return;
  }

  const found = await (ledger?.offers() ?? offersFor(store.pathOf(file), store));
  const views = backupViews(found, store);
  if (restore === undefined) {
    const lines = views.map((view, index) => {
      const path = found.offers[index]?.backup?.path;
      const mark = view.advised ? 'The default. ' : '';
      return `${index + 1}. ${describe(view)}${path ? `: ${path}` : ''}\n   ${mark}${view.consequence}`;
    });
    return lines.length > 0 ? print(lines.join('\n')) : warn(nothingFor(file, store));
  }

  const index = (number ?? 1) - 1;
  const [offer, view] = [found.offers[index], views[index]];
  if (views.length === 0) throw new Refusal('not-found', nothingFor(file, store));
  if (!offer || !view) throw new Refusal('not-found', `${basename(file)} has ${plural(views.length, 'backup')}.`);
  if (number === undefined && !offer.advised) {
    throw new Refusal('not-found', `No backup continues ${basename(file)}. List them, and choose one with --number.`);
  }
  warn(`Restoring: ${describe(view)}. ${view.consequence}`);
  await restoreOffer(offer, restore);
  warn(`Restored as ${restore}.`);
}
