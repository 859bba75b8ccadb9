import { invalid } from '../../errors';
import { after, type Instant } from '../../time';
import { listOf } from '../../words';
import { everyWeekday } from '../definition';
import { todayIn, type ParseContext } from './context';
import { wordsOf } from './words';

// Days that keep coming round. Each is the first from today on, or the last up to today when leaning to the past.

const SHORTEST_WEEKDAY = 3;
/** A weekday that only a leap day adds may be this many years in coming. */
const YEARS_SEARCHED = 8;

function onWeekday(context: ParseContext, words: string[]): Instant | undefined {
  const { calendar, lean } = context;
  const typed = words.join(' ');
  const spelt = (name: string) => wordsOf(name).join(' ');
  const begun = everyWeekday(calendar.definition).filter((name) => spelt(name).startsWith(typed));
  const whole = begun.find((name) => spelt(name) === typed);
  if (whole === undefined && (begun.length === 0 || typed.length < SHORTEST_WEEKDAY)) return undefined;
  if (whole === undefined && begun.length > 1) throw invalid(`“${typed}” could be ${listOf(begun, 'or')}.`);
  const weekday = whole ?? begun[0];
  const step = (lean === 'past' ? -1 : 1) * calendar.units.day;
  for (let days = 0; days < YEARS_SEARCHED * calendar.years.meanLength; days++) {
    const day = after(todayIn(context), days * step);
    if (calendar.dateOf(day).weekday === weekday) return day;
  }
  throw invalid(`No ${weekday} falls within ${YEARS_SEARCHED} years. Give the date.`);
}

/** "Full moon", "new Luna" or "full moon of Celene": the day on which the calendar draws it. */
function onMoon(context: ParseContext, [phase, ...words]: string[]): Instant | undefined {
  if ((phase !== 'full' && phase !== 'new') || words.length === 0) return undefined;
  const { calendar, lean } = context;
  const { moons } = calendar.definition;
  const bare = (name: string[]) => name.filter((word) => !['the', 'moon', 'of'].includes(word)).join(' ');
  const named = moons.filter(({ name }) => bare(wordsOf(name)) === bare(words));
  if (named.length === 0 && !words.includes('moon')) return undefined;
  const [moon, another] = named.length > 0 || bare(words) !== '' ? named : moons;
  if (moons.length === 0) throw invalid('This calendar has no moon.');
  if (!moon || another) {
    const choices = moons.map(({ name }) => `“${phase} ${name}”`);
    throw invalid(`Say which moon: ${listOf(choices, 'or')}.`);
  }
  const today = calendar.dayNumber(todayIn(context));
  const peak = moon.offset + (phase === 'full' ? moon.cycle / 2 : 0);
  const cycles =
    lean === 'past' ? Math.floor((today + 0.5 - peak) / moon.cycle) : Math.floor((today - 0.5 - peak) / moon.cycle) + 1;
  return after(todayIn(context), (Math.ceil(peak + cycles * moon.cycle - 0.5) - today) * calendar.units.day);
}

/** Undefined if the text is no weekday and no phase of a moon. */
export function readRecurringDay(context: ParseContext, text: string): Instant | undefined {
  const words = wordsOf(text.replace(/^(?:on |at )?(?:the )?/, ''));
  return onWeekday(context, words) ?? onMoon(context, words);
}
