import { highestSum, looksLikeDigits, lowestSum, parseDice, respelt } from '../../../rules/dice-text';
import { showsInDigits, type Reach, type Totals } from './range-faults';

interface PastedDice extends Reach {
  /** As a ruleset writes them: 2d6, 1d100 or d66. */
  dice: string;
  lowest: number;
  highest: number;
}

/** The first is taken where two suit the rows equally. */
const USUAL = 'd66 1d6 2d6 1d20 1d12 1d10 1d8 3d6 1d100 1d4 2d10 2d8 2d4 2d12 1d30 4d6 3d4 1d3 1d2 2d20'.split(' ');
const MENTION =
  /(?<![\w&])(\d{0,2}d(?:\d{1,4}|%))(?!\w)(?: ?([+–−-] ?\d{1,2})(?![\dd]| (?:per|for)\b))?|\b(percentile)/gi;
/** What follows dice that are not the table's own. */
const OTHER_USE =
  /^\)? (?:rounds?|turns?|minutes?|hours?|days?|weeks?|months?|damage|hp|hit points?|points?|(?:for|to \w+)(?: the)?(?: hit)? location)\b/i;

function diceOf(text: string): PastedDice | undefined {
  const dice = parseDice(text);
  if (!dice?.count || looksLikeDigits(text)) return undefined;
  const { count, sides, add, digits } = dice;
  const ends = { lowest: lowestSum(dice) + add, highest: highestSum(dice) + add };
  if (digits) return { dice: 'd66', ...ends, digitSides: sides };
  return { dice: `${count}d${sides}${add > 0 ? '+' : ''}${add || ''}`, ...ends };
}

/** How badly dice suit the rows: 0 where they give just those totals. */
function misfit({ lowest, highest, digitSides }: PastedDice, rows: Totals[], isAddedTo: boolean): number {
  const [first, last] = [rows[0] as Totals, rows.at(-1) as Totals];
  const ends = rows.flatMap(({ from, to }) => [from, to]).filter((end) => end !== null);
  if (digitSides && ends.filter((end) => end < lowest || !showsInDigits(end, digitSides)).length > ends.length / 8)
    return Infinity;
  // An open end takes any total past it, and the rows beyond the dice may be there for what is added.
  const apart = (beyond: number, isOpen: boolean) =>
    beyond > 0 ? beyond * (isOpen ? 0.2 : 2) : -beyond * (isAddedTo ? 0.3 : isOpen ? 0.6 : 1);
  return (
    apart((first.from ?? first.to ?? 0) - lowest, first.from === null) +
    apart(highest - (last.to ?? last.from ?? 0), last.to === null)
  );
}

/** The dice that these lines name for the table. The first of them is the nearest to it. */
function statedIn(lines: string[], rows: Totals[], isAddedTo: boolean): PastedDice | undefined {
  const mentions = lines.flatMap((line, distance) =>
    [...line.matchAll(MENTION)].flatMap(({ 0: words, 1: plain, 2: add = '', index }) => {
      const dice = diceOf(respelt(`${plain ?? 'd100'}${add}`).toLowerCase());
      if (!dice || OTHER_USE.test(line.slice(index + words.length, index + words.length + 40))) return [];
      const isRolled = /\b(?:roll|throw|table|chart)/i.test(line.slice(Math.max(0, index - 40), index));
      const isHeading = distance < 2 && line.length < 80;
      const apart = misfit(dice, rows, isAddedTo) / (dice.highest - dice.lowest + 1);
      const score =
        (apart < 0.1 ? 3 : apart < 0.6 ? 1 : 0) + (isRolled ? (distance === 0 ? 2 : 1) : 0) + 2 * Number(isHeading);
      return score >= 2 ? [{ dice, score }] : [];
    }),
  );
  return mentions.sort((a, b) => b.score - a.score)[0]?.dice;
}

/** The dice for these rows, which run from low to high. */
export function diceFor(rows: Totals[], around: string[], isAddedTo: boolean): { dice: string; stated: boolean } {
  const stated = statedIn(around, rows, isAddedTo);
  if (stated) return { dice: stated.dice, stated: true };
  const [low, high] = [rows[0]?.from ?? rows[0]?.to ?? 1, rows.at(-1)?.to ?? rows.at(-1)?.from ?? 1];
  const best = USUAL.flatMap((text) => diceOf(text) ?? [])
    .map((dice) => ({ dice: dice.dice, apart: misfit(dice, rows, isAddedTo) }))
    .reduce((nearest, one) => (one.apart < nearest.apart ? one : nearest));
  // A die of just the right size, for a table that no usual dice suit, or that runs from 1 with nothing added.
  const exact = diceOf(`1d${high - low + 1}${low > 1 ? '+' : ''}${low === 1 ? '' : low - 1}`);
  const isClosed = rows[0]?.from !== null && rows.at(-1)?.to !== null;
  const isLikely = best.apart <= Math.max(2, (high - low) / 4);
  const isExact = exact && (!isLikely || (isClosed && best.apart !== 0 && low === 1 && !isAddedTo));
  return { dice: (isExact ? exact : best).dice, stated: false };
}

/** The dice that these lines name, where the rows have no totals and there is one for each that the dice give. */
export const diceForCount = (count: number, around: string[]) =>
  around
    .flatMap((line) => [...line.matchAll(MENTION)])
    .flatMap(([words]) => diceOf(respelt(words).toLowerCase()) ?? [])
    .find(({ lowest, highest, digitSides }) => !digitSides && highest - lowest + 1 === count);
