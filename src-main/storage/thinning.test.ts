import { addHours, differenceInDays, differenceInHours } from 'date-fns';
import { expect, it } from 'vitest';
import { surplus } from './thinning';

it('keeps two years of hourly backups as a few dozen, dense lately and reaching all the way back', () => {
  const first = new Date(2020, 0, 1);
  let now = first;
  let kept: { taken: Date }[] = [];
  for (let hour = 0; hour < 2 * 365 * 24; hour += hour < 700 * 24 ? 12 : 1) {
    now = addHours(first, hour);
    kept.unshift({ taken: now });
    const gone = surplus(kept, now);
    kept = kept.filter((backup) => !gone.includes(backup));
  }
  const ages = kept.map(({ taken }) => differenceInDays(now, taken));
  const gaps = kept.slice(1).map(({ taken }, i) => differenceInHours(kept[i]!.taken, taken) / 24);
  expect(kept.length).toBeLessThan(80);
  expect(ages.filter((age) => age < 1).length).toBeGreaterThanOrEqual(23);
  expect(Math.max(...gaps.filter((_, i) => ages[i + 1]! < 14))).toBeLessThanOrEqual(1.1);
  expect(Math.max(...gaps)).toBeLessThan(40);
  expect(ages.at(-1)).toBeGreaterThan(690);
});

it('always keeps the latest three', () => {
  const now = new Date(2024, 5, 1, 20, 30);
  const backups = [4, 3, 2, 1, 0].map((minute) => ({ taken: new Date(2024, 5, 1, 20, minute) }));
  expect(surplus(backups, now)).toEqual(backups.slice(3));
});
