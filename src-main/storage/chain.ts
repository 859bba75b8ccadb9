import type { JournalFile } from './journal-file';
import { sumText } from './line';
import { follows, type LooseLine } from './loose-lines';

/** A history that can be written out: the first entries of one journal, then any loose lines that follow from them. */
export interface Chain {
  start: JournalFile;
  taken: number;
  added: LooseLine[];
}

export const lengthOf = ({ taken, added }: Chain) => taken + added.length;
export const whole = (start: JournalFile): Chain => ({ start, taken: start.entries, added: [] });

export function headOf({ start, taken, added }: Chain, entries = taken + added.length): string | undefined {
  const line = added[entries - taken - 1];
  return entries <= taken ? start.headAt(entries) : line && sumText(line.sum);
}

/** Sums are chained, so two histories that agree at one entry agree at all before it. */
export function sharedBy(one: Chain, other: Chain): number {
  let entries = Math.min(lengthOf(one), lengthOf(other));
  while (entries >= 0 && headOf(one, entries) !== headOf(other, entries)) entries--;
  return entries;
}

/** Gives the way to carry a history on through these lines, up to entry `last`. Of two that follow, the first is taken. */
export function continuingBy(lines: LooseLine[], last: number) {
  const numbered = new Map<number, LooseLine[]>();
  for (const line of lines) numbered.set(line.n, [...(numbered.get(line.n) ?? []), line]);
  return (start: JournalFile, taken = start.entries): Chain => {
    const chain: Chain = { start, taken: Math.min(taken, last), added: [] };
    while (lengthOf(chain) < last) {
      const previous = parseInt(headOf(chain) ?? '', 16);
      const next = numbered.get(lengthOf(chain) + 1)?.find((line) => follows(line, previous));
      if (!next) break;
      chain.added.push(next);
    }
    return chain;
  };
}
