import Papa from 'papaparse';
import { invalid } from '@shared/errors';
import { LIMITS } from '@shared/protocol/limits';
import type { Grid } from '@shared/protocol/roster';
import { ROSTER_LIMITS } from '@shared/roster';
import { lettersOf } from '@shared/spelling';
import { utf8 } from '@shared/utf8';
import { fieldsOf } from './headings';
import { sheetsOf } from './workbook';

/** One way to read the input: a sheet of a workbook, or the text cut at one kind of separator. */
interface PossibleTable {
  cells: string[][];
  sheet?: string;
  /** The row at which a quotation mark opens a cell and does not close it. */
  unclosedAt?: number;
}

const MEGABYTE = 2 ** 20;
const ROWS_ABOVE_HEADINGS = 30;
const tooMany = (what: string) =>
  invalid(`${what} has more than ${ROSTER_LIMITS.rows.toLocaleString('en')} characters.`);
const onOneLine = (cell: string) =>
  cell
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ')
    .slice(0, LIMITS.text);
const isBlank = (cells: string[]) =>
  cells.every((cell) => lettersOf(cell) === '' && !/\p{Emoji_Presentation}/u.test(cell));

/** "PC" and "Adventurer" head a column of names, but also stand in characters' own rows. */
function mayBeACharacter(row: string[], nameHeading: string, known: number, index: number): boolean {
  if (/name/i.test(nameHeading) || known > 2) return false;
  const hasNumber = row.some((cell) => /^\s*\d+\s*$/.test(cell));
  if (/char/i.test(nameHeading)) return hasNumber && known === 1 && index > 0;
  if (hasNumber) return true;
  return known === 1 && (index > 0 || row.filter((cell) => cell.trim()).length > 1);
}

/** The row near the top that names the most fields, the name among them. */
function headingsIn({ cells }: PossibleTable) {
  let best = { index: -1, known: 0 };
  for (const [index, row] of cells.slice(0, ROWS_ABOVE_HEADINGS).entries()) {
    const fields = fieldsOf(row.slice(0, ROSTER_LIMITS.columns));
    const known = fields.includes('name') ? new Set(fields.filter(Boolean)).size : 0;
    if (known > best.known && !mayBeACharacter(row, row[fields.indexOf('name')] ?? '', known, index))
      best = { index, known };
  }
  return best;
}

function gridOf(tables: PossibleTable[], what: string): Grid {
  const ranked = tables.map((table) => ({ ...table, ...headingsIn(table) })).sort((a, b) => b.known - a.known);
  const [best, next] = ranked;
  if (!best || best.known === 0) throw invalid(`${what} has no row of headings with a Name column.`, 'headings');
  if (best.sheet && next?.known === best.known) {
    throw invalid(
      `${what} has a roster on both "${best.sheet}" and "${next.sheet}". Copy the cells of one and paste them.`,
    );
  }
  if (best.unclosedAt !== undefined)
    throw invalid(`${what}, row ${best.unclosedAt}: a quotation mark opens a cell and does not close it.`);

  const headings = (best.cells[best.index] ?? []).map((heading) => heading.trim());
  const width = headings.findLastIndex((heading) => heading !== '') + 1;
  if (width > ROSTER_LIMITS.columns) throw invalid(`${what} has more than ${ROSTER_LIMITS.columns} columns.`);
  const fields = fieldsOf(headings);
  const nameIn = (cells: string[]) => lettersOf(cells[fields.indexOf('name')] ?? '');
  // Headings repeated for a second page, and a row of totals, are no characters.
  const isHeadingOrTotal = (cells: string[]) =>
    nameIn(cells) === nameIn(headings) ||
    (/^(totals?|sum|average)$/.test(nameIn(cells)) && !cells[fields.indexOf('class')]?.trim());

  const rows = best.cells
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ number, cells }) => number > best.index + 1 && !isBlank(cells) && !isHeadingOrTotal(cells));
  if (rows.length === 0) throw invalid(`${what} has headings but no characters.`);
  if (rows.length > ROSTER_LIMITS.rows) throw tooMany(what);
  const overlong = rows.find(({ cells }) => !isBlank(cells.slice(headings.length)));
  if (overlong) {
    throw invalid(
      `${what}, row ${overlong.number}: there are more cells than headings. A cell that holds the separator needs quotation marks.`,
    );
  }
  return {
    columns: headings
      .slice(0, width)
      .map((heading, index) => ({ heading: heading.slice(0, LIMITS.name), field: fields[index] ?? null })),
    rows: rows.map(({ number, cells }) => ({
      number,
      cells: Array.from({ length: width }, (_, index) => onOneLine(cells[index] ?? '')),
    })),
  };
}

function checkSize(length: number, what: string): void {
  if (length > ROSTER_LIMITS.megabytes * MEGABYTE)
    throw invalid(`${what} is larger than ${ROSTER_LIMITS.megabytes} MB.`);
}

/** A cell is quoted only if its quotation marks close at its very end. */
const COPIED_CELL = /(?:"([^"]*(?:""[^"]*)*)"|([^\t\n]*))(\t|\n|$)/g;

/** Spreadsheets quote a copied cell only when it has a line break, so `"Lucky" Pete` is a name. Papa refuses that. */
function copiedCells(text: string): string[][] {
  const rows: string[][] = [[]];
  for (const [, quoted, bare = '', end] of text.matchAll(COPIED_CELL)) {
    rows.at(-1)?.push(quoted?.replaceAll('""', '"') ?? bare);
    if (end === '') break;
    if (end === '\n') rows.push([]);
  }
  return rows;
}

/** Cells copied without their headings. */
export function readCells(text: string, what: string): string[][] {
  checkSize(text.length, what);
  const rows = copiedCells(text.replace(/\r\n?/g, '\n').trimEnd());
  if (rows.length > ROSTER_LIMITS.rows) throw tooMany(what);
  return rows.map((cells) => cells.slice(0, ROSTER_LIMITS.columns).map(onOneLine));
}

/** The separator is the one that gives the most headings, since a title above them would mislead a count. */
export function readRosterText(text: string, what: string): Grid {
  checkSize(text.length, what);
  const lines = text.replace(/\r\n?/g, '\n');
  const tables = [',', ';', '\t', '|'].map((delimiter): PossibleTable => {
    if (delimiter === '\t') return { cells: copiedCells(lines) };
    const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: '\n' });
    const row = errors.find(({ type }) => type === 'Quotes')?.row;
    return { cells: data, unclosedAt: row === undefined ? undefined : row + 1 };
  });
  return gridOf(tables, what);
}

export async function readRosterFile(bytes: Buffer, fileName: string): Promise<Grid> {
  checkSize(bytes.length, fileName);
  if (/\.(xls[xm]?|ods|numbers)$/i.test(fileName)) return gridOf(await sheetsOf(bytes, fileName), fileName);
  return readRosterText(utf8(bytes, fileName), fileName);
}
