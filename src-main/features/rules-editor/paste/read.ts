import { invalid } from '@shared/errors';
import { oneByOne, type Sliced } from '@shared/slices';
import { blocksOf, countedBlock, type Block } from './blocks';
import { columnsOf } from './columns';
import { diceFor, diceForCount } from './dice';
import { amountsIn, asksForSave, lookedUpIn, occasionIn, titleIn } from './heading';
import { laidOut } from './layouts';
import { linesOf, sourceLinesOf, textOf, type Line } from './lines';
import { nameOf } from './names';
import { PASTE_LIMITS, type Pasted, type PastedTable } from './pasted-table';
import { endsSentence } from './runs';
import { spansOf, totalsWords } from './totals';

/** How far from a table its dice and title are looked for, in lines. */
const NEARBY = { above: 25, below: 6 };
const ABOUT_HARM =
  /\b(?:dead|death|die|dies|dying|kill|wound|injur|scar|stun|knock|unconscious|broke|bleed|sever|los[et]|maim|arm|leg|head|eye|hand)/i;

const refusal = (message: string) => invalid(message, 'text');
const count = (limit: number) => limit.toLocaleString('en');

const ONLY_DICE = /^(roll )?(an? )?\d*d\d+[.:]?$/i;

/** Wrapped prose as whole paragraphs, so that "roll 2d6 and add" finds what is added. */
function paragraphsOf(lines: Line[]): string[] {
  const paragraphs: string[] = [];
  for (const line of lines) {
    const before = paragraphs.at(-1) ?? '.';
    const goesOn =
      !line.afterBlank && !endsSentence(before) && line.cells.length === 1 && /^[\p{Ll}+(]/u.test(textOf(line));
    paragraphs.push(goesOn ? `${paragraphs.pop()} ${textOf(line)}` : textOf(line));
  }
  return paragraphs;
}

/** A block's tables, and the lines that went into them. */
function tablesOf(block: Block): { tables: PastedTable[]; used: Line[] } {
  const { header, columns } = columnsOf(block);
  const above = block.above.slice(-NEARBY.above);
  const around = [...paragraphsOf(above).reverse(), ...paragraphsOf(block.below.slice(0, NEARBY.below))];
  const overHeader = above.filter((line) => !header.includes(line)).reverse();
  const { title, at = -1 } = titleIn(overHeader.map(textOf)) ?? {};
  const added = amountsIn(around);

  const { spans, doubts } = spansOf(block);
  if (block.counted) {
    const first = diceForCount(spans.length, around)?.lowest ?? 1;
    for (const [index, span] of spans.entries()) span.from = span.to = first + index;
    doubts.push(`The text has no numbers, so its rows are counted from ${first}.`);
  }
  const { dice, stated } = diceFor(spans, around, added.length > 0);
  const lookedUp = stated ? undefined : lookedUpIn(around);
  if (lookedUp) doubts.push('The text looks the row up by damage, so no dice are rolled.');
  const before = paragraphsOf(above);
  const when = occasionIn(before);
  if (asksForSave(before))
    doubts.push(
      'The text calls for a save before the table. It is in no row, so roll it yourself before you enter the blow.',
    );
  const [inDigits] = /(?<![a-z])d(?:([3468])\1\1|33|44|88)\b/i.exec(around.slice(0, 3).join(' ')) ?? [];
  if (inDigits)
    doubts.push(
      `Scarbook cannot roll a ${inDigits}: of dice read as digits, it has only the d66. Choose other dice, and number the rows for them.`,
    );
  const tables = columns.map(({ heading, texts }) => ({
    ...(title && { title }),
    ...(heading && { column: heading }),
    ...(when && { when }),
    ...(lookedUp ? { dice: '0', diceStated: true, added: [lookedUp] } : { dice, diceStated: stated, added }),
    rows: spans.map(({ from, to, row }) => {
      const text = texts[row] ?? '';
      return { from, to, name: nameOf(text) || totalsWords({ from, to }), text };
    }),
    doubts,
  }));
  const rowLines = block.rows.flatMap(({ line, more }) => [line, ...more]);
  const diceLines = stated ? above.filter((line) => ONLY_DICE.test(textOf(line))).slice(-1) : [];
  return { tables, used: [...rowLines, ...header, ...diceLines, ...overHeader.slice(at, at + 1)] };
}

/** A blog post has other numbered lists, such as its comments. They are kept only where nothing else is found. */
function withoutOtherLists(blocks: Block[]): Block[] {
  const aboutHarm = blocks.filter(({ rows, above }) => {
    const texts = rows.map(({ line, more }) => [line, ...more].map(textOf).join(' '));
    const hasDice = above.slice(-2).some((line) => /(?<![a-z])\d?d\d/i.test(textOf(line)));
    return hasDice || (rows.length > 2 && texts.filter((text) => ABOUT_HARM.test(text)).length >= rows.length / 4);
  });
  return aboutHarm.length > 0 ? aboutHarm : blocks;
}

/** Finds the tables in text copied from a web page, a PDF or a spreadsheet. Text with none is refused. */
export function* readPastedTable(text: string): Sliced<Pasted> {
  if (text.length > PASTE_LIMITS.characters)
    throw refusal(`That is more than ${count(PASTE_LIMITS.characters)} characters. Paste only the table.`);
  const source = sourceLinesOf(text);
  if (source.length > PASTE_LIMITS.lines)
    throw refusal(`That is more than ${count(PASTE_LIMITS.lines)} lines. Paste only the table.`);

  const pasted = linesOf(text);
  yield 0;
  const { lines, runs } = laidOut(pasted);
  yield 0;
  const blocks = runs.length > 0 ? withoutOtherLists(blocksOf(lines, runs)) : [countedBlock(lines) ?? []].flat();
  if (blocks.length === 0)
    throw refusal(
      'Scarbook found no table there. Paste two rows or more, each on its own line, like “5-6 Broken bone”.',
    );
  if (blocks.some(({ rows }) => rows.flatMap(({ mark }) => mark.totals).length > PASTE_LIMITS.rows))
    throw refusal(`A table has at most ${count(PASTE_LIMITS.rows)} rows.`);

  const read = yield* oneByOne(blocks, tablesOf);
  const tables = read.flatMap((one) => one.tables);
  if (tables.length > PASTE_LIMITS.tables)
    throw refusal(`That is more than ${PASTE_LIMITS.tables} tables. Paste a few at a time.`);
  const used = new Set(read.flatMap((one) => one.used));
  const leftOut = lines
    .filter((line) => !used.has(line))
    .map((line) => ({ line: line.number, text: line.cells.filter(Boolean).join(' ') }))
    .filter((line, index, all) => line.line !== all[index - 1]?.line || line.text !== all[index - 1]?.text)
    .sort((a, b) => a.line - b.line);
  return { tables, leftOut };
}
