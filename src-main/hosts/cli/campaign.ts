import { Refusal } from '@shared/protocol/errors';
import { Ledger } from '../../desk/ledger';
import { entryCount, type FileNotice } from '../../desk/notices';
import { Backups } from '../../storage/backups';
import { appFolders } from '../../storage/home';
import { realPath } from '../../storage/names';
import { EXIT, warn } from './terminal';

const howToRestore = (file: string) => `To restore it: scarbook backups ${JSON.stringify(file)} --restore NEW.scarbook`;

export const noticeText = ({ text, backup }: FileNotice, file: string) =>
  backup ? `${text}\n${howToRestore(file)}` : text;

/** The refusal of a file that will not open, with the offer of its backup if it has one. */
export function withOffer(thrown: unknown, file: string): unknown {
  const [backup] = new Backups(appFolders().home).of(realPath(file));
  if (!(thrown instanceof Refusal) || !backup) return thrown;
  const offer = `There is a backup of ${entryCount(backup.entries)}. ${howToRestore(file)}`;
  return new Refusal(thrown.error.code, `${thrown.message}\n${offer}`);
}

/** Opens a campaign only to read it, and says what is amiss. A damaged one is read up to the damage, with status 1. */
export async function readCampaign(file: string): Promise<Ledger> {
  const ledger = await Ledger.open(file, appFolders()).catch((thrown: unknown) => {
    throw withOffer(thrown, file);
  });
  for (const notice of ledger.notices) warn(noticeText(notice, file));
  if (ledger.readOnly) process.exitCode = EXIT.refused;
  return ledger;
}
