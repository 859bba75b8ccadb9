import fs from 'node:fs';
import { basename } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Refusal } from '@shared/protocol/errors';
import { onDisk, readBytes } from '../storage/disk';
import { CAMPAIGN_ENDING, realPath } from '../storage/names';

/** A journal's first line, or any sealed line, in case the first is damaged. */
const JOURNAL = /^\s*\{\s*"format":\s*\d|,"sum":"[0-9a-f]{8}"\}\s*$/m;
const BYTES_READ = 2 ** 17;

/** By its name, by the name that a link leads to, or by what is in it. */
export function isCampaign(path: string): boolean {
  if ([path, realPath(path)].some((name) => name.toLowerCase().endsWith(CAMPAIGN_ENDING))) return true;
  if (!fs.statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const fd = fs.openSync(path, 'r');
  try {
    return JOURNAL.test(readBytes(fd, 0, BYTES_READ).toString());
  } finally {
    fs.closeSync(fd);
  }
}

/** Writes a file whole or not at all. It may replace an earlier export, but never a campaign. */
export function saveExport(path: string, bytes: Buffer): Promise<void> {
  const name = basename(path);
  const refusal = (cause: string) => new Refusal('invalid', `${name} ${cause}. Choose another name.`, { field: 'out' });
  return onDisk(`write ${name}`, async () => {
    if (isCampaign(path))
      throw refusal('is a campaign or is named like one, and an export never overwrites a campaign');
    if (fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw refusal('is not an ordinary file');
    await writeFileAtomic(path, bytes);
  });
}
