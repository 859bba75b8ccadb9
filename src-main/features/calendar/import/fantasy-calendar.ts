import { z } from 'zod';
import { mod } from '@shared/arithmetic';
import type { LeapDay, LeapRule } from '@shared/calendar/definition';
import { invalid } from '@shared/errors';
import { parse } from '@shared/protocol/parse';
import { addEvents, categorySchema } from './fantasy-calendar-events';
import { arrayOf, maybe, number, orElse, present, section, text, toggle, unescaped, whole, zero } from './loose';
import { monthOf, placeLeapDays, timespan } from './timespans';
import { NO_TODAY, Translation } from './translation';

const name = text.transform(unescaped);
const leapDaySchema = z.object({
  name,
  timespan: whole,
  interval: text,
  offset: zero,
  cyclic_interval: toggle(),
  intercalary: toggle(),
  not_numbered: toggle(),
  day: zero,
  adds_week_day: toggle(),
  week_day: name,
  removes_day: toggle(),
  removes_week_day: toggle(),
});
type FileLeapDay = z.output<typeof leapDaySchema>;

const fileSchema = z.object({
  name,
  dynamic_data: section({
    year: maybe(whole),
    timespan: zero,
    day: orElse(whole, 1),
    epoch: zero,
    hour: zero,
    minute: zero,
  }),
  static_data: z.object({
    year_data: z.object({
      global_week: arrayOf(name),
      first_day: orElse(whole, 1),
      overflow: toggle(),
      timespans: arrayOf(timespan.extend({ name, week: arrayOf(name) })),
      leap_days: arrayOf(leapDaySchema),
    }),
    settings: section({ year_zero_exists: toggle(), hide_events: toggle() }),
    clock: section({ hours: zero, minutes: zero }),
    moons: arrayOf(
      z.object({ name, cycle: orElse(number, 0), shift: orElse(number, 0), hidden: toggle(), custom_phase: toggle() }),
    ),
    eras: arrayOf(
      z.object({
        name,
        date: section({ year: orElse(whole, 1), timespan: zero, day: orElse(whole, 1) }),
        settings: section({ starting_era: toggle(), restart: toggle(), ends_year: toggle() }),
      }),
    ),
    seasons: section({
      data: arrayOf(
        z.object({
          name,
          timespan: zero,
          day: orElse(whole, 1),
          transition_length: orElse(number, 0),
          duration: orElse(number, 0),
          time: present,
        }),
      ),
      locations: present,
      global_settings: section({
        periodic_seasons: toggle(),
        season_offset: orElse(number, 0),
        enable_weather: toggle(),
      }),
    }),
    cycles: section({ data: present }),
  }),
  events: arrayOf(z.unknown()),
  categories: arrayOf(categorySchema),
});

/** "400,!100,4": `!` denies, and `+` ignores the offset. A cyclic rule lists places in a cycle of `offset` years. */
function termsOf({ name, interval, offset, cyclic_interval: cyclic }: FileLeapDay): LeapRule {
  return (interval || '1').split(',').map((term) => {
    const [, marks = '', digits] = /^([!+]*)(\d+)$/.exec(term.replaceAll(' ', '')) ?? [];
    if (digits === undefined) throw invalid(`The interval of ${name}, “${interval}”, cannot be read.`);
    const skip = marks.includes('!') && { skip: true };
    if (cyclic) return { every: offset, offset: Number(digits), ...skip };
    return { every: Number(digits), offset: marks.includes('+') ? 0 : offset, ...skip };
  });
}

/** In a leap month, a rule counts the times that the month has come round. This restates it in years. */
function inYears(rule: LeapRule, { interval, offset }: z.output<typeof timespan>, firstYear: number): LeapRule {
  if (interval <= 1) return rule;
  const firstTime = firstYear + mod(offset - firstYear, interval);
  return rule.map((term) => ({
    ...term,
    every: term.every * interval,
    offset: firstTime + ((term.offset ?? 0) - firstYear) * interval,
  }));
}

function leapDayOf(leapDay: FileLeapDay, months: z.output<typeof timespan>[], firstYear: number): LeapDay {
  const { name, timespan: month, day } = leapDay;
  if (leapDay.removes_day || leapDay.removes_week_day) {
    throw invalid(`${name} takes a day away (removes_day), a rule that Scarbook cannot follow.`);
  }
  const host = months[month];
  const rule = host ? inYears(termsOf(leapDay), host, firstYear) : termsOf(leapDay);
  if (leapDay.intercalary)
    return { name, month, rule, after: day, outsideWeek: true, unnumbered: leapDay.not_numbered };
  return {
    name,
    month,
    rule,
    ...(leapDay.adds_week_day && { addsWeekday: { name: leapDay.week_day || name, position: day } }),
  };
}

export function fromFantasyCalendar(json: unknown, fallbackName: string): Translation {
  const { static_data: file, dynamic_data: now, ...rest } = parse(fileSchema, json);
  const { year_data: year, seasons, clock } = file;
  const firstYear = file.settings.year_zero_exists ? 0 : 1;
  const into = new Translation('Fantasy-Calendar', {
    name: rest.name.trim() || fallbackName,
    ...placeLeapDays(
      year.timespans.map((month) => monthOf(month, month.week)),
      year.leap_days.map((leapDay) => leapDayOf(leapDay, year.timespans, firstYear)),
    ),
    weekdays: year.global_week,
    weekRestarts: !year.overflow,
    anchor: { year: firstYear, weekday: year.first_day - 1 },
    yearZero: firstYear === 0,
    clock: { hours: clock.hours || 24, minutes: clock.minutes || 60, seconds: 60 },
    eras: file.eras.map(({ name, date, settings }) => ({
      name,
      restartsCount: settings.restart,
      endsYear: settings.ends_year,
      start: settings.starting_era ? undefined : { year: date.year, month: date.timespan, position: date.day },
    })),
  });
  const { calendar } = into;
  const epoch = calendar.year(firstYear).firstDay;
  if (now.year !== undefined)
    into.setToday({ year: now.year, month: now.timespan, position: now.day }, into.secondsAt(now));
  else into.skip(NO_TODAY);

  for (const moon of file.moons) {
    if (moon.hidden) into.skip('Moons hidden from players', moon.name);
    else if (moon.custom_phase) into.skip('Moons that follow a list of phases', moon.name);
    else into.addMoon(moon.name, moon.cycle, epoch + moon.shift);
  }
  if (seasons.global_settings.periodic_seasons) {
    const lengths = seasons.data.map(({ name, transition_length, duration }) => ({
      name,
      days: transition_length + duration,
    }));
    into.addPeriodicSeasons(lengths, epoch + seasons.global_settings.season_offset);
  } else for (const season of seasons.data) into.addSeason(season.name, season.timespan, season.day);
  addEvents(into, rest.events, rest.categories, file.settings.hide_events);

  // The file's own day count is often a stale 0, so it serves only as a check.
  const disagrees = into.today !== undefined && now.epoch !== 0 && calendar.dayNumber(into.today) - epoch !== now.epoch;
  into.skipUsed({
    "The file's count of days does not match its date, so check today's weekday": disagrees,
    'Times of sunrise and sunset': seasons.data.some((season) => season.time),
    'Weather and locations': seasons.global_settings.enable_weather || seasons.locations,
    'Cycles, such as a zodiac': file.cycles.data,
    'Categories of notes': rest.categories.length,
  });
  return into;
}
