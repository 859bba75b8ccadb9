import { crc32 } from 'node:zlib';
import { stringify as withSortedKeys } from 'safe-stable-stringify';
import type { Entry, Header } from '../../campaign/journal';
import { sumText } from '../../storage/line';
import { writeEach, type Progress } from '../progress';
import { ruleOrderOf } from './rule-order';

export const EXPORT_KIND = 'scarbook-campaign';
export const EXPORT_VERSION = 1;

const ENTRIES_A_PIECE = 1_000;

/** Of what the records say, so that neither indenting the file nor reordering its keys changes it. */
const summed = (records: readonly object[], from = 0) =>
  records.reduce<number>((sum, record) => crc32(withSortedKeys(record), sum), from);

export const checksumOf = (header: Header, entries: readonly Entry[]) => sumText(summed(entries, summed([header])));

/** The whole journal, an entry to a line. Nothing in it depends on when or where it was exported. */
export async function writeJson(header: Header, entries: readonly Entry[], progress: Progress): Promise<string[]> {
  let sum = summed([header]);
  const starts = Array.from({ length: Math.ceil(entries.length / ENTRIES_A_PIECE) }, (_, i) => i * ENTRIES_A_PIECE);
  const pieces = await writeEach(starts, progress, (start) => {
    const some = entries.slice(start, start + ENTRIES_A_PIECE);
    const lines = some.map((entry) => JSON.stringify(entry));
    sum = summed(some, sum);
    return `${start > 0 ? ',' : ''}\n${lines.join(',\n')}`;
  });
  return [
    `{\n"kind": "${EXPORT_KIND}",\n"version": ${EXPORT_VERSION},\n"header": ${JSON.stringify(header)},\n"entries": [`,
    ...pieces,
    `\n],\n"ruleOrder": ${JSON.stringify(ruleOrderOf(header, entries))},\n"checksum": "${sumText(sum)}"\n}\n`,
  ];
}
