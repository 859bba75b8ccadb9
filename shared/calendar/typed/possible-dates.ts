import { invalid } from '../../errors';
import { listOf } from '../../words';
import { lastDayEver, type CalendarDefinition } from '../definition';
import { matchNames, type NamedMonthOrDay } from './month-names';
import { findPhrase, isNumber, isOrdinal, numberOf, wordsOf } from './words';

/** One thing that the words could mean. With no day, it is the first of the month. */
export interface PossibleDate extends NamedMonthOrDay {
  day?: number | undefined;
  year?: number | undefined;
}

const FILLERS = new Set(['of', 'the', 'in', 'on', 'year', 'day']);

/** A slip such as "32 January 5" must not be taken for year 32. */
function canOnlyBeYear(definition: CalendarDefinition, word: string): boolean {
  const number = numberOf(word);
  const pastEveryMonth = () => definition.months.every((_, index) => number > lastDayEver(definition, index) + 1);
  return !isOrdinal(word) && (number < 0 || /^0\d{3}$/.test(word) || (number >= 100 && pastEveryMonth()));
}

function withoutYearLabels({ yearPrefix = '', yearSuffix = '' }: CalendarDefinition, words: string[]): string[] {
  // "DR" is also written "D.R.".
  const labels = [yearPrefix, yearSuffix].map(wordsOf).flatMap((label) => [label, Array.from(label.join(''))]);
  return labels.reduce((left, label) => {
    const start = findPhrase(left, label);
    return start < 0 ? left : left.toSpliced(start, label.length);
  }, words);
}

function readAround(
  definition: CalendarDefinition,
  named: NamedMonthOrDay,
  before: string[],
  behind: string[],
): PossibleDate {
  const [first, second] = [...before, ...behind];
  if (first === undefined) return named;
  if (second === undefined) {
    const month = definition.months[named.month];
    const singleDay = named.leapDay !== undefined || (month?.festival && month.days === 1);
    const isYear = canOnlyBeYear(definition, first) || (singleDay && behind.length > 0 && !isOrdinal(first));
    return isYear ? { ...named, year: numberOf(first) } : { ...named, day: numberOf(first) };
  }
  const yearFirst =
    (isOrdinal(second) && !isOrdinal(first)) ||
    (canOnlyBeYear(definition, first) && !canOnlyBeYear(definition, second));
  return { ...named, day: numberOf(yearFirst ? second : first), year: numberOf(yearFirst ? first : second) };
}

function readNumbers(definition: CalendarDefinition, words: string[]): PossibleDate[] {
  const months = definition.months.flatMap(({ name, festival }, month) => (festival ? [] : [{ name, month }]));
  const read = (day: string, month: string, year?: string): PossibleDate[] => {
    const named = months[numberOf(month) - 1];
    if (!named || canOnlyBeYear(definition, day) || canOnlyBeYear(definition, month)) return [];
    return [{ ...named, day: numberOf(day), year: year === undefined ? undefined : numberOf(year) }];
  };
  const [a = '', b = '', c] = words;
  if (c === undefined) return [...read(a, b), ...read(b, a)];
  return [...read(a, b, c), ...read(b, a, c), ...read(c, b, a)];
}

/** What the words could mean. Whether those days exist is for the calendar to say. */
export function possibleDatesOf(definition: CalendarDefinition, words: string[]): PossibleDate[] {
  const kept = (part: string[]) => withoutYearLabels(definition, part).filter((word) => !FILLERS.has(word));
  const matches = matchNames(definition, words);
  for (const { candidates, start, end } of matches) {
    const [before, behind] = [kept(words.slice(0, start)), kept(words.slice(end))];
    const numbers = [...before, ...behind];
    if (numbers.length > 2 || !numbers.every(isNumber)) continue;
    const names = [...new Set(candidates.map(({ name }) => name))];
    if (names.length > 1) {
      throw invalid(`“${words.slice(start, end).join(' ')}” could be ${listOf(names, 'or')}.`);
    }
    return candidates.map((named) => readAround(definition, named, before, behind));
  }

  const left = kept(words);
  if (left.some((word) => word.includes('+'))) {
    throw invalid('After “+”, give a whole number and a unit, such as “+3 days” or “+2 weeks”.');
  }
  if (left.every(isNumber)) return left.length === 2 || left.length === 3 ? readNumbers(definition, left) : [];
  const [best] = matches;
  const stranger = kept(best ? words.toSpliced(best.start, best.end - best.start) : words).find(
    (word) => !isNumber(word),
  );
  if (stranger === undefined) return [];
  if (best) throw invalid(`“${stranger}” is not part of a date in this calendar.`);
  if (left.filter((word) => !isNumber(word)).length > 1) {
    throw invalid(`“${words.join(' ')}” is not a date, a weekday or a span such as “+3 days”.`);
  }
  const known = definition.months.map(({ name }) => name).join(', ');
  throw invalid(`No month is called “${stranger}”. This calendar has ${known}.`);
}
