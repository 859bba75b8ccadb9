import type { Instant } from '@shared/time';
import type { Care } from '../model/character';
import type { EventOf } from '../model/events';
import type { Ruleset } from '../rules/schema';
import { heal, type Scene, type Sentence } from './scene';
import type { Snapshot } from '../model/snapshot';

// What care does, with the number that the rules give it.

/** "Each day counts as …" */
export const careDays = ({ general }: Ruleset, careFactor = general.careFactor) =>
  ['one', 'two'][careFactor - 1] ?? String(careFactor);

/** "… heals twice as fast" */
export const careSpeed = ({ general }: Ruleset, careFactor = general.careFactor) =>
  ['no faster', 'twice as fast'][careFactor - 1] ?? `${careFactor} times as fast`;

/** "… heals in half the time" */
export const careTime = (rules: Ruleset) => (rules.general.careFactor === 2 ? 'in half the time' : careSpeed(rules));

/** In gp, by the day or part of one. */
const careCost = ({ since, dailyCost = 0 }: Care, now: Instant, day: number) =>
  Math.ceil((now - since) / day) * dailyCost;

/** Unnamed, it is whom the form suggests. */
export const carerOf = ({ name }: Pick<Care, 'name'>) => name ?? 'a witch';

export const careText = (care: Care) => `in the care of ${carerOf(care)}`;

export function careSet(
  { before, after, happening, calendar, rules }: Scene,
  { pace, dailyCost }: EventOf<'careSet'>,
): Sentence {
  const spent = before.care ? careCost(before.care, happening.at, calendar.units.day) : 0;
  const gp = (amount: number) => `${amount.toLocaleString('en')} gp`;
  if (!after.care) return { text: `${after.name} is no longer in care${spent ? `, which cost ${gp(spent)}` : ''}.` };
  const paid = spent ? ` The care until now cost ${gp(spent)}.` : '';
  const price = dailyCost ? ` at ${gp(dailyCost)} a day` : '';
  return heal(`${after.name} is ${careText(after.care)}${price}, and heals ${careSpeed(rules, pace)}.${paid}`);
}

export function careSoFar(
  { calendar }: Pick<Scene, 'calendar'>,
  { character: { care }, now }: Snapshot,
): string | null {
  if (!care) return null;
  const cost = careCost(care, now, calendar.units.day);
  const price = cost > 0 ? `, ${cost.toLocaleString('en')} gp so far` : '';
  return careText(care) + price;
}
