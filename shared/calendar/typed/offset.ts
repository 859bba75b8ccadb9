import { invalid } from '../../errors';
import { after, TURN_MINUTES, type Instant } from '../../time';
import type { Calendar } from '../calendar';
import { addMonths, addYears } from '../step';
import { countOf, SPELT_COUNT } from './counts';
import { matchNames, PREFIX_RANK } from './month-names';
import { wordsOf } from './words';

/** Months differ in length and number, so they are counted out one by one. */
const MOST_MONTHS = 12_000;

type Move = (calendar: Calendar, at: Instant, count: number) => Instant;
const by =
  (seconds: (calendar: Calendar) => number): Move =>
  (calendar, at, count) =>
    after(at, count * seconds(calendar));

const byMonths: Move = (calendar, at, count) => {
  if (Math.abs(count) <= MOST_MONTHS) return addMonths(calendar, at, count);
  throw invalid(`Give more than ${MOST_MONTHS.toLocaleString('en')} months in years.`);
};

const UNITS: [spelling: string, move: Move][] = [
  ['seconds?|secs?', by(() => 1)],
  ['minutes?|mins?', by(({ units }) => units.minute)],
  ['turns?', by(({ units }) => TURN_MINUTES * units.minute)],
  ['hours?|hrs?|h', by(({ units }) => units.hour)],
  ['days?|d', by(({ units }) => units.day)],
  ['tendays?', by(({ units }) => 10 * units.day)],
  ['weeks?|wks?|w', by(({ units }) => units.week)],
  ['fortnights?', by(({ units }) => 14 * units.day)],
  ['months?|mo', byMonths],
  ['years?|yrs?|y', addYears],
];

const COUNT = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+|${SPELT_COUNT} )`;
const UNIT = `(?:${UNITS.map(([spelling]) => spelling).join('|')})(?![a-z])`;
const SPAN = `${COUNT} ?${UNIT}`;
const SPANS = String.raw`${SPAN}(?:,? ?(?:and )?${SPAN})*`;
const SIGNED = new RegExp(String.raw`(\+|(?<![^ ])(?:-|plus |minus )|(?<=\d)-(?=\d+ )) ?(${SPANS})$`);
const WORDED = new RegExp(String.raw`^(in |after )?(${SPANS})( ago| earlier| back| later| hence| from now| time)?$`);
const ANCHORED = new RegExp(String.raw`^(${SPANS}) (after|from|before) (.+)`);

export interface Offset {
  move: Move;
  count: number;
  /** It counts hours or less, so it names a moment and not a day. */
  withinDay: boolean;
}

const offsetsIn = (spans: string, sign: number): Offset[] =>
  [...spans.matchAll(new RegExp(`(${COUNT}) ?(${UNIT})`, 'g'))].flatMap(([, count = '', unit = '']) =>
    UNITS.filter(([spelling]) => new RegExp(`^(?:${spelling})$`).test(unit)).map(([, move]) => ({
      move,
      withinDay: /^(?:s|mi|tu|h)/.test(unit),
      count: sign * countOf(count.trim()),
    })),
  );

/** Takes "+3 weeks", "-1 day", "in 3 days", "two days ago" or "a week after" off plain text. */
export function splitOffsets({ definition }: Calendar, text: string): { rest: string; offsets: Offset[] } {
  const [, lead, spans, tail] = WORDED.exec(text.replace(/^next /, 'in 1 ').replace(/^last (.+)/, '1 $1 ago')) ?? [];
  // Without "in" or "ago", "3 year" could be a day of a month called Year, and "3 d" one of December.
  const mayBeCutShort = /^\d+ [a-z]+(?<!s)$/.test(text);
  const namesMonth = () =>
    matchNames(definition, wordsOf(text)).some(({ rank }) => mayBeCutShort || rank < PREFIX_RANK);
  if (spans && (lead || tail || !namesMonth()))
    return { rest: '', offsets: offsetsIn(spans, /ago|earlier|back/.test(tail ?? '') ? -1 : 1) };
  const [, distance, side, anchor] = ANCHORED.exec(text.replace(/^(?:the )?(?=(?:day|week) )/, 'a ')) ?? [];
  if (distance && anchor) return { rest: anchor, offsets: offsetsIn(distance, side === 'before' ? -1 : 1) };
  const offsets: Offset[] = [];
  let rest = text;
  for (let signed = SIGNED.exec(rest); signed; signed = SIGNED.exec(rest)) {
    offsets.unshift(...offsetsIn(signed[2] ?? '', /^[-m]/.test(signed[1] ?? '') ? -1 : 1));
    rest = rest.slice(0, signed.index).trim();
  }
  return { rest, offsets };
}
