import { looksLikeHeading, ranOut, type Block, type Written } from './blocks';
import { textOf, type Line } from './lines';
import { isOnlyMark, marksOf } from './marks';
import { endsSentence, isUnfinished } from './runs';

/** What each row says in one table. Text with a column for each weapon or place has several. */
export interface Column {
  heading?: string;
  texts: string[];
}

const ABOUT_TOTALS = /^(?:\(?\d?d[\d%]+|roll|die|dice|total|score|range|#|no\b)/i;
/** Headings that say only "here is the result", and so are not repeated in its text. */
const PLAIN =
  /^(?:(?:the |critical |lasting |game |immediate )?(?:results?|injury|injuries|wounds?|names?|effects?|descriptions?|outcomes?|consequences?|details?|notes?|text|what happens)\b ?[/&]? ?){1,2}$/i;
const ASPECT =
  /heal|recover|time|duration|lethal|fatal|penalt|sever|location|area|save|cure|treat|condition|effect|result|descr|note|rest|mechanic|special/i;
const KIND =
  /\b(?:slash|cut|edge|blade|sharp|pierc|punct|stab|blunt|bludg|crush|impact|burn|fire|acid|cold|frost|lightning|electr|magic|poison|venom|melee|missile|ranged|gun|fall|bite|claw|unarmed|arms?\b|legs?\b|hands?\b|head|torso|body|chest|abdomen|limbs?\b|minor|major|light|moderate|serious|severe\b|permanent)/i;
const NOTHING = /^(?:[-–—]*|n\/a)$/i;
const KEPT_HYPHEN = /\b(?:one|two|half|self|off|non|well|ill|near|peg|re|\d+)-$/i;

/** Two lines of one paragraph, as one. */
function unwrapped(before: string, after: string): string {
  if (!before || !after) return before || after;
  const end = before.slice(-12);
  if (/\p{L}[-‐]$/u.test(end) && /^\p{Ll}/u.test(after))
    return KEPT_HYPHEN.test(end) ? before + after : before.slice(0, -1) + after;
  return /\d[-–+]$/.test(end) && /^\d/.test(after) ? before + after : `${before} ${after}`;
}

/** Two things that a row says, as one text. */
const together = (before: string, after: string) =>
  before && after ? `${before}${endsSentence(before) || /[:;,]$/.test(before) ? '' : '.'} ${after}` : before || after;

function withLine(text: string, line: Line, mayFollowName: boolean): string {
  const more = line.cells.filter(Boolean).join(' ');
  const [mark] = marksOf(textOf(line));
  const isUnderName = mayFollowName && looksLikeHeading(text) && !/\. |\d$/.test(text) && /^[\p{Lu}+–−-]/u.test(more);
  if (isUnfinished(text) || /^\p{Ll}/u.test(more)) return line.bullet ? together(text, more) : unwrapped(text, more);
  if (mark && /^\p{L}/u.test(mark.rest) && /\p{L}$/u.test(text) && mark.totals[0].from !== null)
    return /[\d:] ?\d.{1,80}$/.test(text.slice(-90)) ? `${text}; ${more}` : unwrapped(text, more);
  return line.bullet || line.afterBlank || isUnderName ? together(text, more) : unwrapped(text, more);
}

/** A row's cells after its totals, each with whatever was wrapped under it. */
function cellsOf({ mark, line, more }: Written, width: number): string[] {
  const cells = mark.rest.split('\t');
  const firstColumn = line.column + line.cells.length - cells.length;
  for (const [index, under] of more.entries()) {
    const isInColumns = cells.length > 1 && under.column >= firstColumn && !isOnlyMark(under.cells[0] ?? '');
    if (isInColumns) {
      for (const [offset, cell] of under.cells.entries()) {
        const at = Math.min(cells.length - 1, under.column - firstColumn + offset);
        cells[at] = unwrapped(cells[at] ?? '', cell);
      }
    } else
      cells.push(
        withLine(
          cells.pop() ?? '',
          under,
          index === Number(!mark.rest) && !ranOut(more[index - 1] ?? line, under, width),
        ),
      );
  }
  return cells;
}

interface Grid {
  /** The lines that hold the headings. */
  header: Line[];
  headings: string[];
  cells: string[][];
}

function gridOf({ above, rows, counted, width: wrappedAt }: Block): Grid {
  // A web page's table can come with each cell on a line of its own.
  const width = rows[0]?.more.length ?? 0;
  const isStacked = width > 1 && rows.every(({ mark, more }) => mark.rest === '' && more.length === width);
  const stacked = above.slice(-width - 1);
  if (isStacked && stacked.length > width && ABOUT_TOTALS.test(textOf(stacked[0] as Line)))
    return { header: stacked, headings: stacked.slice(1).map(textOf), cells: rows.map(({ more }) => more.map(textOf)) };

  const cells = rows.map((row) => cellsOf(row, wrappedAt));
  const last = above.at(-1);
  if (
    !last ||
    (last.cells.length < 2 && !/^(?:\d?d[\d%]+|roll)(?: (?:result|injury|wound|effect)s?){0,3}$/i.test(textOf(last)))
  )
    return { header: [], headings: [], cells };
  const overTotals = !counted && last.column <= (rows[0]?.line.column ?? 0);
  const widest = Math.max(...cells.map(({ length }) => length));
  const hasCorner = overTotals && (last.cells.length > widest || ABOUT_TOTALS.test(textOf(last)));
  return { header: [last], headings: last.cells.slice(Number(hasCorner)), cells };
}

/** A cell such as "2d6" means nothing without its heading, "Healing time (days)". */
function labelled(cell: string, heading = ''): string {
  if (NOTHING.test(cell)) return '';
  if (!heading || PLAIN.test(heading) || cell.length > 40) return cell;
  const [inBrackets = '', unit] = / ?\((?:in )?(rounds|turns|hours|days|weeks|months)\)/i.exec(heading) ?? [];
  return `${heading.replace(inBrackets, '').replace(/[:?]$/, '')}: ${cell}${unit && /\d$/.test(cell) ? ` ${unit}` : ''}`;
}

/** The indexes of the columns that are each a table of their own. */
function kindsAmong(headings: string[]): number[] {
  const indexes = (fits: (heading: string) => boolean) =>
    headings.flatMap((one, index) => (one && fits(one) ? [index] : []));
  const isKind = (heading: string) => (KIND.test(heading) && !PLAIN.test(heading)) || isOnlyMark(heading);
  const kinds = indexes((heading) => isKind(heading) || !(PLAIN.test(heading) || ASPECT.test(heading)));
  const areKinds = indexes(isKind).length > 1 || (kinds.length > 2 && kinds.length === headings.length);
  return areKinds ? kinds : [];
}

export function columnsOf(block: Block): { header: Line[]; columns: Column[] } {
  const { header, headings, cells } = gridOf(block);
  const kinds = cells.some(({ length }) => length > 1) ? kindsAmong(headings) : [];
  const named = Math.max(
    0,
    headings.findIndex((heading) => /^(?:critical )?(?:name|injury|wound)$/i.test(heading)),
  );
  const textIn = (row: string[], kind?: number) => {
    // One cell across all the columns is copied as the first of them.
    const filled = kinds.filter((index) => row[index]);
    const own = filled.length === 1 && filled[0] === kinds[0] ? kinds[0] : kind;
    const parts = row.map((cell, index) => {
      if (kinds.includes(index)) return index === own ? labelled(cell) : '';
      return labelled(cell, index === named ? '' : headings[index]);
    });
    return [...parts.splice(named, 1), ...parts].reduce(together, '');
  };
  const columns =
    kinds.length > 0
      ? kinds.map((kind) => ({ heading: headings[kind], texts: cells.map((row) => textIn(row, kind)) }))
      : [{ texts: cells.map((row) => textIn(row)) }];
  return { header, columns };
}
