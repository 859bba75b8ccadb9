import { COUNTED_PARTS, PARTS, placeName, SCORE_NAMES } from '@shared/body';
import type { Completion } from '@shared/protocol/fight';
import { UNITS } from '../../../rules/amounts';
import { PAIRS } from './details';
import type { Names } from './meaning';

const MOST_OFFERED = 6;
const MOST_WORDS = 4;
const COMMON = ['cut', 'pierce', 'crush', 'burn', 'treat', 'potion', 'dies'];
const LOSSES = [
  ...[...PARTS, ...COUNTED_PARTS].map(placeName),
  ...Object.keys(PAIRS).map((pair) => `both ${pair}`),
  ...Object.values(SCORE_NAMES),
];

/** What could come after these words. */
function wordsAfter(before: string, { people, hurts, spells }: Names): string[] {
  const present = people.filter((person) => person.present).map(({ name }) => name);
  if (before === '') return present;
  if (/\b(los[et]s?|gains?|drained)( \d\S*)? $/.test(before)) return LOSSES;
  if (/\d $/.test(before)) return [...UNITS];
  const hurtNames = hurts.filter((one) => hurts.find(({ hurt }) => hurt === one.hurt) === one).map(({ name }) => name);
  return [...hurtNames, ...COMMON, ...spells.map(({ name }) => name), ...present];
}

/** Ways to finish the last words of a line: those that carry on the most of what is typed. */
export function completionsOf(text: string, names: Names): Completion[] {
  const starts = [...text.matchAll(/\S+/g)].map(({ index }) => index).slice(-MOST_WORDS);
  for (const from of starts) {
    const typed = text.slice(from).toLowerCase();
    const before = text.slice(0, from).toLowerCase().trimStart();
    const fitting = wordsAfter(before, names)
      .map((words) => words.toLowerCase())
      .filter((words) => words.startsWith(typed));
    if (fitting.includes(typed)) return [];
    if (fitting.length > 0) return [...new Set(fitting)].slice(0, MOST_OFFERED).map((words) => ({ from, words }));
  }
  return [];
}
