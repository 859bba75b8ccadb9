import { isAbility, SCORE_NAMES } from '@shared/body';
import { capitalise, numeral, signed, spanWords } from '@shared/words';
import type { Amount, Quantity, Term, Timed } from '../../rules/amounts';
import { HIT_DIE, highestSum, lowestSum, parseDice, type Dice } from '../../rules/dice-text';
import type { Row } from '../../rules/effects';

// The numbers of a ruleset in words: dice, what is added to them, lengths of time, and the totals of rows.

export const diceWords = (dice = '0') => (dice === HIT_DIE ? 'one hit die' : dice);
const QUANTITY_WORDS: Partial<Record<Quantity, string>> = {
  below: 'the damage below 0',
  belowPercent: 'the damage below 0 as a percentage of maximum hp',
  damage: 'the blow’s damage',
  wounds: 'open wounds',
  level: 'level',
  spellLevel: 'the treating spell’s level',
  total: 'the table’s total',
};

export const quantityWords = (name: Quantity) =>
  QUANTITY_WORDS[name] ?? (isAbility(name) ? SCORE_NAMES[name] : `the ${capitalise(name.slice(0, 3))} adjustment`);

/** Each step from low to high, with the scores that it holds for. */
export const rangesOf = (steps: Record<string, number>) =>
  Object.entries(steps)
    .map(([from, value]) => ({ from: Number(from), value }))
    .sort((a, b) => a.from - b.from)
    .map((step, index, all) => ({ ...step, to: (all[index + 1]?.from ?? Infinity) - 1 }));

/** "1–2: 14; 3–4: 13; 5+: 11" */
export const stepWords = (steps: Record<string, number>, print: (value: number) => string = String) =>
  rangesOf(steps)
    .map(({ from, to, value }) => `${rangeWords(from, to)}: ${print(value)}`)
    .join('; ');

/** "3–6", "7", "12+", "2 or less" */
export function rangeWords(from: number, to: number): string {
  if (from === -Infinity) return to === Infinity ? 'any' : `${numeral(to)} or less`;
  if (to === Infinity) return `${numeral(from)}+`;
  return from >= to ? numeral(to) : `${numeral(from)}${from < 0 ? ' to ' : '–'}${numeral(to)}`;
}

/** A term without its sign, and whether it is taken off. */
function termParts(term: Term): [words: string, isTakenOff: boolean] {
  if (typeof term === 'number') return [String(Math.abs(term)), term < 0];
  if (typeof term === 'string') return [quantityWords(term), false];
  if ('within' in term) {
    const steps = term.within.map(({ length, unit, add }) => `within ${spanWords(length, unit)}: ${signed(add)}`);
    return [`a figure for the time since the blow (${steps.join('; ')}; later: ${signed(term.later)})`, false];
  }
  const { of, steps, times = 1 } = term;
  const value = steps ? `a figure for ${quantityWords(of)} (${stepWords(steps, signed)})` : quantityWords(of);
  return [Math.abs(times) === 1 ? value : `${Math.abs(times)} × ${value}`, times < 0];
}

/** "+ level", "− 2 × open wounds" */
export function termWords(term: Term): string {
  const [words, isTakenOff] = termParts(term);
  return `${isTakenOff ? '−' : '+'} ${words}`;
}

/** "1d12 + the damage below 0". `usual` serves where neither dice nor anything to add is given. */
export function amountWords({ dice, add = [] }: Amount, usual = '0'): string {
  const parts = [...(dice === undefined ? [] : [diceWords(dice)]), ...add.map(termWords)];
  return parts.join(' ').replace(/^\+ /, '') || usual;
}

/** "1 tooth", "1d6 teeth", "(1d4 + level) hp" */
export function countWords(amount: Amount, noun: string, nouns: string, usual = '0'): string {
  const words = amountWords(amount, usual);
  if (!amount.add?.length) return `${words} ${words === '1' ? noun : nouns}`;
  return amount.dice === undefined && amount.add.length === 1 && typeof amount.add[0] === 'string'
    ? `as many ${nouns} as ${words}`
    : `(${words}) ${nouns}`;
}

export function lengthWords(length: Timed): string {
  const { unit, lessCon, atLeast, half } = length;
  const whole = countWords(length, unit.slice(0, -1), unit) + (lessCon ? ' less the Con adjustment' : '');
  return (half ? `half of ${whole}, rounded ${half}` : whole) + (atLeast ? `, at least ${atLeast}` : '');
}

/** A d66 goes from 16 to 21. */
export const totalAfter = (total: number, dice: Dice | null) =>
  dice?.digits && total % 10 >= 6 ? total - (total % 10) + 11 : total + 1;

/** The totals of each row, given the dice. What is added to the dice leaves both ends open. */
export function totalsOf(rows: Row[], dice = '0', add: readonly Term[] = []): string[] {
  const thrown = add.length === 0 ? parseDice(dice) : null;
  const lowest = thrown ? lowestSum(thrown) + thrown.add : -Infinity;
  const highest = thrown ? highestSum(thrown) + thrown.add : Infinity;
  return rows.map(({ upTo }, index) => {
    const before = rows[index - 1]?.upTo;
    const from = before === undefined ? lowest : totalAfter(before, thrown);
    return rangeWords(from, upTo ?? (from > highest ? Infinity : highest));
  });
}
