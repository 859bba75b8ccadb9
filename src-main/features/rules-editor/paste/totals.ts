import { listOf } from '@shared/words';
import { rangeWords } from '../../rules/amount-words';
import type { Block } from './blocks';
import { highOf, lowOf, type Totals } from './range-faults';

/** The totals of the block's row at this index. A row that lists several spans has one for each. */
export interface Span extends Totals {
  row: number;
}

export const totalsWords = (totals: Totals) => rangeWords(lowOf(totals), highOf(totals));

/** A block's totals from low to high, with what can be told only from the whole table. */
export function spansOf({ rows }: Block): { spans: Span[]; doubts: string[] } {
  const doubts: string[] = [];
  const spans = rows
    .flatMap(({ mark }, row) => mark.totals.map((totals) => ({ ...totals, row })))
    .sort((a, b) => lowOf(a) - lowOf(b) || highOf(a) - highOf(b) || 0);
  const [lowest, highest] = [spans[0] as Span, spans.at(-1) as Span];

  // "2-" is "2 or less", unless every row has that dash.
  const dashed = rows.filter(({ mark }) => /^[\p{Pd}−]/u.test(mark.separator));
  if (dashed.length === 1 && dashed[0] === rows[lowest.row] && lowest.from === lowest.to) lowest.from = null;

  // Percentile dice that run from 00 to 99 show 00 for a hundred.
  if (lowest.from === 0 && highest.to === 99) {
    spans.push({ from: 100, to: 100, row: lowest.row });
    if (lowest.to === 0) spans.shift();
    else lowest.from = 1;
  }

  let areSteps = false;
  for (const [index, span] of spans.entries()) {
    const next = spans[index + 1];
    if (span.to === null && next?.from != null && next.from > lowOf(span)) span.to = next.from - 1;
    else if (next?.from === null && span.to !== null && span.to < highOf(next)) next.from = span.to + 1;
    else continue;
    areSteps = true;
  }
  if (areSteps)
    doubts.push(
      'Several rows are open-ended, so each stops where the next begins. If their results add up, say so in each row.',
    );

  const dates = rows
    .filter(({ mark }) => mark.wasDate)
    .map(({ mark }) => `“${mark.words}” as ${totalsWords(mark.totals[0])}`);
  if (dates.length > 0) doubts.push(`A spreadsheet turned some totals into dates. Scarbook read ${listOf(dates)}.`);
  return { spans, doubts };
}
