import { blankRow } from '@shared/protocol/draft-rows';
import type { DraftCheck, DraftRow, DraftTable } from '@shared/protocol/rules-editor';
import { diceText } from '../../rules/amounts';
import { highestSum, lowestSum, parseDice } from '../../rules/dice-text';
import { highOf, lowOf, rangeFaults, type Reach, type Totals } from './paste/range-faults';
import { totalsWords } from './paste/totals';

// The editor's rows have a lowest and a highest total, in any order. A ruleset's have only the highest, and leave no gap.

const TOTALS = /^(-?\d{1,6})(?:(?:-|to)(-?\d{1,6})|(\+|or(?:more|higher))|(or(?:less|lower)))?$/;

export function readTotals(typed: string): Totals | undefined {
  const text = typed
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/(?<!\d)\s+|\s+(?!\d)/g, '');
  if (text === 'any') return { from: null, to: null };
  const [, first, last = first, more, less] = TOTALS.exec(text) ?? [];
  return first === undefined ? undefined : { from: less ? null : Number(first), to: more ? null : Number(last) };
}

export const thrownIn = ({ dice }: DraftTable['roll']) => parseDice(diceText.safeParse(dice).data ?? '');

/** Whatever is added may take a roll anywhere, and a total past either end counts as the row at that end. */
function reachOf(roll: DraftTable['roll'], rows: Totals[]): Reach {
  const dice = thrownIn(roll);
  const isAddedTo = [(roll.add as unknown[] | undefined)?.length, roll.addCon, roll.perEarlierRoll, roll.massiveDice];
  if (dice && !isAddedTo.some(Boolean)) {
    const [lowest, highest] = [lowestSum(dice) + dice.add, highestSum(dice) + dice.add];
    return { lowest, highest, digitSides: dice.digits ? dice.sides : undefined };
  }
  const ends = rows.flatMap(({ from, to }) => [from, to]).filter((end) => end !== null);
  if (ends.length === 0) return { lowest: null, highest: null };
  return { lowest: Math.min(...ends), highest: Math.max(...ends), digitSides: dice?.digits ? dice.sides : undefined };
}

export interface PlacedRow {
  upTo?: number;
  /** Its place among the draft's rows. A row that fills a gap has none. */
  index?: number;
  row: DraftRow;
}

/** A table's rows from low to high, with a row that asks the GM in each gap, and what is wrong with their totals. */
export function placedRows({ roll, rows }: DraftTable, path: string) {
  const notes: Pick<DraftCheck, 'mistakes' | 'warnings'> = { mistakes: [], warnings: [] };
  const mistake = (index: number, message: string) =>
    notes.mistakes.push({ path: `${path}.rows.${index}.totals`, message });
  const read = rows.flatMap((row, index) => {
    const totals = readTotals(row.totals);
    if (!totals) mistake(index, 'Give the totals of this row, such as 7, 5-6, 2 or less, or 12+');
    else if (lowOf(totals) > highOf(totals)) mistake(index, 'Give the lower total first');
    else return [{ ...totals, index, row }];
    return [];
  });
  read.sort((a, b) => lowOf(a) - lowOf(b) || highOf(a) - highOf(b));

  let reached = -Infinity;
  const spans: (Totals & Omit<PlacedRow, 'upTo'>)[] = read.filter((span) => {
    const isCovered = highOf(span) <= reached;
    if (isCovered) mistake(span.index, `Another row already has ${totalsWords(span)}`);
    reached = Math.max(reached, highOf(span));
    return !isCovered;
  });

  const faults = spans.length > 0 ? rangeFaults(spans, reachOf(roll, spans)) : [];
  const gaps = faults.flatMap(({ kind, rows: faulty, from, to }) => {
    const words = totalsWords({ from, to });
    const [first, second] = faulty.map((place) => spans[place]);
    const warn = (index: number | undefined, message: string) =>
      notes.warnings.push({ path: `${path}.rows.${index}`, message });
    if (kind === 'overlap') warn(second?.index, `Two rows have ${words}. It goes to the row for ${first?.row.totals}`);
    if (kind === 'unreachable') warn(first?.index, `The dice never come to ${words}`);
    if (kind !== 'gap') return [];
    const at = spans.find((span) => lowOf(span) > (to ?? Infinity))?.index ?? rows.length;
    const message = `No row has ${words}. On such a roll you will be asked what happens`;
    notes.warnings.push({ path, message, fill: { at, row: blankRow(words) } });
    return [{ from, to, row: { ...blankRow(words), name: 'No row', text: `The table has no row for ${words}.` } }];
  });
  const placed = [...spans, ...gaps]
    .sort((a, b) => highOf(a) - highOf(b))
    .map(({ to, from: _, ...rest }): PlacedRow => ({ upTo: to ?? undefined, ...rest }));
  return { placed, ...notes };
}
