type Cell = string | number | null | undefined;
export type Row = Cell[];

/** Without it Excel reads the file in the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** What a spreadsheet would run, even after a space. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
const NEEDS_QUOTES = /[",\r\n\uFEFF]|^ | $/;

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

/** Papa, which reads CSV for us, takes half a second longer to write a long journal's two million cells. */
function cellText(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  return FORMULA.test(cell) ? quoted(`'${cell}`) : NEEDS_QUOTES.test(cell) ? quoted(cell) : cell;
}

export const rowsText = (rows: Row[]) => [...rows.map((row) => row.map(cellText).join(',')), ''].join('\r\n');
export const headerText = (columns: string[]) => BYTE_ORDER_MARK + rowsText([columns]);
