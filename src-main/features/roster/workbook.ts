import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook, { type CellValue } from 'read-excel-file/node';
import { invalid, Refusal } from '@shared/errors';
import { ROSTER_LIMITS, UNCALCULATED } from '@shared/roster';

// The reader fills in every cell up to a sheet's farthest, and gives nothing for a formula that failed or was never
// calculated. So each sheet is measured, and those cells are made text, before it sees them.

const EMPTY_CELL = /<c\s[^<>]*\/>/g;
const EMPTY_ROW = /<row\s[^<>]*(?:\/>|><\/row>)/g;
const FAILED_FORMULA = /(<c\s[^<>]*)\bt="e"/g;
const UNCALCULATED_FORMULA =
  /<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;
/** Every attribute `r`, but for the namespace of that name. */
const ADDRESS = /[\s"':]r\s*=\s*["'](?!http[^"']*relationships["'])([^"']*)/g;
const MERGED_DOWN = /<mergeCell ref="(([A-Z]+)\d+):\2(\d+)"/g;
const WORDS_OR_EMPTY = /<c r="([A-Z]+)(\d+)"[^<>]*?(?:\/>| t="s"[^<>]*><v>(\d{1,9})<\/v>)/g;

/** A party's name merged down beside its members is saved for the first of them only. */
function unmerged(sheet: string): string {
  const lastRows = new Map(Array.from(sheet.matchAll(MERGED_DOWN), ([, top, , last]) => [top, Number(last)]));
  const above = new Map<string, { words: string; lastRow: number }>();
  return sheet.replace(WORDS_OR_EMPTY, (cell, column: string, row: string, words?: string) => {
    if (words) above.set(column, { words, lastRow: lastRows.get(column + row) ?? 0 });
    const top = above.get(column);
    return !words && top && Number(row) <= top.lastRow ? `<c r="${column}${row}" t="s"><v>${top.words}</v></c>` : cell;
  });
}

const prepared = (sheet: string) =>
  unmerged(sheet)
    .replace(EMPTY_CELL, '')
    .replace(EMPTY_ROW, '')
    .replace(FAILED_FORMULA, '$1t="str"')
    .replace(UNCALCULATED_FORMULA, `<c r="$1" t="str"><v>${UNCALCULATED}</v></c>`);

/** The cells from A1 to the last row and column in use, and the address that made them so many. */
function extentOf(sheet: string) {
  let [rows, columns, farthest] = [1, 1, 'A1'];
  for (const [, address = ''] of sheet.matchAll(ADDRESS)) {
    const [, letters = '', digits] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    if (digits === undefined) throw new Error('Not a cell’s address');
    const column = Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    const before = rows * columns;
    [rows, columns] = [Math.max(rows, Number(digits)), Math.max(columns, column)];
    // A row's number gives way to the address of its first cell.
    if (rows * columns > before || digits === farthest) farthest = address;
  }
  return { cells: rows * columns, farthest };
}

function checkedParts(bytes: Buffer, fileName: string) {
  let [unpacked, cells] = [0, 0];
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      if ((unpacked += Math.max(size, originalSize)) <= ROSTER_LIMITS.unpackedMegabytes * 2 ** 20) return true;
      throw invalid(`${fileName} unpacks to more than ${ROSTER_LIMITS.unpackedMegabytes} MB.`);
    },
  });
  for (const [name, part] of Object.entries(parts)) {
    const text = strFromU8(part);
    if (!/[<:]sheetData[\s>]/.test(text)) continue;
    const sheet = prepared(text);
    const extent = extentOf(sheet);
    if ((cells += extent.cells) > ROSTER_LIMITS.workbookCells) {
      throw invalid(
        `${fileName} is too large a workbook, with a cell as far off as ${extent.farthest}. Delete that, or copy the roster’s cells and paste them.`,
      );
    }
    parts[name] = strToU8(sheet);
  }
  return parts;
}

/** A spreadsheet turns "3/4" or "1-2" into a date as it is typed. */
const textOf = (cell: CellValue | null) =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');

export async function sheetsOf(bytes: Buffer, fileName: string): Promise<{ sheet: string; cells: string[][] }[]> {
  try {
    const sheets = await readWorkbook(Buffer.from(zipSync(checkedParts(bytes, fileName), { level: 0 })));
    return sheets.map(({ sheet, data }) => ({ sheet, cells: data.map((row) => row.map(textOf)) }));
  } catch (thrown) {
    if (thrown instanceof Refusal) throw thrown;
    throw invalid(`${fileName} cannot be read as an xlsx workbook. Save it again as xlsx or CSV.`);
  }
}
