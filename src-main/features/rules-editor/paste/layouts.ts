import { textOf, type Line } from './lines';
import { isOnlyMark, leadsTo, marksOf, type Mark } from './marks';
import { runsOf, type Run } from './runs';

/** Tables are set two or three abreast, and never more than this. */
const MOST_ABREAST = 4;

interface Cut {
  offset: number;
  mark: Mark;
}

const withText = (line: Line, text: string): Line => ({ ...line, cells: text.trim().split('\t') });

/** The places within a line where another row could start. */
function cutsOf(text: string): Cut[] {
  return [...text.matchAll(/(?<=^|\s)[\d<>≤≥]/g)].flatMap(({ index: offset }) => {
    const [mark] = marksOf(text.slice(offset, offset + 100));
    const startsRow =
      mark && (/^[\p{Lu}"“]/u.test(mark.rest) || (/[\t:)]/.test(mark.separator) && /\p{L}/u.test(mark.rest)));
    return startsRow ? [{ offset, mark }] : [];
  });
}

/** Where each of a table's lines holds a second row, beside the first. */
function cutsBeside(run: Run): { cuts: Cut[]; across: boolean } | undefined {
  const possible = run.map(({ line, mark }) => {
    const text = textOf(line);
    return cutsOf(text).filter(({ offset }) => /\p{L}/u.test(text.slice(text.length - mark.rest.length, offset)));
  });
  const following = (fits: (cut: Cut, index: number, before?: Cut) => boolean) => {
    const cuts: Cut[] = [];
    for (const [index, inLine] of possible.entries()) {
      const cut = inLine.find((one) => fits(one, index, cuts.at(-1)));
      if (!cut) break;
      cuts.push(cut);
    }
    return cuts.length >= Math.max(2, run.length / 2) ? cuts : undefined;
  };
  const isCell = ({ offset }: Cut) => textOf(run[0].line)[offset - 1] === '\t';
  const last = run.at(-1) ?? run[0];
  // The right half goes on from the left, or is a table of its own over the same totals.
  const down = following((cut, _, before) =>
    before
      ? leadsTo(before.mark, cut.mark)
      : leadsTo(last.mark, cut.mark) || (isCell(cut) && cut.mark.totals[0].from === run[0].mark.totals[0].from),
  );
  if (down) return { cuts: down, across: false };
  const across = following(
    (cut, index, before) =>
      leadsTo(run[index]?.mark ?? cut.mark, cut.mark) &&
      (!before || leadsTo(before.mark, run[index]?.mark ?? cut.mark)),
  );
  return across && { cuts: across, across: true };
}

/** The lines with the right half of this table moved under its left, or nothing where it has no halves. */
function unfolded(lines: Line[], run: Run): Line[] | undefined {
  const { cuts, across } = cutsBeside(run) ?? {};
  if (!cuts?.[0]) return undefined;
  const leftText = textOf(run[0].line).slice(0, cuts[0].offset);
  const rightColumn = leftText.endsWith('\t') ? run[0].line.column + leftText.split('\t').length - 1 : Infinity;
  const reachesRight = (line?: Line) => line !== undefined && line.column + line.cells.length > rightColumn;
  const first = run[0].at - Number(reachesRight(lines[run[0].at - 1]));
  let end = (run.at(-1) ?? run[0]).at + 1;
  const isSetIn = (line?: Line) => line && !line.afterBlank && line.column > run[0].line.column;
  while (isSetIn(lines[end])) end++;

  const offsets = new Map(cuts.map(({ offset }, index) => [run[index]?.line, offset]));
  const halves = lines.slice(first, end).map((line) => {
    const text = textOf(line);
    const cellsLeft = Math.max(0, rightColumn - line.column);
    const offset = offsets.get(line) ?? line.cells.slice(0, cellsLeft).join('\t').length;
    const skipped = Math.max(0, line.column - rightColumn, text.slice(offset).search(/[^\t]/) - 1);
    const right = { ...withText(line, text.slice(offset)), column: run[0].line.column + skipped };
    return [withText(line, text.slice(0, offset)), right] as const;
  });
  const moved = across ? halves.flat() : [...halves.map(([left]) => left), ...halves.map(([, right]) => right)];
  return [...lines.slice(0, first), ...moved.filter(textOf), ...lines.slice(end)];
}

/** The lines with the totals first, where a later column holds them. */
function withTotalsFirst(lines: Line[]): Line[] {
  const width = Math.min(6, Math.max(...lines.map(({ cells }) => cells.length)));
  const counts = Array.from(
    { length: width },
    (_, column) => lines.filter(({ cells }) => isOnlyMark(cells[column] ?? '')).length,
  );
  const column = counts.indexOf(Math.max(...counts));
  return lines.map((line) =>
    line.cells[column] ? { ...line, cells: [line.cells[column], ...line.cells.toSpliced(column, 1)] } : line,
  );
}

/** The line with its totals first, where it ends with them in brackets: "Maimed (3-6)". */
function withBracketFirst(line: Line): Line {
  const [, text, totals = ''] = /^(.{1,200}) [([]([^()[\]]{1,20})[)\]]$/.exec(textOf(line)) ?? [];
  return isOnlyMark(totals) ? withText(line, `${totals}\t${text}`) : line;
}

/** The lines with each total beside its text, where a PDF gave the whole column of totals and then all the texts. */
function withColumnsPaired(lines: Line[]): Line[] {
  const isTotals = (line?: Line) => line !== undefined && isOnlyMark(textOf(line));
  const first = lines.findIndex((_, at) => [0, 1, 2].every((next) => isTotals(lines[at + next])));
  const end = lines.findIndex((line, at) => at > first && !isTotals(line));
  if (first < 0 || end < 0) return lines;
  const totals = lines.slice(first, end);
  const texts = lines.slice(end);
  const starts = texts.filter((line) => !/^\p{Ll}/u.test(textOf(line)));
  // The second column's heading may stand over its texts.
  if (starts.length === totals.length + 1 && /^(?:result|effect|injury|wound)s?$/i.test(textOf(starts[0] as Line)))
    starts.shift();
  if (starts.length !== totals.length) return lines;
  const paired = texts.map((line) => ({
    ...line,
    cells: [...(totals[starts.indexOf(line)]?.cells ?? []), ...line.cells],
  }));
  return [...lines.slice(0, first), ...paired];
}

/** The lines with a table for each column of totals, where each weapon has its own odds of the same results. */
function withEachColumnOfTotals(lines: Line[], run: Run): Line[] | undefined {
  const header = lines[run[0].at - 1];
  const count = run[0].line.cells.findIndex((cell) => !isOnlyMark(cell));
  const end = (run.at(-1) ?? run[0]).at + 1;
  if (!header || count < 2 || count > MOST_ABREAST * 2 || header.cells.length <= count) return undefined;
  const tables = header.cells.slice(0, count).map((heading, column) => {
    const rows = lines.slice(run[0].at, end).filter(({ cells }) => isOnlyMark(cells[column] ?? ''));
    const marks = rows.map(({ cells }) => marksOf(cells[column] ?? '')[0] as Mark);
    const isTable = rows.length > 1 && marks.slice(1).every((mark, index) => leadsTo(marks[index] as Mark, mark));
    const own = rows.map((line) => withText(line, [line.cells[column], ...line.cells.slice(count)].join('\t')));
    return isTable ? [{ ...withText(header, heading), afterBlank: true }, ...own] : [];
  });
  const areTables = tables.every(({ length }) => length > 0);
  return areTables ? [...lines.slice(0, run[0].at - 1), ...tables.flat(), ...lines.slice(end)] : undefined;
}

/** The line broken into rows, where a table has lost its line breaks. */
function broken(line: Line): Line[] {
  const text = textOf(line);
  const cuts = cutsOf(text);
  let longest: Cut[] = [];
  for (const [index, first] of cuts.slice(0, 10).entries()) {
    const chain = [first];
    for (const cut of cuts.slice(index + 1)) if (leadsTo((chain.at(-1) ?? first).mark, cut.mark)) chain.push(cut);
    if (chain.length > longest.length) longest = chain;
  }
  if (longest.length < 3) return [line];
  const offsets = [0, ...longest.map(({ offset }) => offset)];
  return offsets
    .map((offset, index) => withText(line, text.slice(offset, offsets[index + 1]).replace(/[,;] $/, '')))
    .filter(textOf);
}

/** The lines, set out again with one row under another, and the tables in them. */
export function laidOut(pasted: Line[]): { lines: Line[]; runs: Run[] } {
  let lines = withColumnsPaired(pasted);
  let runs = runsOf(lines);
  for (const mended of [
    () => withTotalsFirst(pasted),
    () => pasted.map(withBracketFirst),
    () => pasted.flatMap(broken),
  ]) {
    if (runs.length > 0) break;
    lines = mended();
    runs = runsOf(lines);
  }
  if (runs.length === 0) return { lines: pasted, runs };
  for (let abreast = 1; abreast < MOST_ABREAST; abreast++) {
    // From the last, so that the lines of the earlier ones stay where they are.
    const moved = runs.reduceRight(
      (sofar, run) => withEachColumnOfTotals(sofar, run) ?? unfolded(sofar, run) ?? sofar,
      lines,
    );
    if (moved === lines) break;
    lines = moved;
    runs = runsOf(lines);
  }
  return { lines, runs };
}
