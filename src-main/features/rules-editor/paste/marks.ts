import { highOf, lowOf, type Totals } from './range-faults';

/** One reading of the totals that a line starts with. "3 - 4 fingers lost" has two. */
export interface Mark {
  /** Several, for "4 and 8-10". */
  totals: [Totals, ...Totals[]];
  /** As written. */
  words: string;
  /** What stands between the totals and the text, such as ":" or a tab. */
  separator: string;
  rest: string;
  /** A reading to take only where it fits its neighbours better. */
  unlikely?: boolean;
  wasDate?: boolean;
}

type Reading = Pick<Mark, 'totals' | 'words' | 'unlikely' | 'wasDate'>;

/** Totals are never longer, so no pattern here sees more. */
const LONGEST_MARK = 80;
const DASH = '[\\p{Pd}−]';
const NUMBER = `(${DASH}?\\d{1,3})(?!\\d|[dD][\\d%]|[.,]\\d{3}|(?:st|nd|rd|th)\\b)`;
const pattern = (source: string) => new RegExp(`^(?:${source})`, 'iu');
const OR = ' ?\\(?(?:or|and|&) ';
const NOT_A_WORD = '(?!\\p{Ll})\\)?';
const LESS = 'less|lower|under|below|fewer|worse|down';
const MORE = 'more|higher|over|above|greater|better|up';

