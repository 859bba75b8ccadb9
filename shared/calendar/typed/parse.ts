import { attempt, invalid } from '../../errors';
import { plain } from '../../spelling';
import { after, type Instant } from '../../time';
import { tooFar, type Calendar } from '../calendar';
import { formatDate, formatTime } from '../format';
import { example, periodFrom, todayIn, type Lean, type ParseContext, type Period } from './context';
import { checkForDice, whyNoSpan } from './counts';
import { namesIn } from './month-names';
import { readNamedDay } from './named-day';
import { splitOffsets } from './offset';
import { readRecurringDay } from './recurring-day';
import { splitTime } from './time-of-day';

export type { Lean };

const LONGEST_TEXT = 400;
const NEARBY_DAYS = new Map([
  ['', 0],
  ['now', 0],
  ['today', 0],
  ['tomorrow', 1],
  ['yesterday', -1],
]);
const IDIOMS: [RegExp, string][] = [
  [/^tonight$/, 'today night'],
  [/^tonight\b/, 'today'],
  [/^last (?=night$|evening$)/, 'yesterday '],
  [/^this (?=morning$|afternoon$|evening$)/, 'today '],
  [/^next (?=morning$|dawn$)/, 'tomorrow '],
];

export interface DateReading {
  at: Instant;
  /** The day or the month that was named. Missing where the text gives the hour. */
  period?: Period | undefined;
}

/** "'20" is the nearest year that ends so. */
function withYearInFull(context: ParseContext, text: string): string {
  return text.replace(/(?<=\S\s*)['‘’](\d\d)(?![\d'’])/, (_, digits: string) => {
    const { year } = context.calendar.dateOf(todayIn(context));
    const centuries = Math.max(Math.round((Math.abs(year) - Number(digits)) / 100), 0);
    return ` ${year < 0 ? '-' : ''}${String(centuries * 100 + Number(digits)).padStart(4, '0')}`;
  });
}

/** A festival may be called Last Night. */
function withoutIdiom({ definition }: Calendar, text: string): string {
  const idiom = IDIOMS.find(([pattern]) => pattern.test(text));
  return idiom && !namesIn(definition).includes(text) ? text.replace(...idiom) : text;
}

/** A month may be called Last Seed, or begin like a weekday, so the text is first tried as a name. */
function readPeriod(context: ParseContext, text: string): Period {
  const { calendar } = context;
  const named = attempt(() => readNamedDay(context, text));
  if (named.ok) return named.value;
  const recurring = readRecurringDay(context, text);
  if (recurring !== undefined) return periodFrom(calendar, recurring);

  const [, word, rest] = /^(?:on |at )?(?:the )?(next|last|this|end of|start of|beginning of) (.+)/.exec(text) ?? [];
  if (!word || !rest) throw invalid(named.error.message);
  if (word === 'this') return readPeriod({ ...context, lean: undefined }, rest);
  if (word.endsWith(' of')) {
    const period = readPeriod(context, rest);
    return periodFrom(calendar, word === 'end of' ? period.end : period.start);
  }
  // Neither the next nor the last is the one that today is in.
  const lean = word === 'next' ? 'future' : 'past';
  const today = todayIn(context);
  const nearest = readPeriod({ calendar, today, lean }, rest);
  if (today < nearest.start || today > nearest.end) return nearest;
  return readPeriod(
    { calendar, lean, today: lean === 'past' ? after(nearest.start, -1) : after(nearest.end, 1) },
    rest,
  );
}

function read(context: ParseContext, text: string): DateReading {
  const { calendar, lean } = context;
  const last = splitTime(calendar, text);
  const { rest: dayAndTime, offsets } = splitOffsets(calendar, last.rest);
  const { rest: day, seconds } = splitTime(calendar, dayAndTime);
  const nearby = NEARBY_DAYS.get(day);
  const named = nearby === undefined ? readPeriod(context, day) : undefined;
  let at = named?.start ?? after(todayIn(context), (nearby ?? 0) * calendar.units.day);
  if (seconds !== undefined) at = after(calendar.midnight(at), seconds);
  for (const { move, count } of offsets) at = move(calendar, at, count);
  if (last.seconds !== undefined) at = after(calendar.midnight(at), last.seconds);

  // "Dawn" alone is the one to come, or the one gone by.
  const step = lean === 'past' ? -1 : 1;
  if (lean && last.inWords && last.rest === '' && (at - todayIn(context)) * step < 0)
    at = after(at, step * calendar.units.day);

  if (!Number.isSafeInteger(at)) throw tooFar();
  calendar.checkInReach(at);
  const timed = (seconds ?? last.seconds) !== undefined || day === 'now' || offsets.some(({ withinDay }) => withinDay);
  if (timed) return { at };
  return { at, period: named && offsets.length === 0 ? named : periodFrom(calendar, at) };
}

/**
 * Reads a date as people type it: an optional weekday, the day, an optional time, then any offsets such as "+3 weeks".
 * A named day starts at 00:00; "tomorrow" and a bare offset keep the time of `today`.
 */
export function readDate(calendar: Calendar, text: string, today?: Instant, lean?: Lean): DateReading {
  const context = { calendar, today, lean };
  if (text.length > LONGEST_TEXT) throw invalid(`A date can be at most ${LONGEST_TEXT} letters long.`);
  const typed = plain(withYearInFull(context, text));
  if (typed === '') throw invalid(`Give a date, such as ${example(context)}.`);
  checkForDice(typed, calendar.definition);

  const reading = attempt(() => read(context, withoutIdiom(calendar, typed)));
  if (reading.ok) return reading.value;
  throw invalid(whyNoSpan(typed) ?? reading.error.message);
}

export const parseDate = (calendar: Calendar, text: string, today?: Instant, lean?: Lean): Instant =>
  readDate(calendar, text, today, lean).at;

/** Text for a date field that reads back as that day, even where two months share a name. */
export function dateToType(calendar: Calendar, at: Instant): string {
  const time = at !== calendar.midnight(at);
  const text = formatDate(calendar, at, { time });
  const { year, month, day, unnumbered } = calendar.dateOf(at);
  // In numbers, a festival would read as a day of the month before it.
  const hasNoNumber = unnumbered ?? calendar.definition.months[month]?.festival;
  if (hasNoNumber || attempt(() => parseDate(calendar, text)).ok) return text;
  const number = calendar.definition.months.slice(0, month + 1).filter(({ festival }) => !festival).length;
  return `${year}-${number}-${day}${time ? ` ${formatTime(calendar, at)}` : ''}`;
}
