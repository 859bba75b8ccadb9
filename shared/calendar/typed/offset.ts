import { Refusal } from '../../protocol/errors';
import { after, TURN_MINUTES, type Instant } from '../../time';
import type { Calendar } from '../calendar';
import { addMonths, addYears } from '../step';

/** Months differ in length and number, so they are counted out one by one. */
const MOST_MONTHS = 12_000;

type Move = (calendar: Calendar, at: Instant, count: number) => Instant;
const by =
  (seconds: (calendar: Calendar) => number): Move =>
  (calendar, at, count) =>
    after(at, count * seconds(calendar));

const byMonths: Move = (calendar, at, count) => {
  if (Math.abs(count) <= MOST_MONTHS) return addMonths(calendar, at, count);
  throw new Refusal('invalid', `Give more than ${MOST_MONTHS.toLocaleString('en')} months in years.`);
};

const UNITS: [spelling: string, move: Move][] = [
  ['seconds?|secs?', by(() => 1)],
  ['minutes?|mins?', by(({ units }) => units.minute)],
  ['turns?', by(({ units }) => TURN_MINUTES * units.minute)],
  ['hours?|hrs?|h', by(({ units }) => units.hour)],
  ['days?|d', by(({ units }) => units.day)],
  ['tendays?', by(({ units }) => 10 * units.day)],
  ['weeks?|wks?|w', by(({ units, weekLength }) => weekLength * units.day)],
  ['months?|mo', byMonths],
  ['years?|yrs?|y', addYears],
];

const SPAN = String.raw`\d+ ?(?:${UNITS.map(([spelling]) => spelling).join('|')})(?![a-z])`;
const SPANS = String.raw`${SPAN}(?:,? ?(?:and )?${SPAN})*`;
const SIGNED = new RegExp(String.raw`(\+|(?<![^ ])-) ?(${SPANS})$`);
const WORDED = new RegExp(String.raw`^(?:in )?(${SPANS})( ago)?$`);

export interface Offset {
  move: Move;
  count: number;
}

const offsetsIn = (spans: string, sign: number): Offset[] =>
  [...spans.matchAll(/(\d+) ?([a-z]+)/g)].flatMap(([, count, unit = '']) =>
    UNITS.filter(([spelling]) => new RegExp(`^(?:${spelling})$`).test(unit)).map(([, move]) => ({
      move,
      count: sign * Number(count),
    })),
  );

/** Takes "+3 weeks", "-1 day", "in 3 days" or "2 days ago" off the end of plain text. */
export function splitOffsets(text: string): { rest: string; offsets: Offset[] } {
  const worded = WORDED.exec(text);
  // Without "in" or "ago", "3 year" could be a day of a month called Year.
  if (worded && (worded[2] || text.startsWith('in ') || text.endsWith('s'))) {
    return { rest: '', offsets: offsetsIn(worded[1] ?? '', worded[2] ? -1 : 1) };
  }
  const offsets: Offset[] = [];
  let rest = text;
  for (let signed = SIGNED.exec(rest); signed; signed = SIGNED.exec(rest)) {
    offsets.unshift(...offsetsIn(signed[2] ?? '', signed[1] === '-' ? -1 : 1));
    rest = rest.slice(0, signed.index).trim();
  }
  return { rest, offsets };
}
