import { textOf, type Line } from './lines';
import { leadsTo, marksOf, type Mark } from './marks';
import { highOf, lowOf } from './range-faults';

/** A line that starts a row. */
interface Start {
  /** Its index among the lines. */
  at: number;
  line: Line;
  mark: Mark;
}

/** The starts of one table's rows, in the order of the text. */
export type Run = [Start, ...Start[]];

/**
 * Any line that starts with a number may start a row, or may be a wrapped sentence, a page number or part of a further
 * table. Each way of choosing is scored, and the best is kept.
 */
const SCORE = {
  row: 2,
  newTable: -2.7,
  follows: 1,
  gapOrOverlap: -1.25,
  unlikely: -0.5,
  midSentence: -2,
  otherStyle: -1,
  otherIndent: -1,
  perParagraphBetween: -0.2,
};
const MOST_STARTS_BETWEEN = 30;
const DICE = /(?<![a-z])\d?d\d{1,3}\b/i;

export const endsSentence = (text: string) => /[.!?][)"”’']?$/.test(text);
export const isUnfinished = (text: string) =>
  /(?:[,(+=–-]|\b(?:a|an|the|of|for|in|to|and|or|by|at|on|with|within|after|than|loses?|takes?|is|are|vs\.?))$/.test(
    text.slice(-12),
  );

/** A one-figure total is often set to the right, under the tens, which is no indent. */
const isDeeper = (inner: Start, outer: Start) =>
  inner.line.column > outer.line.column || inner.line.indent > outer.line.indent + 1;
const styleOf = ({ mark, line }: Start) => `${line.bullet}${mark.rest ? mark.separator.replaceAll(' ', '') : 'alone'}`;

/** The lines that belong to a further table within a row, as in "roll 1d6:" and then a line for each face. */
export function nestedLines(lines: Line[]): Set<number> {
  const starts = lines.flatMap((line, at) =>
    marksOf(textOf(line))
      .slice(0, 1)
      .map((mark) => ({ at, line, mark })),
  );
  const nested = new Set<number>();
  for (let index = 1, outer = starts[0]; outer && index < starts.length; index++) {
    const first = starts[index] as Start;
    const above = lines.slice(outer.at, first.at);
    const isInRow = above.length === 1 || (above.length < 6 && above.slice(1).every((line) => !line.afterBlank));
    const dice = DICE.exec(
      textOf(above.at(-1) as Line)
        .split(/roll/i)
        .at(-1) ?? '',
    )?.[0];
    const [count, sides] = (dice ?? '').split(/d/i).map(Number);
    const highest = sides ? (count || 1) * sides : Infinity;
    const isIndented = isDeeper(first, outer) && first.mark.words.length >= outer.mark.words.length - 1;
    if (!isInRow || first.mark.totals[0].from !== (count || 1) || leadsTo(outer.mark, first.mark)) {
      outer = first;
      continue;
    }
    let end = index;
    for (let next = starts[end + 1]; next; next = starts[end + 1]) {
      const last = starts[end] as Start;
      const isAlike = styleOf(next) === styleOf(first) && !isDeeper(first, next);
      if (!isAlike || !leadsTo(last.mark, next.mark) || highOf(last.mark.totals[0]) >= highest) break;
      end++;
    }
    const after = starts[end + 1];
    const isWhole = highOf((starts[end] as Start).mark.totals[0]) === highest;
    const resumes = after && (leadsTo(outer.mark, after.mark) || (isWhole && leadsTo(after.mark, outer.mark)));
    const isAnnounced = isWhole && (above.length === 1 || /roll.*:$/i.test(textOf(above.at(-1) as Line).slice(-40)));
    if (end > index && (resumes || isAnnounced || (isIndented && !first.line.afterBlank))) {
      for (const { at } of starts.slice(index, end + 1)) nested.add(at);
      index = end;
    } else outer = first;
  }
  return nested;
}

function scoreAlone({ mark, line, at }: Start, lines: Line[]): number {
  const above = lines[at - 1];
  const isBare = mark.separator.trim() === '' && mark.separator !== '\t' && !line.bullet;
  const isWrapped = above && !line.afterBlank && isUnfinished(textOf(above)) && above.cells.length === 1;
  const isMidSentence = isWrapped && (isBare || mark.rest === '' || /^[.,)]/.test(mark.separator));
  return SCORE.row + (mark.unlikely ? SCORE.unlikely : 0) + (isMidSentence ? SCORE.midSentence : 0);
}

/** What it is worth for `high` to be the row next above `low` in its totals. */
function scoreTogether(low: Start, high: Start): number {
  const [before, after] = [low.mark.totals[0], high.mark.totals[0]];
  // "1+, 11+, 16+" are steps, and so are "up to 2, up to 5".
  const areSteps =
    (before.to === null && lowOf(after) > lowOf(before)) || (after.from === null && highOf(after) > highOf(before));
  if (!areSteps && (lowOf(after) < lowOf(before) || highOf(after) < highOf(before))) return -Infinity;
  return (
    (leadsTo(low.mark, high.mark) || (areSteps && before.to === after.to) || (areSteps && before.from === after.from)
      ? SCORE.follows
      : SCORE.gapOrOverlap) +
    (styleOf(low) === styleOf(high) ? 0 : SCORE.otherStyle) +
    (low.line.column === high.line.column && Math.abs(low.line.indent - high.line.indent) < 4 ? 0 : SCORE.otherIndent)
  );
}

interface Choice {
  start: Start;
  rising: boolean;
  score: number;
  before?: Choice;
  opensTable: boolean;
}

/** The tables in these lines. */
export function runsOf(lines: Line[]): Run[] {
  const nested = nestedLines(lines);
  const recent: { choices: Choice[]; paragraph: number }[] = [];
  let best: Choice | undefined;
  let paragraph = 0;
  for (const [at, line] of lines.entries()) {
    const starts = nested.has(at) ? [] : marksOf(textOf(line)).map((mark) => ({ at, line, mark }));
    if (starts.length === 0) {
      paragraph += Number(line.afterBlank);
      continue;
    }
    const choices = starts.flatMap((start) =>
      [true, false].map((rising) => {
        const alone = scoreAlone(start, lines);
        const opening = (best?.score ?? 0) + SCORE.newTable + alone;
        let choice: Choice = { start, rising, score: opening, before: best, opensTable: true };
        for (const earlier of recent) {
          for (const before of earlier.choices.filter((other) => other.rising === rising)) {
            const together = rising ? scoreTogether(before.start, start) : scoreTogether(start, before.start);
            const between = Math.max(0, paragraph - earlier.paragraph - 3) * SCORE.perParagraphBetween;
            const score = before.score + alone + together + between;
            if (score >= choice.score) choice = { start, rising, score, before, opensTable: false };
          }
        }
        return choice;
      }),
    );
    for (const choice of choices) if (choice.score > (best?.score ?? 0)) best = choice;
    recent.push({ choices, paragraph });
    if (recent.length > MOST_STARTS_BETWEEN) recent.shift();
  }

  const runs: Start[][] = [[]];
  for (let choice = best; choice; choice = choice.before) {
    runs.at(-1)?.push(choice.start);
    if (choice.opensTable) runs.push([]);
  }
  return runs
    .filter((run) => run.length > 1)
    .map((run) => run.reverse() as Run)
    .reverse();
}
