import Papa from 'papaparse';

export type Row = (string | number | null | undefined)[];

/** Without it Excel reads the file in the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** Papa's own pattern misses a formula of several lines, or one after a space. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** Joined, which makes one flat string of Papa's. Left as its many thousand parts, it would burden the collector. */
export const rowsText = (rows: Row[]) =>
  rows.length > 0 ? [Papa.unparse(rows, { escapeFormulae: FORMULA }), '\r\n'].join('') : '';
export const headerText = (columns: string[]) => BYTE_ORDER_MARK + rowsText([columns]);
