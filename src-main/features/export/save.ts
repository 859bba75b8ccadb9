import { closeSync } from 'node:fs';
import { basename } from 'node:path';
import { invalid } from '@shared/errors';
import { onDisk, readBytes, bestEffort } from '../../storage/disk';
import { CAMPAIGN_ENDING, realPath } from '../../storage/names';
import { replaceFile } from '../../storage/new-file';
import { patientFs } from '../../storage/patient-fs';

/** A journal's first line, or any sealed line, in case the first is damaged. */
const JOURNAL = /^\s*\{\s*"format":\s*\d|,"sum":"[0-9a-f]{8}"\}\s*$/m;
const BYTES_READ = 2 ** 17;

/** By its name, by the name that a link leads to, or by what is in it. */
export function isCampaign(path: string): boolean {
  if ([path, realPath(path)].some((name) => name.toLowerCase().endsWith(CAMPAIGN_ENDING))) return true;
  if (!patientFs.statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const fd = patientFs.openSync(path, 'r');
  try {
    return JOURNAL.test(readBytes(fd, 0, BYTES_READ).toString());
  } finally {
    bestEffort(() => closeSync(fd));
  }
}

/** Writes a file whole or not at all. It may replace an earlier export, but never a campaign. */
export function saveExport(path: string, bytes: Buffer): Promise<void> {
  const name = basename(path);
  const refusal = (cause: string) => invalid(`${name} ${cause}. Choose another name.`, 'out');
  return onDisk(`write ${name}`, () => {
    if (isCampaign(path))
      throw refusal('is a campaign or is named like one, and an export never overwrites a campaign');
    if (patientFs.statSync(path, { throwIfNoEntry: false })?.isFile() === false)
      throw refusal('is not an ordinary file');
    return replaceFile(path, bytes);
  });
}
