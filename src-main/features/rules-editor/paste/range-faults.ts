/** The totals of one row. An open end, as in "2 or less", is null. */
export interface Totals {
  from: number | null;
  to: number | null;
}

export const lowOf = ({ from }: Totals) => from ?? -Infinity;
export const highOf = ({ to }: Totals) => to ?? Infinity;

/** The totals that a roll can come to. An end is null where something added leaves it open. */
export interface Reach {
  lowest: number | null;
  highest: number | null;
  /** For dice read as digits, the sides of each: 6 for a d66, which never shows 17 to 20. */
  digitSides?: number;
}

interface RangeFault extends Totals {
  /** No row has these totals; two rows have them; the roll never comes to them; or `from` is above `to`. */
  kind: 'gap' | 'overlap' | 'unreachable' | 'backwards';
  /** The rows at fault, by index. A gap has none. */
  rows: number[];
}

export const showsInDigits = (total: number, sides: number) =>
  [...String(total)].every((digit) => +digit >= 1 && +digit <= sides);

/** The part of a span that a roll can come to, or nothing. */
function reached(from: number, to: number, { lowest, highest, digitSides }: Reach): Totals | undefined {
  let low = Math.max(from, lowest ?? -Infinity);
  let high = Math.min(to, highest ?? Infinity);
  if (digitSides && Number.isFinite(high - low)) {
    while (low <= high && !showsInDigits(low, digitSides)) low++;
    while (low <= high && !showsInDigits(high, digitSides)) high--;
  }
  if (low > high || low === Infinity || high === -Infinity) return undefined;
  return { from: low === -Infinity ? null : low, to: high === Infinity ? null : high };
}

/** What is wrong with the totals of these rows, which may be in any order. Faults come from low to high. */
export function rangeFaults(rows: readonly Totals[], reach: Reach): RangeFault[] {
  const faults: RangeFault[] = [];
  const note = (kind: RangeFault['kind'], totals: Totals | undefined, ...at: number[]) =>
    totals && faults.push({ kind, ...totals, rows: at.sort((a, b) => a - b) });
  const spans = rows
    .map(({ from, to }, index) => ({ low: from ?? -Infinity, high: to ?? Infinity, totals: { from, to }, index }))
    .sort((a, b) => a.low - b.low || a.index - b.index);

  let furthest = { high: -Infinity, index: -1 };
  for (const { low, high, totals, index } of spans) {
    if (low > high) {
      note('backwards', totals, index);
      continue;
    }
    note('gap', reached(furthest.high + 1, low - 1, reach));
    note('overlap', reached(low, Math.min(high, furthest.high), reach), furthest.index, index);
    if (!reached(low, high, reach)) note('unreachable', totals, index);
    if (high > furthest.high) furthest = { high, index };
  }
  note('gap', reached(furthest.high + 1, Infinity, reach));
  return faults;
}
