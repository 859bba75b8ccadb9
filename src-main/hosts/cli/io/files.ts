import fs from 'node:fs';
import { basename } from 'node:path';
import { invalid } from '@shared/errors';
import { utf8 } from '@shared/utf8';
import { onDisk } from '../../../storage/disk';

const MAX_FILE_BYTES = 32 * 2 ** 20;

/** Reads a file that the GM brings. The limit also holds for a pipe, which has no size to ask for. */
export function readInput(path: string, limit = MAX_FILE_BYTES): Promise<Buffer> {
  return onDisk(`read ${basename(path)}`, async () => {
    const tooLarge = () => invalid(`${basename(path)} is larger than ${limit / 2 ** 20} MB.`);
    if (fs.statSync(path).size > limit) throw tooLarge();
    const bytes = Buffer.concat((await fs.createReadStream(path, { end: limit }).toArray()) as Buffer[]);
    if (bytes.length > limit) throw tooLarge();
    return bytes;
  });
}

export const readText = async (path: string, limit?: number) => utf8(await readInput(path, limit), basename(path));

/** For `NAME|PATH`: a built-in name wins, and any other plain word is left for the refusal that lists the names. */
export async function nameOrFile(
  value: string | undefined,
  names: readonly string[],
): Promise<string | { fileName: string; text: string } | undefined> {
  if (value === undefined) return undefined;
  if (names.includes(value.toLowerCase())) return value.toLowerCase();
  if (!/[./\\]/.test(value) && !fs.existsSync(value)) return value;
  return { fileName: basename(value), text: await readText(value) };
}
