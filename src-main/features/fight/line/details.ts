import {
  COUNTED_PARTS,
  PARTS,
  SCORE_NAMES,
  SCORES,
  SIDES,
  type CountedPart,
  type Part,
  type Score,
} from '@shared/body';
import { own } from '@shared/records';
import { UNITS, type Unit } from '../../../rules/amounts';
import { parseDice, type Dice } from '../../../rules/dice-text';
import { CLOSENESS, closenessOf } from './matching';
import { plainNumber, textOf, unclear, type Token } from './tokens';

// The words that follow "loses", "paralysed" and the like: how many, of what, and for how long.

export interface Length {
  count: Dice;
  unit: Unit;
  /** The word before it, which tells "in 3 turns" from "for 3 turns". */
  lead?: 'in' | 'for';
}

export interface Details {
  /** A plain number is dice with nothing to throw. */
  amount?: Dice;
  what: Token[];
  length?: Length | 'for good';
  /** The sums that the GM threw for the dice among these, in order. */
  thrown: number[];
}

const FILLERS = ['the', 'his', 'her', 'their', 'of', 'on', 'point', 'points'];

const quantityOf = (token: Token | undefined) =>
  token && (parseDice(['a', 'an', 'one'].includes(token.key) ? '1' : token.text) ?? undefined);
const unitOf = (token: Token | undefined) =>
  token && UNITS.find((unit) => token.key.length > 1 && unit.startsWith(token.key));

/** The length that some words end with, and how many of them it takes. */
export function lengthAtEnd(words: readonly Token[]): [Details['length'], number] {
  const [lead, before, last] = [words.at(-3)?.key, words.at(-2), words.at(-1)];
  if (before?.key === 'for' && last?.key === 'good') return ['for good', 2];
  const [count, unit] = [quantityOf(before), unitOf(last)];
  if (!count || !unit) return [undefined, 0];
  return lead === 'in' || lead === 'for' ? [{ count, unit, lead }, 3] : [{ count, unit }, 2];
}

export function detailsOf(typed: readonly Token[]): Details {
  const hasDice = typed.some((token) => quantityOf(token)?.count);
  const end = hasDice ? typed.findLastIndex((token) => plainNumber(token) === undefined) + 1 : typed.length;
  const [length, taken] = lengthAtEnd(typed.slice(0, end));
  const rest = typed.slice(0, end - taken).filter(({ key }) => !FILLERS.includes(key));
  const amount = quantityOf(rest[0]);
  const thrown = typed.slice(end).map(({ text }) => Number(text));
  return { amount, what: rest.slice(amount ? 1 : 0), length, thrown };
}

const SCORE_WORDS: Record<string, Score> = { levels: 'level', maximumhp: 'maxHp', maxhitpoints: 'maxHp' };

export function scoreIn(what: readonly Token[]): Score | undefined {
  const letters = what.map(({ key }) => key).join('');
  const spellings = [
    ...SCORES.map((score): [string, Score] => [score === 'maxHp' ? 'maxhp' : SCORE_NAMES[score].toLowerCase(), score]),
    ...Object.entries(SCORE_WORDS),
  ];
  return spellings.find(([spelling]) => letters.length > 2 && spelling.startsWith(letters))?.[1];
}

const ONE_OF: Record<string, string> = { finger: 'fingers', toe: 'toes', tooth: 'teeth' };

export const PAIRS: Record<string, string> = {
  eyes: 'eye',
  ears: 'ear',
  arms: 'arm',
  hands: 'hand',
  legs: 'leg',
  feet: 'foot',
};

/** One part, or the two of a pair. `several` is set where a counted part is named in the plural. */
export function partsIn(what: readonly Token[]): { parts: (Part | CountedPart)[]; several: boolean } {
  const sideOf = (token: Token) => SIDES.find((side) => closenessOf(token, side) >= CLOSENESS.part);
  const [side, otherSide] = what.flatMap((token) => sideOf(token) ?? []);
  const keys = what.filter((token) => !sideOf(token)).map(({ key }) => key);
  const saysBoth = keys[0] === 'both';
  const [noun = '', ...more] = keys.slice(Number(saysBoth));
  const paired = side ? undefined : own(PAIRS, noun);
  const name = paired ?? own(ONE_OF, noun) ?? noun;
  // "2 fingers of the left hand"
  const isOnLimb = more.join() === own({ fingers: 'hand', toes: 'foot' }, name);
  const parts = [...PARTS, ...COUNTED_PARTS].filter(
    (part) => part.replace(/.*-/, '') === name && part.startsWith(side ?? ''),
  );
  if (parts.length === 0 || otherSide || (saysBoth && !paired) || (more.length > 0 && !isOnLimb))
    throw unclear(
      `“${textOf(what)}” is no one part and no score. Give the like of “left eye”, “both ears”, “2 left fingers”, “2 str” or “1 level”.`,
    );
  if (parts.length > 1 && !paired) throw unclear(`Which ${noun}: left or right?`);
  return { parts, several: Object.values(ONE_OF).includes(noun) };
}
