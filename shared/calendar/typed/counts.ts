import { invalid } from '../../errors';
import type { CalendarDefinition } from '../definition';
import { namesIn } from './month-names';

// How many of a unit: in words, or in some way that is no one whole number.

const BELOW_TWENTY = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const WORD = [...BELOW_TWENTY, ...TENS].join('|');
const BELOW_HUNDRED = `(?:(?:${TENS.join('|')})[ -](?:${BELOW_TWENTY.slice(1, 10).join('|')})|${WORD})`;

export const SPELT_COUNT = `(?:(?:a|${WORD}) hundred(?: (?:and )?${BELOW_HUNDRED})?|${BELOW_HUNDRED}|a couple(?: of)?|an?)`;

/** The value of figures, or of words that match `SPELT_COUNT`. */
export function countOf(text: string): number {
  if (/^\d/.test(text)) return Number(text.replaceAll(',', ''));
  return text.split(/[ -]/).reduce((total, word) => {
    if (word === 'hundred') return total * 100;
    if (word === 'a' || word === 'an' || word === 'couple') return total + 1;
    return total + (TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : Math.max(BELOW_TWENTY.indexOf(word), 0));
  }, 0);
}

/** "2d 4h" is days and hours, but nobody puts the days before the weeks. */
const DICE = /(?<![\p{L}\d])(?:\d* ?d[\d%]+|\d+ ?d \d+(?= ?(?:d|w|mo|y|te|f)))/u;

/** Dice would otherwise read as days: "2d4 weeks" as 2 days and 4 weeks. */
export function checkForDice(text: string, definition: CalendarDefinition): void {
  const dice = DICE.exec(text)?.[0].trim();
  if (dice === undefined || namesIn(definition).some((name) => name.includes(dice))) return;
  throw invalid(`“${dice}” is dice. Roll them, and type the number that comes up.`);
}

const NO_COUNT: [pattern: RegExp, cause: string][] = [
  [/\brounds?\b/, 'A date cannot count rounds. Give seconds, minutes or turns.'],
  [
    /\bhalf\b|\d[.⁄]\d+ ?(?:[hdwy]|min|mo|tu)/,
    'Give a whole number and a unit, such as “36 hours” for a day and a half.',
  ],
  [/\b(?:few|several|some|many)\b|^(?:\+|in )?\d+(?:-| to | or )\d+ [a-z]+s$/, 'Say how many, such as “+3 days”.'],
];

/** Why text that is no date is no span either, if it was meant as one. */
export const whyNoSpan = (text: string) => NO_COUNT.find(([pattern]) => pattern.test(text))?.[1];
