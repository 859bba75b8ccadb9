import type { Instant } from '../time';
import { mod } from '../arithmetic';
import type { Calendar } from './calendar';
import type { DayOfYear } from './definition';
import { nearestDay } from './year-shape';
import type { Year } from './years';

export const MOON_PHASES = [
  'new',
  'waxing crescent',
  'first quarter',
  'waxing gibbous',
  'full',
  'waning gibbous',
  'last quarter',
  'waning crescent',
] as const;

export interface MoonPhase {
  name: string;
  /** How far through its cycle: 0 is new and 0.5 is full. */
  fraction: number;
  phase: (typeof MOON_PHASES)[number];
  /** This is the one day of the cycle nearest to new, or to full. */
  peak: boolean;
}

export function moonsAt(calendar: Calendar, at: Instant): MoonPhase[] {
  const day = calendar.dayNumber(at);
  return calendar.definition.moons.map(({ name, cycle, offset }) => {
    const fraction = mod(day - offset, cycle) / cycle;
    const phase = MOON_PHASES[Math.round(fraction * MOON_PHASES.length)] ?? 'new';
    return { name, fraction, phase, peak: mod(day - offset + 0.5, cycle / 2) < 1 };
  });
}

const firstDayOf = ({ firstDay, shape }: Year, { month, day }: DayOfYear) =>
  firstDay + (nearestDay(shape, month, day)?.place ?? 0);

const seasonsOf = ({ definition }: Calendar, year: Year) =>
  definition.seasons
    .map((season) => ({ name: season.name, firstDay: firstDayOf(year, season) }))
    .sort((a, b) => a.firstDay - b.firstDay);

const erasOf = ({ definition, years }: Calendar) =>
  definition.eras
    .map((era) => ({
      ...era,
      firstDay: era.start ? firstDayOf(years.numbered(era.start.year), era.start) : Number.MIN_SAFE_INTEGER,
    }))
    .sort((a, b) => a.firstDay - b.firstDay);

export function seasonAt(calendar: Calendar, at: Instant): string | undefined {
  const seasons = seasonsOf(calendar, calendar.locate(at).year);
  const season = seasons.findLast(({ firstDay }) => firstDay <= calendar.dayNumber(at)) ?? seasons.at(-1);
  return season?.name;
}

/** The era, and the year as counted from the last era that restarted the count. */
export function eraAt(calendar: Calendar, at: Instant): { name: string; year: number } | undefined {
  const begun = erasOf(calendar).filter(({ firstDay }) => firstDay <= calendar.dayNumber(at));
  const era = begun.at(-1);
  if (!era) return undefined;
  const { year } = calendar.dateOf(at);
  const from = begun.findLast(({ restartsCount, start }) => restartsCount && start)?.start?.year ?? 1;
  const missingZero = !calendar.definition.yearZero && from < 0 && year > 0 ? 1 : 0;
  return { name: era.name, year: year - from + 1 - missingZero };
}

/** The seasons and eras that begin in the year of `at`. */
export function beginningsIn(calendar: Calendar, at: Instant): { at: Instant; name: string }[] {
  const { year } = calendar.locate(at);
  return [...seasonsOf(calendar, year), ...erasOf(calendar)].flatMap(({ name, firstDay }) => {
    const day = year.shape.days[firstDay - year.firstDay];
    return day ? { at: calendar.startOf(year, day), name } : [];
  });
}
