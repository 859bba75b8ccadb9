import { z } from 'zod';
import { lcm, sum } from '@shared/arithmetic';
import { CALENDAR_LIMITS, type LeapDay, type LeapRule, type Month } from '@shared/calendar/definition';
import { isLeapYear, periodOf } from '@shared/calendar/leap-cycle';
import { Years } from '@shared/calendar/years';
import { invalid } from '@shared/errors';
import { parse } from '@shared/protocol/parse';
import { instant } from '@shared/time';
import { arrayOf, maybe, number, orElse, present, section, text, toggle, whole, zero } from './loose';
import { addNote, addRecurring, NO_AUDIENCE, readNotes, TOO_INTRICATE, UNDATED } from './notes';
import { monthOf, placeLeapDays, timespan } from './timespans';
import { NO_TODAY, Translation, type FileDate } from './translation';

const week = arrayOf(z.object({ name: text }).transform(({ name }) => name));
const date = section({ year: maybe(whole), month: maybe(whole), day: maybe(whole) });
const leapDaySchema = z.object({
  name: text,
  timespan: whole,
  interval: z
    .array(z.object({ interval: whole.pipe(z.int().positive()), exclusive: toggle() }))
    .max(CALENDAR_LIMITS.leapTerms),
  offset: zero,
  intercalary: toggle(),
  after: maybe(whole),
});

const fileSchema = z.object({
  name: text,
  current: date,
  static: z.object({
    weekdays: week,
    firstWeekDay: zero,
    overflow: toggle(true),
    offset: zero,
    months: arrayOf(timespan.extend({ week })),
    leapDays: arrayOf(leapDaySchema),
    useCustomYears: toggle(),
    eras: arrayOf(z.object({ name: text, isStartingEra: toggle(), endsYear: toggle(), date, end: present })),
    moons: arrayOf(z.object({ name: text, cycle: number, offset: orElse(number, 0) })),
    dayDisplayCallback: present,
  }),
  seasonal: section({
    type: text,
    offset: orElse(number, 0),
    seasons: arrayOf(z.object({ name: text, month: zero, day: orElse(whole, 1), duration: orElse(number, 0) })),
    weather: section({ enabled: toggle() }),
  }),
  events: arrayOf(z.unknown()),
  categories: present,
  locations: section({ locations: present }).catch({ locations: true }),
});

/** One number, or from and to with either end open. */
const span = maybe(z.union([whole, z.tuple([maybe(whole), maybe(whole)])])).transform((value) => {
  const [from, to] = Array.isArray(value) ? value : [value, value];
  return { from, to, only: from === to ? from : undefined, open: from === undefined && to === undefined };
});
const eventSchema = z.object({
  name: text,
  description: text,
  type: text,
  note: present,
  date: section({ year: span, month: span, day: span }),
  end: date,
});

/**
 * Calendarium sorts the conditions and asks whether any matches, where Scarbook takes the first match. Both answers
 * depend only on which intervals divide the year, so a term for each common multiple where they differ is exact.
 */
function leapRuleOf({ name, interval, offset }: z.output<typeof leapDaySchema>): LeapRule {
  const conditions = interval.toSorted((a, b) => a.interval - b.interval);
  if (periodOf([conditions.map((each) => ({ every: each.interval }))]) > CALENDAR_LIMITS.leapCycle) {
    throw invalid(`The rule for ${name} must repeat within ${CALENDAR_LIMITS.leapCycle} years.`);
  }
  const leaps = (year: number) =>
    conditions.some((condition, index) => {
      const next = conditions[index + 1];
      const divides = year % condition.interval === 0;
      return condition.exclusive
        ? index === 0 && !divides
        : divides && !(next?.exclusive && year % next.interval === 0);
    });
  const multiples = new Set([1]);
  for (const condition of conditions) for (const each of [...multiples]) multiples.add(lcm(each, condition.interval));
  const rule: LeapRule = [];
  for (const every of [...multiples].sort((a, b) => a - b)) {
    if (isLeapYear(rule, every + offset) !== leaps(every))
      rule.unshift({ every, offset, ...(!leaps(every) && { skip: true }) });
  }
  return rule;
}

/** Calendarium may hide a leap day's number, but the days after it are numbered on from it all the same. */
const leapDayOf = (leapDay: z.output<typeof leapDaySchema>): LeapDay => ({
  name: leapDay.name,
  month: leapDay.timespan,
  rule: leapRuleOf(leapDay),
  ...(leapDay.after && { after: leapDay.after }),
  ...(leapDay.intercalary && { outsideWeek: true }),
});

