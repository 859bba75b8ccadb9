import { basename } from 'node:path';
import { entryCount } from '@shared/words';
import { readCampaign } from '../io/campaign';
import { EXIT, print } from '../io/terminal';

export async function run(file: string): Promise<void> {
  const { campaign, head, notices, readOnly } = await readCampaign(file);
  const entries = entryCount(campaign.entries.length);
  const cut = notices.some(({ kind }) => kind === 'tail-kept');
  if (readOnly) print(`${basename(file)} is damaged after ${entries}.`);
  else if (cut) print(`${basename(file)} has an unfinished tail after ${entries}.`);
  else print(`${basename(file)} is whole: ${entries}, head ${head}.`);
  if (cut) process.exitCode = EXIT.refused;
}
