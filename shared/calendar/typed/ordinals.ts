import type { CalendarDefinition } from '../definition';
import { matchNames, PREFIX_RANK } from './month-names';
import { wordsOf } from './words';

const UP_TO_TWENTIETH = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
  fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const ORDINAL = new RegExp(
  String.raw`\b(?:(twenty|thirty)[ -]?)?(thirtieth|${UP_TO_TWENTIETH.join('|')})\b(?![ -]day\b(?! of))`,
);

/** Turns "the twenty-first of May" into "the 21th of May", unless the word opens the name of a month or a weekday. */
export function withOrdinalsInFigures(definition: CalendarDefinition, text: string): string {
  return text.replace(ORDINAL, (spelt, tens: string | undefined, word: string, index: number) => {
    const names = matchNames(definition, wordsOf(text.slice(index)));
    if (names.some(({ start, rank }) => start === 0 && rank < PREFIX_RANK)) return spelt;
    const units = word === 'thirtieth' ? 30 : UP_TO_TWENTIETH.indexOf(word) + 1;
    return `${(tens === 'twenty' ? 20 : tens ? 30 : 0) + units}th`;
  });
}
