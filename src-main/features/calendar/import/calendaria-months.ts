import { mod, sum } from '@shared/arithmetic';
import type { LeapDay, LeapRule, Month } from '@shared/calendar/definition';
import { invalid } from '@shared/errors';
import { conditionsOfFestival, shapeOf } from './calendaria-conditions';
import type { FileCalendar, FileFestival, FileMonth } from './calendaria-file';
import { joinMonths, otherYears, withLeapLength, type MonthAndLeapDays } from './leap-lengths';

/** Numbered days of an ordinary month for which the week waits. `start` is how many days come before them. */
interface Pause {
  festival: FileFestival;
  month: number;
  start: number;
  days: number;
}

export const isMonthless = ({ months: { values } }: FileCalendar) => values.length <= 1 && !values[0]?.name;

/** The file's months as its leap rule, or the lack of one, leaves them. A year with no months becomes one month. */
export function fileMonthsOf(file: FileCalendar, rule: LeapRule | undefined): FileMonth[] {
  const days = file.days.daysPerYear;
  const months = isMonthless(file)
    ? [{ name: 'Year', days, leapDays: days + 1, type: '', startingWeekday: undefined, weekdays: [] }]
    : file.months.values;
  return rule ? months : months.map((month) => ({ ...month, leapDays: undefined }));
}

const isFestival = (month: FileMonth | undefined) => month?.type === 'intercalary';
const lengthOf = ({ days, leapDays = days }: FileMonth, leap: boolean) => (leap ? leapDays : days);

const refusal = ({ name }: FileFestival, why: string) =>
  invalid(
    `The festival “${name}” is outside the week and ${why}, so Scarbook would get the weekdays wrong. ` +
      'In Calendaria, move it or let it count for weekdays.',
  );

function pausesOf(festival: FileFestival, months: FileMonth[], leap: boolean): Pause[] {
  if (festival.countsForWeekday || (festival.leapYearOnly && !leap)) return [];
  const conditions = conditionsOfFestival(festival, months);
  let month = (conditions?.month ?? festival.month ?? 0) - 1;
  if (isFestival(months[month])) return [];
  if (!/^month day( isLeapYear)?$/.test(shapeOf(conditions))) throw refusal(festival, 'has no fixed date');

  const pauses: Pause[] = [];
  let start = (conditions?.day ?? 0) - 1;
  for (let left = (leap ? festival.leapDuration : undefined) ?? festival.duration; left > 0; month++, start = 0) {
    const host = months[month];
    const room = host && start >= 0 ? lengthOf(host, leap) - start : 0;
    if (pauses.length === 0 && room <= 0) throw refusal(festival, 'starts on a day that its year does not have');
    if (!host) throw refusal(festival, 'runs past the end of the year');
    if (room === 0) continue;
    if (isFestival(host)) throw refusal(festival, `runs into ${host.name}`);
    pauses.push({ festival, month, start, days: Math.min(left, room) });
    left -= room;
  }
  return pauses;
}

/** One month in leap years, or in the others: its pauses, each placed by the days in the week before it. */
function layoutOf(month: FileMonth, pauses: Pause[], leap: boolean) {
  let paused = 0;
  const placed = pauses
    .toSorted((a, b) => a.start - b.start)
    .map(({ festival, start, days }, index, all) => {
      const earlier = all[index - 1];
      if (earlier && start < earlier.start + earlier.days)
        throw refusal(festival, `overlaps “${earlier.festival.name}”`);
      const after = start - paused;
      paused += days;
      return { festival, after, days };
    });
  const length = lengthOf(month, leap);
  return { placed, length, inWeek: length - sum(placed.map(({ days }) => days)) };
}
type Layout = ReturnType<typeof layoutOf>;

/** Only a leap day can stand outside the week within a month, so a yearly pause is a leap day of every year. */
function withPauses(month: Month, index: number, ordinary: Layout, leap: Layout, rule?: LeapRule): MonthAndLeapDays {
  const days = Math.max(ordinary.inWeek, leap.inWeek);
  const leapDaysOf = ({ placed, inWeek }: Layout, years: LeapRule): LeapDay[] => [
    ...placed.map(({ festival, after, days }) => ({
      // Players see the calendar's own names.
      name: (festival.visibility === 'visible' && festival.name) || 'Festival',
      month: index,
      rule: years,
      after,
      days,
      outsideWeek: true,
    })),
    ...(inWeek < days ? [{ name: 'Leap day', month: index, rule: years, days: inWeek - days }] : []),
  ];
  const alike = JSON.stringify(ordinary) === JSON.stringify(leap);
  if (!rule || alike) return { month: { ...month, days }, leapDays: leapDaysOf(ordinary, [{ every: 1 }]) };

  const kinds = [
    { layout: ordinary, years: otherYears(rule) },
    { layout: leap, years: rule },
  ].filter(({ layout }) => layout.length > 0);
  const filled = kinds.find(({ layout }) => layout.inWeek === 0)?.layout.placed[0];
  if (filled) throw refusal(filled.festival, `fills ${month.name} in some years only`);
  return {
    month: { ...month, days, ...(kinds.length === 1 && { only: kinds[0]?.years }) },
    leapDays: kinds.flatMap(({ layout, years }) => leapDaysOf(layout, years)),
  };
}

function weekOf({ name, weekdays, startingWeekday }: FileMonth, weekLength: number): Partial<Month> {
  if (weekdays.length > 0 && weekdays.length < weekLength) {
    throw invalid(
      `${name} names ${weekdays.length} of the week's ${weekLength} days, which leaves the others with no weekday. ` +
        'Name them all in Calendaria.',
    );
  }
  return {
    // A month renames the weekdays, but the week keeps its length.
    ...(weekdays.length > 0 && { weekdays: weekdays.slice(0, weekLength).map((weekday) => weekday.name) }),
    ...(startingWeekday !== undefined && { startsOn: mod(startingWeekday, weekLength || 1) }),
  };
}

export function monthsOf({ festivals, days }: FileCalendar, months: FileMonth[], rule: LeapRule | undefined) {
  const layouts = (leap: boolean) => {
    const pauses = festivals.flatMap((festival) => pausesOf(festival, months, leap));
    return (month: FileMonth, index: number) =>
      layoutOf(
        month,
        pauses.filter((pause) => pause.month === index),
        leap,
      );
  };
  const [inOrdinaryYears, inLeapYears] = [layouts(false), layouts(rule !== undefined)];
  return joinMonths(
    months.map((each, index) => {
      const month = { name: each.name, days: each.days, ...weekOf(each, days.values.length) };
      const [ordinary, leap] = [inOrdinaryYears(each, index), inLeapYears(each, index)];
      if (isFestival(each) || ordinary.inWeek + leap.inWeek === 0) {
        return withLeapLength({ ...month, festival: true, outsideWeek: true }, index, leap.length, rule);
      }
      return ordinary.placed.length + leap.placed.length > 0
        ? withPauses(month, index, ordinary, leap, rule)
        : withLeapLength(month, index, leap.length, rule);
    }),
  );
}