const SPAN = pattern(`${NUMBER}(?: ?(?:${DASH}{1,2}|\\.{2,3}|…|~) ?| (?:to|through|thru) )${NUMBER}(\\+(?!\\d))?`);
const SINGLE = pattern(NUMBER);
/** Each with the totals that its number stands for. Case matters in "or lowerDead", so those ends are checked apart. */
const OPEN_ENDS: [RegExp, (total: number) => Totals][] = [
  [pattern(`${NUMBER}${OR}(?:${LESS})\\)?`), (to) => ({ from: null, to })],
  [pattern(`${NUMBER}${OR}(?:${MORE})\\)?`), (from) => ({ from, to: null })],
  [pattern(`(?:≤|⩽|<=|=<|up to|at most) ?${NUMBER}`), (to) => ({ from: null, to })],
  [pattern(`(?:≥|⩾|>=|=>|at least) ?${NUMBER}`), (from) => ({ from, to: null })],
  [pattern(`(?:<|under|below|less than|lower than) ?${NUMBER}`), (past) => ({ from: null, to: past - 1 })],
  [pattern(`(?:>|over|above|more than|higher than|greater than) ?${NUMBER}`), (past) => ({ from: past + 1, to: null })],
  [pattern(`${NUMBER} ?\\+{1,2}(?!\\d|d\\d)`), (from) => ({ from, to: null })],
];
const ENDS_A_WORD = new RegExp(`^${NOT_A_WORD}`, 'u');
const AND_ALSO = /^(?:, ?(?:and |or )?| ?[/&] ?| and | or )/;
const OPENING = /^(?:[([#]|(?:on a |roll(?:ed| of)? |result )(?:an? )?)/i;
const SEPARATOR = new RegExp(`^%?[)\\]]?(?: ?[.:)=,;→]>?(?!\\d)| ?${DASH}{1,2}>?(?!\\d|d\\d)|:)?\\s?`, 'u');
/** What follows a number that is part of a sentence. */
const COUNTED =
  /^(?:(?:round|turn|segment|second|minute|hour|day|week|month|year|point|time|level)s?|hp|hit points?|damage|feet|ft|to hit|in \d)\b/;

const numberOf = (text = '') => Number(text.replace(/^\D/u, '-'));
const percentile = (text = '') => (/^00$/.test(text) ? 100 : text === '000' ? 1000 : numberOf(text));

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(${MONTHS.join('|')})[a-z]{0,6}`;
const CELL_END = '(?: 0?0:00(?::00)?)?(?=\\t|$)';
const DAY_MONTH = pattern(`(\\d\\d?)(?:-${MONTH}(?:-\\d{2,4})?(?![\\w-])|\\.? ${MONTH}${CELL_END})`);
const MONTH_DAY = pattern(`${MONTH}(?:-(\\d\\d?)(?!\\w)| (\\d\\d?)${CELL_END})`);
const IN_FIGURES = pattern(`(?:\\d{4}-(\\d\\d)-(\\d\\d)|(\\d\\d?)[/.](\\d\\d?)[/.](\\d{4}|\\d\\d))${CELL_END}`);
const SERIAL = pattern(`([34]\\d{4})${CELL_END}`);

/** A spreadsheet takes "5-6" for a date. Whichever is the month, the two numbers are still there. */
function dateReadings(text: string): Reading[] {
  const between = (words: string, ...ends: number[]): Reading => ({
    totals: [{ from: Math.min(...ends), to: Math.max(...ends) }],
    words,
    wasDate: true,
  });
  const named = DAY_MONTH.exec(text) ?? MONTH_DAY.exec(text);
  if (named) {
    const parts = named.slice(1).filter(Boolean);
    return [between(named[0], ...parts.map((part) => MONTHS.indexOf(part.toLowerCase()) + 1 || Number(part)))];
  }
  const figures = IN_FIGURES.exec(text);
  if (figures) {
    const [first = 0, second = 0, year = 0] = figures.slice(1).filter(Boolean).map(Number);
    // "1-50" has no day in it, and becomes January 1950.
    const ofYear = Math.min(first, second) === 1 && year > 0;
    return [
      between(figures[0], first, second),
      ...(ofYear ? [{ ...between(figures[0], Math.max(first, second), year % 100), unlikely: true }] : []),
    ];
  }
  const serial = SERIAL.exec(text);
  if (!serial) return [];
  const date = new Date(Date.UTC(1899, 11, 30 + Number(serial[1])));
  return [between(serial[0], date.getUTCMonth() + 1, date.getUTCDate())];
}

/** The readings of one total, span or open end. */
function readingsOf(text: string): Reading[] {
  for (const [open, totalsOf] of OPEN_ENDS) {
    const [words, total] = open.exec(text) ?? [];
    if (words && (!/[a-z]$/i.test(words) || ENDS_A_WORD.test(text.slice(words.length))))
      return [{ totals: [totalsOf(percentile(total))], words }];
  }
  const readings: Reading[] = [];
  const [span, first, last, plus] = SPAN.exec(text) ?? [];
  if (span) {
    const from = numberOf(first);
    // A d10 shows its ten as 0.
    const to = from > 0 && from < 10 && last === '0' ? 10 : percentile(last);
    const totals = { from: Math.min(from, to), to: plus ? null : Math.max(from, to) };
    readings.push({ totals: [totals], words: span, unlikely: from > to && /\d -\d/.test(span) });
  }
  const [words, total] = SINGLE.exec(text) ?? [];
  if (words && (!span || span.includes(' '))) {
    const only = (value: number, unlikely: boolean): Reading => ({
      totals: [{ from: value, to: value }],
      words,
      unlikely,
    });
    readings.push(only(percentile(total), readings[0]?.unlikely === false));
    if (/^00?$/.test(words)) readings.push(only(words === '0' ? 10 : 0, true));
  }
  return readings;
}

/** The reading with any further totals that are listed after it. Neighbours, as in "5, 6", are one span. */
function withListed(reading: Reading, text: string): Reading {
  const [and] = AND_ALSO.exec(text.slice(reading.words.length)) ?? [];
  const [next] = and ? readingsOf(text.slice(reading.words.length + and.length)) : [];
  const last = reading.totals.at(-1) as Totals;
  if (!next || lowOf(next.totals[0]) <= highOf(last)) return reading;
  const added =
    lowOf(next.totals[0]) === highOf(last) + 1 ? [{ from: last.from, to: next.totals[0].to }] : [last, next.totals[0]];
  const totals = [...reading.totals.slice(0, -1), ...added] as Mark['totals'];
  return withListed({ totals, words: `${reading.words}${and}${next.words}` }, text);
}

/** Every way in which this text starts with a row's totals, the likeliest first. */
export function marksOf(line: string): Mark[] {
  const text = line.replace(OPENING, '');
  const start = text.slice(0, LONGEST_MARK);
  if (!/\d/.test(start.slice(0, 16))) return [];
  const dates = dateReadings(start);
  const readings = dates.length > 0 ? dates : readingsOf(start).map((reading) => withListed(reading, start));
  return readings
    .flatMap((reading) => {
      const after = text.slice(reading.words.length);
      const [separator = ''] = SEPARATOR.exec(after) ?? [];
      const rest = after.slice(separator.length);
      const isGlued = separator === '' && rest !== '' && !/^(?:\p{Lu}\p{Ll}|["“])/u.test(rest);
      const isCounting = separator === ' ' && COUNTED.test(rest);
      return isGlued || isCounting ? [] : [{ ...reading, separator, rest }];
    })
    .sort((a, b) => Number(a.unlikely ?? false) - Number(b.unlikely ?? false));
}

export const isOnlyMark = (cell: string) => marksOf(cell.trim()).some(({ rest }) => rest === '');

/** A d66 goes from 16 to 21, and a d666 from 166 to 211. */
function isNextInDigits(total: number, next: number): boolean {
  const [, head, top] = /^(\d+?)(4+|6+|8+)$/.exec(total > 10 ? String(total) : '') ?? [];
  return top !== undefined && String(next) === `${Number(head) + 1}${'1'.repeat(top.length)}`;
}

/** Whether `after` takes up just where `before` leaves off. */
export function leadsTo(before: Mark, after: Mark): boolean {
  const next = lowOf(after.totals[0]);
  return before.totals.some((totals) => highOf(totals) + 1 === next || isNextInDigits(highOf(totals), next));
}
