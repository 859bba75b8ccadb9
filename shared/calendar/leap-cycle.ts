import { lcm, mod } from '../arithmetic';
import { CALENDAR_LIMITS, type CalendarDefinition, type LeapRule } from './definition';

export function isLeapYear(rule: LeapRule | undefined, year: number): boolean {
  if (!rule) return true;
  const match = rule.find(({ every, offset = 0 }) => mod(year - offset, every) === 0);
  return match !== undefined && !match.skip;
}

/** Days that some years have: those in which all of `rules` hold. With no rules, every year has them. */
export interface Stretch {
  rules: LeapRule[];
  days: number;
  daysInWeek: number;
}

/** The year's days, gathered by the rules they depend on. */
export function stretchesOf({ months, leapDays }: CalendarDefinition): Stretch[] {
  const stretches = new Map<string, Stretch>();
  const add = (conditions: (LeapRule | undefined)[], days: number, outsideWeek: boolean | undefined) => {
    const rules = conditions.filter((rule) => rule !== undefined);
    const key = JSON.stringify(rules);
    const stretch = stretches.get(key) ?? { rules, days: 0, daysInWeek: 0 };
    stretch.days += days;
    if (!outsideWeek) stretch.daysInWeek += days;
    stretches.set(key, stretch);
  };
  for (const month of months) add([month.only], month.days, month.outsideWeek);
  for (const { month, rule, days = 1, outsideWeek } of leapDays) {
    add([months[month]?.only, rule], days, months[month]?.outsideWeek || (days > 0 && outsideWeek));
  }
  return [...stretches.values()];
}

/** Years before the rules repeat together. It stops counting once past the limit. */
export const periodOf = (rules: LeapRule[]) =>
  rules.flat().reduce((period, { every }) => (period > CALENDAR_LIMITS.leapCycle ? period : lcm(period, every)), 1);

/** One turn of a stretch's rules, counted once, so that any number of years can be counted by a division. */
export class LeapCycle {
  readonly period: number;
  readonly perPeriod: number;
  /** How many years of the turn, before each one, have the stretch. */
  readonly before: Int32Array;
  readonly days: number;
  readonly daysInWeek: number;

  constructor({ rules, days, daysInWeek }: Stretch) {
    this.days = days;
    this.daysInWeek = daysInWeek;
    this.period = periodOf(rules);
    this.before = new Int32Array(this.period + 1);
    let count = 0;
    for (let year = 0; year < this.period; year++) {
      if (rules.every((rule) => isLeapYear(rule, year))) count++;
      this.before[year + 1] = count;
    }
    this.perPeriod = count;
  }
}
