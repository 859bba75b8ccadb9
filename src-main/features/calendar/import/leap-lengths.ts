import { CALENDAR_LIMITS, type LeapDay, type LeapRule, type Month } from '@shared/calendar/definition';
import { invalid } from '@shared/errors';

export interface MonthAndLeapDays {
  month: Month;
  leapDays: LeapDay[];
}

export const badLeapRule = (rule: string, why = 'is not one that Scarbook knows') =>
  invalid(`Its leap rule, “${rule.slice(0, CALENDAR_LIMITS.nameLength)}”, ${why}.`);

export const otherYears = (rule: LeapRule): LeapRule => [
  ...rule.map((term) => ({ ...term, skip: !term.skip })),
  { every: 1 },
];

/** A month that has another length in leap years. A length of 0 means that it is absent. */
export function withLeapLength(
  month: Month,
  index: number,
  leapLength: number,
  rule: LeapRule | undefined,
): MonthAndLeapDays {
  if (!rule || leapLength === month.days) return { month, leapDays: [] };
  if (month.days === 0) return { month: { ...month, days: leapLength, only: rule }, leapDays: [] };
  if (leapLength === 0) return { month: { ...month, only: otherYears(rule) }, leapDays: [] };
  return { month, leapDays: [{ name: 'Leap day', month: index, rule, days: leapLength - month.days }] };
}

export const joinMonths = (all: MonthAndLeapDays[]) => ({
  months: all.map(({ month }) => month),
  leapDays: all.flatMap(({ leapDays }) => leapDays),
});
