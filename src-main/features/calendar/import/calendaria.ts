import { z } from 'zod';
import { invalid } from '@shared/errors';
import { parse } from '@shared/protocol/parse';
import { dayOfOrdinaryYear } from './calendaria-conditions';
import { calendarSchema, type FileCalendar, type FileMonth } from './calendaria-file';
import { leapRuleOf } from './calendaria-leap-rule';
import { fileMonthsOf, isMonthless, monthsOf } from './calendaria-months';
import { addMoon } from './calendaria-moons';
import { addNotesAndFestivals } from './calendaria-notes';
import { arrayOf, maybe, section, toggle } from './loose';
import { Translation } from './translation';

function erasOf({ eras, dateFormats }: FileCalendar) {
  const inOrder = eras.toSorted((a, b) => a.startYear - b.startYear);
  // Calendaria writes the calendar's own year beside the era's name, unless a date format asks for the era's.
  const restartsCount = Object.values(dateFormats).some(
    (each) => typeof each === 'string' && each.includes('yearInEra'),
  );
  const latest = inOrder.at(-1);
  return {
    eras: inOrder.map(({ name, startYear: year }) => ({ name, restartsCount, start: { year, month: 0, position: 1 } })),
    yearSuffix: latest?.startYear === 0 || latest?.startYear === 1 ? latest.abbreviation : '',
    /** Where two overlap, Calendaria shows the one listed first. */
    uneven: inOrder.filter((era, index) => {
      const next = inOrder[index + 1];
      if (era.endYear !== undefined) return era.endYear + 1 !== next?.startYear;
      return next !== undefined && eras.indexOf(era) < eras.indexOf(next);
    }),
  };
}

function addSeasons(into: Translation, { seasons, years, festivals }: FileCalendar, months: FileMonth[]): void {
  if (seasons.type === 'periodic') {
    const share = Math.floor(into.calendar.year(into.thisYear).shape.days.length / seasons.values.length);
    const lengths = seasons.values.map(({ name, duration = share }) => ({ name, days: duration }));
    return into.addPeriodicSeasons(lengths, into.calendar.year(years.yearZero).firstDay + seasons.offset);
  }
  // Only its festivals show that a file counts months from 1.
  const firstMonth = festivals.some((festival) => festival.old) ? 1 : 0;
  for (const { name, monthStart, monthEnd, dayStart } of seasons.values) {
    const start =
      monthStart !== undefined && monthEnd !== undefined
        ? { month: Math.max(monthStart - firstMonth, 0), position: (dayStart ?? 0) + 1 }
        : dayOfOrdinaryYear(months, (dayStart ?? -1) + 1);
    into.addSeason(name, start?.month ?? -1, start?.position ?? 1);
  }
}

/** Calendaria goes by the order of keys, which a tool that tidies JSON may have changed. */
const isShuffled = (items: { ordinal: number }[]) =>
  items.some(({ ordinal }, index) => ordinal < (items[index - 1]?.ordinal ?? ordinal));

function translate(file: FileCalendar, name: string, fogged: boolean): Translation {
  const { years, days, currentDate } = file;
  const rule = leapRuleOf(file);
  const months = fileMonthsOf(file, rule);
  const { uneven, ...eras } = erasOf(file);
  const into = new Translation('Calendaria', {
    name: file.name.trim() || name,
    ...monthsOf(file, months, rule),
    ...eras,
    weekdays: days.values.map((weekday) => weekday.name),
    // Here `yearZero` is the year that time is counted from.
    anchor: { year: years.yearZero, weekday: years.firstWeekday },
    yearZero: true,
    clock: { hours: days.hoursPerDay, minutes: days.minutesPerHour, seconds: days.secondsPerMinute },
  });
  if (currentDate) into.setToday(currentDate, into.secondsAt(currentDate));
  else into.setYear(years.yearZero, 'The file holds no current date, so today starts as the first day that it counts');

  addSeasons(into, file, months);
  for (const moon of file.moons) addMoon(into, moon);
  addNotesAndFestivals(into, file, months, fogged);
  for (const era of uneven) into.skip('Eras last until the next one begins', era.name);
  into.skipUsed({
    'The file numbers its months or weekdays in another order than it lists them, so check their order': [
      file.months.values,
      days.values,
    ].some(isShuffled),
    "Pathfinder and Starfinder games set the weekday themselves, so check today's": file.metadata.luxonSync.theme,
    'The year has no months, so it becomes one month called Year': isMonthless(file),
    'The file has codes in place of names, so check the spelling': file.months.values.some((each) => each.namedByKey),
    'The weekday that rows of the calendar start on': years.weekStartWeekdayId,
    'Names of years': years.names,
    'Names of weeks': file.weeks.names,
    'Names of hours': file.canonicalHours,
    'Rest days': days.values.some((weekday) => weekday.isRestDay),
    'Cycles, such as a zodiac': file.cycles,
    Eclipses: file.moons.some((moon) => moon.eclipseMode !== 'never'),
    'Times of sunrise and sunset': file.daylight.enabled,
    Weather: file.weather.zones,
    'Date formats': Object.keys(file.dateFormats).length > 0,
  });
  return into;
}

/** A preset, or what the calendar editor exports. */
export const fromCalendaria = (json: unknown, name: string) => translate(parse(calendarSchema, json), name, false);

export function fromCalendariaSettings(json: unknown, name: string): Translation {
  const { calendarData, notes, settings } = parse(
    z.object({
      calendarData: maybe(calendarSchema),
      notes: arrayOf(z.unknown()),
      settings: section({ fogOfWarEnabled: toggle() }),
    }),
    json,
  );
  if (!calendarData) {
    throw invalid('It holds only settings. Export it again from Calendaria with the calendar ticked.');
  }
  // In this export alone, today's year is counted from `yearZero`, and even `day` is counted from 0.
  const { currentDate: today, years } = calendarData;
  const currentDate = today && {
    ...today,
    year: today.year + years.yearZero,
    position: (today.dayOfMonth ?? today.day ?? 0) + 1,
  };
  return translate({ ...calendarData, currentDate, notes }, name, settings.fogOfWarEnabled);
}
