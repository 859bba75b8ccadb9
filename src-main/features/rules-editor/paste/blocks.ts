import { textOf, type Line } from './lines';
import { marksOf, type Mark } from './marks';
import { endsSentence, isUnfinished, nestedLines, type Run } from './runs';

/** A row as it is written: its totals, what follows them, and the lines under it. */
export interface Written {
  mark: Mark;
  line: Line;
  more: Line[];
}

/** One table with the lines around it that are in no other. */
export interface Block {
  above: Line[];
  rows: Written[];
  below: Line[];
  /** The length at which its lines were wrapped, as a PDF's are. */
  width: number;
  /** Its rows had no totals, and were counted from 1. */
  counted?: boolean;
}

const LONGEST_HEADING = 60;
const PAGE_FURNITURE = /^(?:(?:page|p\.) ?)?\d{1,3}(?: of \d{1,3})?$|^\(?continued\b.{0,30}$/i;
const NOTE = /^(?:[*†]|(?:notes?|credits?|source|posted by|labels|tags)\b|https?:)/i;

export const looksLikeHeading = (text: string) =>
  text.length <= LONGEST_HEADING && /^[\p{Lu}\d]/u.test(text) && !/[.,;]$/.test(text) && !isUnfinished(text);

/** Only a line that goes on in mid-sentence shows that the text was wrapped at all. */
function widthOf(lines: Line[], after: Line[]): number {
  const isWrapped = [...lines, ...after.slice(0, 3)].some(
    (line) => !line.afterBlank && !line.bullet && /^\p{Ll}/u.test(textOf(line)),
  );
  return isWrapped ? Math.max(...lines.map((line) => textOf(line).length)) : Infinity;
}

/** Whether a line ended for want of room for the next one's first word. Letters differ in width, hence the margin. */
export const ranOut = (line: Line, next: Line, width: number) =>
  !next.afterBlank && textOf(line).length + 1 + textOf(next).search(/\s|$/) > width * 0.9;

/** How many of the lines after a table's last row are part of that row. */
function lengthOfTail(rows: Written[], after: Line[], width: number, isNested: (line: Line) => boolean): number {
  const others = rows.slice(0, -1);
  const last = rows.at(-1) as Written;
  const fewest = Math.min(...others.map(({ more }) => more.length));
  const hasParagraphs = others.every(({ more }) => more.some(({ afterBlank }) => afterBlank));
  const length = after.findIndex((line, index) => {
    const [text, before] = [textOf(line), textOf(after[index - 1] ?? last.line)];
    if (isNested(line) || isNested(after[index + 1] ?? line) || (index === 0 && last.mark.rest === '')) return false;
    if (NOTE.test(text)) return true;
    if (line.afterBlank) return !(hasParagraphs && index < fewest);
    const isSetIn = line.column > last.line.column || line.indent > last.line.indent + 1;
    const isFull = ranOut(after[index - 1] ?? last.line, line, width) && text.length <= width * 1.25;
    const goesOn = isUnfinished(before) || /^[\p{Ll}(]/u.test(text) || (/^\d/.test(text) && !endsSentence(before));
    const isNextHeading = looksLikeHeading(text) && /(?<![a-z])\d?d\d{1,3}\)?(?:\t|:?$| \p{Lu})/u.test(text);
    if (isNextHeading && !isUnfinished(before)) return true;
    const othersGoOn = others.every((row) => endsSentence(textOf(row.more[index - 1] ?? row.line)));
    const isAsOthers = index < fewest && (!endsSentence(before) || othersGoOn);
    return !(isSetIn || goesOn || (line.bullet && !last.line.bullet) || isAsOthers || isFull);
  });
  return length < 0 ? after.length : length;
}

/** Whether a line among the rows is no part of one: a page's number, the headings again, or a heading for the next few. */
function isAside(line: Line, row: Written, above: Line[], rowsAreOneLine: boolean): boolean {
  const text = textOf(line);
  const before = row.more[row.more.indexOf(line) - 1] ?? row.line;
  const isRowsText = before === row.line && row.mark.rest === '';
  if (isRowsText || (isUnfinished(textOf(before)) && !line.afterBlank && /^\d+$/.test(text))) return false;
  if (PAGE_FURNITURE.test(text) || above.slice(-3).some((heading) => textOf(heading) === text)) return true;
  const standsApart = line.afterBlank || row.line.cells.length > 1 || /^[\p{Lu} &]{5,}$/u.test(text);
  const isAlone = row.more.length === 1 && line.cells.length === 1 && line.column <= row.line.column && !line.bullet;
  return rowsAreOneLine && isAlone && standsApart && looksLikeHeading(text) && !/^\d/.test(text);
}

export function blocksOf(lines: Line[], runs: Run[]): Block[] {
  const nested = new Set([...nestedLines(lines)].map((at) => lines[at]));
  let taken = 0;
  return runs.map((run, index) => {
    const above = lines.slice(taken, run[0].at);
    const rows = run.map(({ at, line, mark }, row): Written => {
      const next = run[row + 1];
      return { mark, line, more: next ? lines.slice(at + 1, next.at) : [] };
    });
    const rowsAreOneLine = rows.filter(({ more }) => more.length > 0).length <= rows.length / 2;
    for (const row of rows) row.more = row.more.filter((line) => !isAside(line, row, above, rowsAreOneLine));

    const end = (run.at(-1) ?? run[0]).at + 1;
    const next = runs[index + 1];
    const after = lines.slice(end, next?.[0].at);
    const width = widthOf(lines.slice(run[0].at, end), after);
    const tail = lengthOfTail(rows, after, width, (line) => nested.has(line));
    (rows.at(-1) as Written).more = after.slice(0, tail);
    taken = end + tail;
    return { above, rows, width, below: next ? [] : after.slice(tail) };
  });
}

/** A list with no totals: its bullets, or else each of its lines under any heading. */
export function countedBlock(lines: Line[]): Block | undefined {
  const isHeading = (line: Line, index: number) =>
    index < 3 &&
    (/:$|\b(?:table|chart|dismemberment)\b|^roll\b|^\(?\d?d\d+\)?(?:[\t,;]|$)|\(\d?d\d+\)$/i.test(textOf(line)) ||
      (index === 0 && lines[1]?.afterBlank === true && lines[2]?.afterBlank === false) ||
      (index === 0 && /^(?:result|injury|wound|name)(?:[\t,;]|$)/i.test(textOf(line))));
  const hasBullets = lines.filter(({ bullet }) => bullet).length > 1;
  const first = hasBullets ? lines.findIndex(({ bullet }) => bullet) : lines.findLastIndex(isHeading) + 1;
  const isSpaced = lines.slice(first + 1, first + 3).every(({ afterBlank }) => afterBlank);
  const wraps = lines.slice(first).some((line) => /^\p{Lu}/u.test(textOf(line)));
  const rows: Written[] = [];
  let end = first;
  for (const line of lines.slice(first)) {
    if (rows.length > 0 && line.afterBlank && (hasBullets ? !line.bullet : !isSpaced)) break;
    const goesOn = hasBullets ? !line.bullet : wraps && /^\p{Ll}/u.test(textOf(line));
    const total = rows.length + 1;
    // A word processor's list can come with the same number on every line.
    const rest = marksOf(textOf(line)).find(({ separator }) => /^[.)] /.test(separator))?.rest ?? textOf(line);
    if (goesOn && rows.length > 0) rows.at(-1)?.more.push(line);
    else rows.push({ mark: { totals: [{ from: total, to: total }], words: '', separator: '', rest }, line, more: [] });
    end++;
  }
  return rows.length < 2
    ? undefined
    : { above: lines.slice(0, first), rows, below: lines.slice(end), width: Infinity, counted: true };
}