/** A stored month counts only the months that its year has. */
function dateIn(months: Month[], year: number, month = 0, day = 1): FileDate {
  const places = months.flatMap(({ only }, place) => (isLeapYear(only, year) ? [place] : []));
  return { year, month: places[month] ?? -1, position: day };
}

/** Calendarium's moons stand still during festivals. Ours do not, so they are made to agree today. */
function festivalDaysPassed({ calendar, today = instant(0) }: Translation): number {
  const { definition } = calendar;
  const { year, day } = calendar.locate(today);
  const months = definition.months.map((month) => (month.festival ? { ...month, days: 0 } : month));
  const without = new Years({ ...definition, months }).numbered(year.number).firstDay;
  const thisYear = year.shape.months
    .slice(0, day.month.index)
    .map((month) => (month?.definition.festival ? month.definition.days : 0));
  return year.firstDay - without + sum(thisYear);
}

function addEvents(into: Translation, events: unknown[], months: Month[]): void {
  for (const event of readNotes(into, eventSchema, events)) {
    const { name: title, description: body, type, note: linked, end } = event;
    const { year, month, day } = event.date;
    const lasts = end.day !== undefined && (end.day !== day.only || end.month !== month.only || end.year !== year.only);
    const note = { title, body, secret: true, lasts };
    if (linked) into.skip('The pages of your vault that notes link to', title);
    if (type === 'Undated' || (year.open && month.open && day.open)) into.skip(UNDATED, title);
    else if (day.only === undefined || (month.only === undefined && !month.open)) into.skip(TOO_INTRICATE, title);
    else if (year.only !== undefined && month.only !== undefined)
      addNote(into, note, dateIn(months, year.only, month.only, day.only));
    else {
      const place = month.only === undefined ? undefined : dateIn(months, into.thisYear, month.only).month;
      addRecurring(into, note, { month: place, position: day.only, fromYear: year.from, toYear: year.to });
    }
  }
  if (into.notes.length > 0) into.skip(NO_AUDIENCE);
}

export function fromCalendarium(json: unknown, name: string): Translation {
  const { static: file, current, seasonal, ...rest } = parse(fileSchema, json);
  const months = file.months.map((month) => monthOf(month, month.week));
  const into = new Translation('Calendarium', {
    name: rest.name.trim() || name,
    ...placeLeapDays(
      months,
      file.leapDays.map(leapDayOf).filter(({ rule }) => rule.length > 0),
    ),
    weekdays: file.weekdays,
    weekRestarts: !file.overflow,
    anchor: { year: 1, weekday: file.firstWeekDay + file.offset },
    // Named years are stored as places in a list, from 0.
    yearZero: file.useCustomYears,
    mirrorsLeapYears: !file.useCustomYears,
    eras: file.eras.map(({ name, isStartingEra, endsYear, date: { year = 1, month, day } }) => ({
      name,
      restartsCount: true,
      endsYear,
      start: isStartingEra ? undefined : dateIn(months, year, month, day),
    })),
  });
  if (current.year !== undefined) into.setToday(dateIn(months, current.year, current.month, current.day));
  else into.skip(NO_TODAY);

  const standstill = months.some((month) => !month.festival && !month.only) ? festivalDaysPassed(into) : 0;
  for (const moon of file.moons) {
    if (standstill !== 0) into.skip("Moons that stood still during festivals now run on from today's phase", moon.name);
    into.addMoon(moon.name, moon.cycle, moon.offset + standstill);
  }
  if (seasonal.type === 'Dated')
    for (const season of seasonal.seasons) into.addSeason(season.name, season.month, season.day);
  else
    into.addPeriodicSeasons(
      seasonal.seasons.map((season) => ({ name: season.name, days: season.duration })),
      seasonal.offset,
    );
  addEvents(into, rest.events, months);

  for (const era of file.eras) if (era.end) into.skip('Eras with an end date now last until the next begins', era.name);
  into.skipUsed({
    'Names of years, which are now numbered from 0': file.useCustomYears,
    'Year 1 now takes the weekday offset that every other year has': file.overflow && file.offset !== 0,
    'Code for showing days, which was not run': file.dayDisplayCallback,
    'Weather and locations': seasonal.weather.enabled || rest.locations.locations,
    'Categories of notes': rest.categories,
  });
  return into;
}
