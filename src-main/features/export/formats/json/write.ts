import { crc32 } from 'node:zlib';
import { bySlice, type Sliced } from '@shared/slices';
import { FORMAT, storedEntry, storedHeader } from '../../../../model/format';
import type { Entry, Header } from '../../../../model/journal';
import { sumText } from '../../../../storage/line';
import { ruleOrderOf } from './rule-order';

export const EXPORT_KIND = 'scarbook-campaign';

const ENTRIES_A_PIECE = 100;

/** Of the header and each entry as compact JSON, so that indenting the file does not change it. */
export function* summing(header: unknown, entries: readonly unknown[]): Sliced<string> {
  let sum = crc32(JSON.stringify(header));
  yield* bySlice(entries, (some) => some.forEach((entry) => (sum = crc32(JSON.stringify(entry), sum))));
  return sumText(sum);
}

/**
 * The whole journal, an entry to a line. Nothing in it depends on when or where it was exported.
 * A piece is written only when it is wanted, so that one can be saved while the next is made. Call them in order.
 */
export function writeJson(header: Header, journal: readonly Entry[]): (() => string)[] {
  // The journal may grow meanwhile.
  const entries = [...journal];
  const headerText = JSON.stringify(storedHeader(header));
  let sum = crc32(headerText);
  const linesFrom = (start: number) => () => {
    const lines = entries.slice(start, start + ENTRIES_A_PIECE).map((entry) => JSON.stringify(storedEntry(entry)));
    for (const line of lines) sum = crc32(line, sum);
    return `${start > 0 ? ',' : ''}\n${lines.join(',\n')}`;
  };
  return [
    () => `{\n"kind": "${EXPORT_KIND}",\n"version": ${FORMAT},\n"header": ${headerText},\n"entries": [`,
    ...Array.from({ length: Math.ceil(entries.length / ENTRIES_A_PIECE) }, (_, i) => linesFrom(i * ENTRIES_A_PIECE)),
    () => `\n],\n"ruleOrder": ${JSON.stringify(ruleOrderOf(header, entries))},\n"checksum": "${sumText(sum)}"\n}\n`,
  ];
}
