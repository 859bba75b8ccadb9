import { invalid } from '../../errors';
import type { Calendar } from '../calendar';
import type { CalendarDefinition } from '../definition';
import { namesIn } from './month-names';

/** In eighths of the day, since a calendar knows nothing of the sun. */
const EIGHTHS: Record<string, number> = {
  midnight: 0,
  dawn: 2,
  daybreak: 2,
  sunrise: 2,
  'first light': 2,
  morning: 3,
  noon: 4,
  midday: 4,
  afternoon: 5,
  dusk: 6,
  sunset: 6,
  sundown: 6,
  nightfall: 6,
  evening: 6,
  night: 7,
};
const IN_WORDS = Object.keys(EIGHTHS).join('|');
const IN_FIGURES = String.raw`(\d+):(\d+)(?::(\d+))? ?(?:([ap])\.?m\.?)?|(\d+) ?([ap])\.?m\.?`;
const TIME = new RegExp(String.raw`(?:^|[ ,]+|(?<=\d)t)(?:at |in the )?(?:${IN_FIGURES}|(${IN_WORDS}))$`);
const TIME_FIRST = new RegExp(`^(?:at |the )?(${IN_WORDS}),? (?:on |of )?(.+)`);

/** A festival may be called Long Night, or a month Morning Star. */
const isInName = (definition: CalendarDefinition, text: string, time: string) =>
  namesIn(definition).some((name) => ` ${name} `.includes(` ${time} `) && text.includes(name));

export interface TypedTime {
  rest: string;
  seconds?: number;
  inWords?: boolean;
}

/** Takes "14:00", "14:00:30", "2 pm" or "at dawn" off plain text. */
export function splitTime({ definition, units }: Calendar, text: string): TypedTime {
  const worded = (time: string, rest: string) =>
    isInName(definition, text, time)
      ? { rest: text }
      : { rest, seconds: Math.floor(((EIGHTHS[time] ?? 0) * units.day) / 8), inWords: true };
  const found = TIME.exec(text);
  if (!found) {
    const [, time, rest] = TIME_FIRST.exec(text) ?? [];
    return time && rest ? worded(time, rest) : { rest: text };
  }
  const { clock } = definition;
  const rest = text.slice(0, found.index);
  if (found[7]) return worded(found[7], rest);

  const half = found[4] ?? found[6];
  const noon = clock.hours / 2;
  const written = Number(found[1] ?? found[5]);
  const hour = half ? (written % noon) + (half === 'p' ? noon : 0) : written;
  const [minute, second] = [Number(found[2] ?? 0), Number(found[3] ?? 0)];
  const badHalf = half && (written > noon || !Number.isInteger(noon));
  if (badHalf || hour >= clock.hours || minute >= clock.minutes || second >= clock.seconds) {
    const time = found[0].replace(/^\D+/, '');
    throw invalid(`There is no ${time}: a day has ${clock.hours} hours of ${clock.minutes} minutes.`);
  }
  return { rest, seconds: hour * units.hour + minute * units.minute + second };
}
