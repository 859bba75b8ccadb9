import type { Instant } from '../time';
import { mod } from './arithmetic';
import type { Calendar } from './calendar';
import { nearestDay } from './year-shape';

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

export function seasonAt(calendar: Calendar, at: Instant): { name: string; begins: boolean } | undefined {
  const { year, day: today } = calendar.locate(at);
  const starts = calendar.definition.seasons
    .map(({ name, month, day }) => ({ name, place: nearestDay(year.shape, month, day)?.place ?? 0 }))
    .sort((a, b) => a.place - b.place);
  const season = starts.findLast(({ place }) => place <= today.place) ?? starts.at(-1);
  return season && { name: season.name, begins: season.place === today.place };
}

/** The era, and the year as counted from the last era that restarted the count. */
export function eraAt(calendar: Calendar, at: Instant): { name: string; year: number; begins: boolean } | undefined {
  const today = calendar.dayNumber(at);
  const begun = calendar.definition.eras
    .map((era) => {
      if (!era.start) return { ...era, firstDay: Number.MIN_SAFE_INTEGER };
      const { firstDay, shape } = calendar.years.numbered(era.start.year);
      return { ...era, firstDay: firstDay + (nearestDay(shape, era.start.month, era.start.day)?.place ?? 0) };
    })
    .filter(({ firstDay }) => firstDay <= today)
    .sort((a, b) => a.firstDay - b.firstDay);
  const era = begun.at(-1);
  if (!era) return undefined;
  const { year } = calendar.dateOf(at);
  const from = begun.findLast(({ restartsCount, start }) => restartsCount && start)?.start?.year ?? 1;
  const missingZero = !calendar.definition.yearZero && from < 0 && year > 0 ? 1 : 0;
  return { name: era.name, year: year - from + 1 - missingZero, begins: era.firstDay === today };
}
