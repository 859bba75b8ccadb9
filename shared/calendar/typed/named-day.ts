import { attempt, invalid } from '../../errors';
import type { Instant } from '../../time';
import { listOf } from '../../words';
import type { Calendar } from '../calendar';
import { everyWeekday } from '../definition';
import { formatDate } from '../format';
import { addMonths } from '../step';
import { example, periodFrom, todayIn, type ParseContext, type Period } from './context';
import { withOrdinalsInFigures } from './ordinals';
import { possibleDatesOf, type PossibleDate } from './possible-dates';
import { findPhrase, isNumber, isOrdinal, numberOf, wordsOf } from './words';

// A day or a month, given by its name or its number.

/** Far enough to find the next 29 February across a century. */
const YEARS_SEARCHED = 8;

function inYear(calendar: Calendar, { name, month, day, leapDay }: PossibleDate, number: number): Instant {
  if (!leapDay) {
    const first = calendar.definition.months[month]?.firstDay ?? 1;
    return calendar.instantOf({ year: number, month, day: day ?? first });
  }
  const year = calendar.year(number);
  const found = year.shape.months[month]?.days.filter((each) => each.leapDay === leapDay)[(day ?? 1) - 1];
  if (found) return calendar.startOf(year, found);
  throw invalid(`There is no ${day === undefined || day === 1 ? '' : `${day} `}${name} in ${number}.`);
}

function dayOf(context: ParseContext, reading: PossibleDate): Instant {
  const { calendar, lean } = context;
  if (reading.year !== undefined) return inYear(calendar, reading, reading.year);
  const today = calendar.midnight(todayIn(context));
  const { year } = calendar.dateOf(today);
  const step = lean === 'past' ? -1 : 1;
  for (let tried = 0; lean && tried <= YEARS_SEARCHED; tried++) {
    const found = attempt(() => inYear(calendar, reading, calendar.years.add(year, tried * step)));
    if (found.ok && (found.value - today) * step >= 0) return found.value;
  }
  return inYear(calendar, reading, year);
}

/** "The 12th" is this month's, unless that lies the wrong way from today. */
function dayOfMonth(context: ParseContext, day: number): Instant {
  const { calendar, lean } = context;
  const today = calendar.midnight(todayIn(context));
  const step = lean === 'past' ? -1 : 1;
  const date = calendar.dateOf(today);
  const turn = lean && (date.namedOnly || (day - date.day) * step < 0) ? step : 0;
  const { year, month } = calendar.dateOf(addMonths(calendar, today, turn));
  return calendar.instantOf({ year, month, day });
}

/** A month named with no day is all of that month. */
function periodOf(context: ParseContext, reading: PossibleDate): Period {
  const { calendar } = context;
  const start = dayOf(context, reading);
  if (reading.day !== undefined || reading.leapDay) return periodFrom(calendar, start);
  const { day } = calendar.locate(start);
  return periodFrom(calendar, start, day.month.days.length - day.month.days.indexOf(day));
}

function readDay(context: ParseContext, words: string[]): Period {
  const { calendar } = context;
  const [only = '', ...others] = words[0] === 'the' ? words.slice(1) : words;
  if (isOrdinal(only) && others.length === 0) return periodFrom(calendar, dayOfMonth(context, numberOf(only)));
  const tries = possibleDatesOf(calendar.definition, words).map((reading) => attempt(() => periodOf(context, reading)));
  const periods = tries.flatMap((tried) => (tried.ok ? [tried.value] : []));
  const days = [...new Set(periods.map(({ start }) => start))];
  const [period] = periods;
  if (period && days.length === 1) return period;
  if (period) {
    const dates = [...new Set(days.map((each) => formatDate(calendar, each)))];
    throw invalid(
      dates.length > 1
        ? `That could be ${listOf(dates, 'or')}. Write the month's name.`
        : `More than one month is called ${calendar.dateOf(period.start).monthName}. Write the date as year-month-day, in numbers.`,
    );
  }
  const [failed] = tries;
  const message = failed?.ok === false ? failed.error.message : `That is no date. Write one like ${example(context)}.`;
  throw invalid(message);
}

/** The weekday that the text starts with, whole or cut to three letters or more, and the words after it. */
function splitWeekday({ definition }: Calendar, text: string) {
  const words = wordsOf(text);
  const [first = ''] = words;
  const names = everyWeekday(definition).map(wordsOf);
  const [whole] = names.filter((name) => findPhrase(words, name) === 0).sort((a, b) => b.length - a.length);
  const cut = first.length >= 3 && !isNumber(first) && names.some(([word]) => word?.startsWith(first));
  const typed = whole ?? (cut ? [first] : []);
  if (typed.length === 0 || typed.length === words.length) return undefined;
  const setApart = text.includes(',') && wordsOf(text.split(',')[0] ?? '').length === typed.length;
  return { typed: typed.join(' '), rest: words.slice(typed.length), setApart };
}

function readDayWithWeekday(context: ParseContext, text: string): Period {
  const { calendar } = context;
  const weekday = splitWeekday(calendar, text);
  if (!weekday) return readDay(context, wordsOf(text));

  // A weekday may share its name with a month or a number, so the words are also read with no weekday.
  const whole = attempt(() => readDay(context, wordsOf(text)));
  if (whole.ok && !weekday.setApart) return whole.value;
  const rest = attempt(() => readDay(context, weekday.rest));
  if (!rest.ok) {
    if (whole.ok) return whole.value;
    throw invalid((isNumber(weekday.typed) ? whole : rest).error.message);
  }
  const actual = calendar.dateOf(rest.value.start).weekday;
  if (actual !== null && wordsOf(actual).join(' ').startsWith(weekday.typed)) return rest.value;
  const falls = actual === null ? 'outside the week' : `on ${actual}`;
  throw invalid(`${formatDate(calendar, rest.value.start)} falls ${falls}. Check the date or the weekday.`);
}

/** A month may be called First Seed, so "first" is a number only where the text is no date otherwise. */
export function readNamedDay(context: ParseContext, text: string): Period {
  const asTyped = attempt(() => readDayWithWeekday(context, text));
  return asTyped.ok
    ? asTyped.value
    : readDayWithWeekday(context, withOrdinalsInFigures(context.calendar.definition, text));
}
