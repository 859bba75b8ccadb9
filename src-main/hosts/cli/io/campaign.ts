import { Refusal } from '@shared/errors';
import type { Notice } from '@shared/protocol/library';
import { entryCount } from '@shared/words';
import { Backups } from '../../../storage/backups';
import { appFolders } from '../../../storage/home';
import { Ledger } from '../../../workspace/ledger';
import { EXIT, warn } from './terminal';

/** Plain quotes, as every shell takes them: JSON's would double the backslashes of a Windows path. */
const listing = (file: string) => `scarbook backups "${file}"`;
const howToRestore = (file: string) => `To restore it: ${listing(file)} --restore NEW.scarbook`;

export function noticeText({ kind, text, backup }: Notice, file: string): string {
  if (!backup) return text;
  // A fork is never the default, as it does not continue the file.
  if (kind === 'forked-copy')
    return `${text}\nTo find its number for --restore NEW.scarbook --number: ${listing(file)}`;
  return `${text}\n${howToRestore(file)}`;
}

/** The refusal of a file that will not open, with the offer of its backup if it has one. */
export async function withOffer(thrown: unknown, file: string): Promise<unknown> {
  if (!(thrown instanceof Refusal) || thrown.error.code === 'newer') return thrown;
  const backups = new Backups(appFolders().home);
  const { offersFor } = await import('../../../storage/offers');
  const [best] = (await offersFor(backups.pathOf(file), backups)).offers;
  if (!best?.advised) return thrown;
  const offer = `There is a backup of ${entryCount(best.entries)}. ${howToRestore(file)}`;
  return new Refusal(thrown.error.code, `${thrown.message}\n${offer}`);
}

/** Opens a campaign only to read it, and says what is amiss. A damaged one is read up to the damage, with status 1. */
export async function readCampaign(file: string): Promise<Ledger> {
  const ledger = await Ledger.open(file, appFolders()).catch(async (thrown: unknown) => {
    throw await withOffer(thrown, file);
  });
  for (const notice of ledger.notices) warn(noticeText(notice, file));
  if (ledger.readOnly) process.exitCode = EXIT.refused;
  return ledger;
}
