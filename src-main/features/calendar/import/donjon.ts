import { z } from 'zod';
import { sum } from '@shared/arithmetic';
import { CALENDAR_LIMITS } from '@shared/calendar/definition';
import { invalid } from '@shared/errors';
import { parse } from '@shared/protocol/parse';
import { arrayOf, maybe, number, orElse, text, toggle, unescaped, whole, zero } from './loose';
import { addNote, NO_AUDIENCE, readNotes } from './notes';
import { nameOr, Translation } from './translation';

const count = (most: number) => maybe(whole.pipe(z.int().min(0).max(most, `At most ${most}`)));
/** An empty table may have been written as a list. */
const table = <Value extends z.ZodType>(value: Value) =>
  z.preprocess((given) => new Map(Object.entries(given ?? {})), z.map(z.string(), value));

const fileSchema = z.object({
  year: orElse(whole, 1),
  year_len: whole,
  first_day: zero,
  n_months: count(CALENDAR_LIMITS.months),
  months: arrayOf(text),
  month_len: table(maybe(whole)),
  week_len: count(CALENDAR_LIMITS.weekdays),
  weekdays: arrayOf(text),
  n_moons: count(CALENDAR_LIMITS.moons),
  moons: arrayOf(text),
  lunar_cyc: table(maybe(number)),
  lunar_shf: table(maybe(number)),
  notes: table(z.unknown()),
  events: toggle(),
});

const noteSchema = z.tuple([z.string().regex(/^-?\d+-\d+-\d+$/), text]);

/** The counts are trusted over the lists of names, which may be short. */
const namesOf = (names: string[], length = names.length) => Array.from({ length }, (_, index) => names[index] ?? '');
/** Values are kept by name, or by place where there is no name. */
const valueOf = (values: Map<string, number | undefined>, name: string, index: number) =>
  values.get(name) ?? values.get(String(index)) ?? 0;

export function fromDonjon(json: unknown, name: string): Translation {
  const file = parse(fileSchema, json);
  const months = namesOf(file.months, file.n_months).map((month, index) => ({
    name: unescaped(month),
    days: valueOf(file.month_len, month, index),
  }));
  const spare = file.year_len - sum(months.map(({ days }) => days));
  const last = months.at(-1);
  if (last && spare > 0) last.days += spare;
  const unmeasured = months.findIndex(({ days }) => days === 0);
  if (unmeasured >= 0) {
    throw invalid(`month_len gives no length for ${nameOr(months[unmeasured]?.name, 'Month', unmeasured)}.`);
  }

  const into = new Translation('donjon', {
    name,
    months,
    weekdays: namesOf(file.weekdays, file.week_len).map(unescaped),
    anchor: { year: file.year, weekday: file.first_day },
    yearZero: true,
  });
  into.setYear(file.year);

  const countAtNewYear = file.year * file.year_len + file.first_day;
  for (const [index, moon] of namesOf(file.moons, file.n_moons).entries()) {
    const cycle = valueOf(file.lunar_cyc, moon, index);
    // donjon's phases begin at each eighth of the cycle, where ours are centred on it.
    const shift = valueOf(file.lunar_shf, moon, index) + cycle / 16;
    into.addMoon(unescaped(moon), cycle, into.calendar.year(file.year).firstDay - countAtNewYear + shift);
  }
  for (const [key, written] of readNotes(into, noteSchema, [...file.notes])) {
    const [year = 0, month = 0, position = 0] = key.split(/(?<=\d)-/).map(Number);
    if (written.trim() !== '')
      addNote(into, { title: unescaped(written), body: '', secret: true }, { year, month: month - 1, position });
  }
  into.skipUsed({
    [NO_AUDIENCE]: into.notes.length,
    'The months add up to more than the length given for the year, and the months are followed': spare < 0,
    'Events in the sky that donjon makes up as it draws': file.events,
  });
  return into;
}
