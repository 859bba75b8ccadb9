import { differenceInDays, startOfDay, startOfHour, startOfMonth, startOfWeek } from 'date-fns';

const LATEST_KEPT = 3;

/** Up to that age in days, one backup is kept for each such period. */
const PERIODS = [
  { days: 1, start: startOfHour },
  { days: 14, start: startOfDay },
  { days: 90, start: startOfWeek },
  { days: Infinity, start: startOfMonth },
];

/** Those that may go, of backups listed newest first. */
export function surplus<Backup extends { taken: Date }>(backups: Backup[], now: Date): Backup[] {
  const filled = new Set<string>();
  return backups.filter(({ taken }, index) => {
    const age = differenceInDays(now, taken);
    const tier = PERIODS.findIndex(({ days }) => age < days);
    const period = `${tier} ${PERIODS[tier]?.start(taken).getTime()}`;
    const spare = filled.has(period) && index >= LATEST_KEPT;
    filled.add(period);
    return spare;
  });
}
