import Papa from 'papaparse';
import { isOnlyMark, marksOf } from './marks';

/** A line with something on it, rid of markup. */
export interface Line {
  /** In the pasted text, from 1. */
  number: number;
  /** One, unless the text is in columns. The first and last are never empty. */
  cells: string[];
  /** How many empty cells came before those. */
  column: number;
  indent: number;
  bullet: boolean;
  afterBlank: boolean;
}

export const textOf = ({ cells }: Line) => cells.join('\t');

const LONGEST_CELL_LINES = 20;
const BULLET = /^(?:[•◦▪▫■□●○‣·*\uf0a7\uf0b7] ?|[-–—] )(?=[^*])/;
const RULE = /^[-–—=_~:+|*\s]*$/;
const BOLD_NAME =
  /^([^a-z*]{0,16}\*\*(?![^*]{0,8}\b(?:or|and) [a-z]{2,7}\*)[^*]{0,60}[A-Za-z][a-z]{2}\)?)\*\* (?=[A-Z\d+–−-])/;

function withoutMarkup(cell: string): string {
  return cell
    .replace(/<br ?\/?>|\\\\/gi, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(BOLD_NAME, '$1**. ')
    .replace(/^#{1,6} |^> (?!\d)|\*\*|__|`|<\/?(?:b|i|u|em|strong)>/g, '')
    .replace(/\[([^[\]]{1,100})\]\([^()\s]{1,300}\)/g, '$1')
    .replace(/(?<![\w*])([*_])(\w[^*_]{0,100})\1(?!\w)/g, '$2')
    .replace(/\\([-+.|*<>])/g, '$1')
    .trim();
}

/** The cells of one record, or nothing where its quotation marks are not a spreadsheet's. */
function quotedCells(record: string, delimiter: string): string[] | undefined {
  const { data, errors } = Papa.parse<string[]>(record, { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === 1 ? data[0] : undefined;
}

/** A comma or semicolon is the separator where it follows the totals, as "3-4,Stunned", on several lines. */
function delimiterOf(lines: string[]): string | undefined {
  const having = (delimiter: string) => lines.filter((line) => line.trim().includes(delimiter)).length;
  if (having('\t') > Math.max(1, having('|'))) return '\t';
  const separates = (delimiter: string) => (line: string) => {
    const cells = line.split(delimiter).map((cell) => cell.replaceAll('"', '').trimEnd());
    const [first = '', second = ''] = cells.filter(Boolean);
    const totalsLast = cells.length > 1 && /^\S/.test(cells.at(-1) ?? '') && isOnlyMark(cells.at(-1) ?? '');
    return totalsLast || (cells.length > 1 && isOnlyMark(first) && !/^ ?\d{1,3}(?![\dd])/.test(second));
  };
  const numbered = lines.filter((line) => marksOf(line.trim()).length > 0).length;
  const between = [';', ','].find(
    (delimiter) => lines.filter(separates(delimiter)).length > Math.max(1, having('|'), numbered / 2),
  );
  return between ?? (having('|') > 1 || lines.some((line) => line.split('|').length > 6) ? '|' : undefined);
}

/** Two spaces may be a slip or follow a full stop, so they part cells only in a line that has a wider gap too. */
const spacedCells = (line: string) => line.split(line.includes('   ') ? /\t|(?<![ .!?]) {2,}| {4,}/ : '\t');

/** The cells of the record that starts at this line, and how many lines it takes: a quoted cell may hold several. */
function recordAt(lines: string[], at: number, delimiter: string | undefined): { cells: string[]; length: number } {
  const line = lines[at] ?? '';
  if (delimiter === '|' && line.includes('|'))
    return { cells: line.replace(/^ *\|/, '').split(/(?<!\\)\|/), length: 1 };
  if (!delimiter || delimiter === '|') return { cells: spacedCells(line.trim()), length: 1 };
  const mostLines = line.startsWith('"') || line.includes(`${delimiter}"`) ? LONGEST_CELL_LINES : 0;
  for (let length = 1; length <= mostLines; length++) {
    const cells = quotedCells(lines.slice(at, at + length).join('\n'), delimiter);
    if (cells) return { cells, length };
  }
  // A comma with a space after it, in a line that nobody quoted, is the sentence's own.
  const cells = line.split(delimiter);
  if (delimiter === '\t') return { cells, length: 1 };
  const joined: string[] = [];
  for (const cell of cells) {
    const continues = cell.startsWith(' ') && joined.length > 0 && !isOnlyMark(joined.at(-1) ?? '');
    joined.push(continues ? `${joined.pop()}${delimiter}${cell}` : cell);
  }
  return { cells: joined, length: 1 };
}

export const sourceLinesOf = (text: string) => text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);

export function linesOf(text: string): Line[] {
  const source = sourceLinesOf(text).map((line) =>
    line
      .replace(/\u00ad$/, '-')
      .replace(/[\u00ad\u200b\u2060\ufeff]|(?!\t)\p{Cc}/gu, '')
      .replace(/[\ufb00-\ufb06\uff01-\uff5e\p{Zs}]/gu, (letter) => letter.normalize('NFKC')),
  );
  const delimiter = delimiterOf(source);
  const lines: Line[] = [];
  let afterBlank = true;
  for (let at = 0; at < source.length;) {
    const record = recordAt(source, at, delimiter);
    const cells = record.cells.map(withoutMarkup);
    const bullet = BULLET.test(`${cells[0]} .`) && cells.some((cell) => !RULE.test(cell));
    if (bullet) cells[0] = `${cells[0]} .`.replace(BULLET, '').slice(0, -1).trim();
    const column = cells.findIndex(Boolean);
    const isEmpty = cells.every((cell) => RULE.test(cell)) || /^sep=.?$/.test(cells.join(''));
    if (!isEmpty) {
      lines.push({
        number: at + 1,
        cells: cells.slice(column, cells.findLastIndex(Boolean) + 1),
        column,
        indent: record.cells.length > 1 && delimiter ? 0 : Math.max(0, (source[at] ?? '').search(/\S/)),
        bullet,
        afterBlank,
      });
    }
    afterBlank = cells.every((cell) => !cell);
    at += record.length;
  }
  return lines;
}
