import { MOON_PHASES } from '@shared/calendar/sky';
import { instant } from '@shared/time';
import type { FileMoon } from './calendaria-file';
import type { Translation } from './translation';

/** Where one of the moon's phases starts and ends, as parts of the cycle. */
function spanOf({ phases }: FileMoon, index: number) {
  const count = phases.length || MOON_PHASES.length;
  const place = index >= 0 && index < count ? index : 0;
  const { start = place / count, end = (place + 1) / count } = phases[place] ?? {};
  return { start, end: end > start ? end : end + 1 };
}

/** A day on which the moon's age is known, as it stands today. */
function referenceOf(into: Translation, moon: FileMoon): { day: number; age: number } {
  const { anchorPhases, cycleLength, cycleDayAdjust, referenceDate, referencePhase } = moon;
  const today = into.calendar.dayNumber(into.today ?? instant(0));
  const inYear = (thisYear: number) =>
    anchorPhases.map(({ year = thisYear, month, dayOfMonth, phaseIndex, resetCycle }) => ({
      day: into.dayNumberOf({ year, month, position: dayOfMonth + 1 }),
      age: spanOf(moon, phaseIndex).start * cycleLength,
      resetCycle,
    }));
  const anchors = [...inYear(into.thisYear), ...inYear(into.thisYear - 1)];
  const [lastReset] = anchors.filter(({ resetCycle, day }) => resetCycle && day <= today).sort((a, b) => b.day - a.day);
  return (
    lastReset ??
    anchors.find(({ resetCycle }) => !resetCycle) ?? {
      day: into.dayNumberOf(referenceDate),
      age: spanOf(moon, referencePhase).start * cycleLength + cycleDayAdjust,
    }
  );
}

export function addMoon(into: Translation, moon: FileMoon): void {
  const { name, cycleLength: cycle, phases } = moon;
  if (moon.hidden) return into.skip('Hidden moons', name);
  if (moon.phaseMode === 'randomized') return into.skip('Moons with random phases', name);
  if (moon.anchorPhases.length > 0) into.skip('Moons with phases set on certain days run on evenly from today', name);

  const { day, age } = referenceOf(into, moon);
  // Calendaria reads the phase at the middle of the cycle's whole days, and counts from the start of the new moon's
  // span. Scarbook counts from the middle of that span.
  const shown = Number.isInteger(cycle) ? Math.floor(age) + 0.5 : age;
  const { start, end } = spanOf(
    moon,
    phases.findIndex(({ icon }) => icon.includes('newmoon')),
  );
  into.addMoon(name, cycle, day - shown + (cycle * (start + end)) / 2, phases);
}
