import { ABILITIES, PENALTIES, type Ability, type Penalties } from '@shared/body';
import { RULES_WEEK_DAYS, type Instant, type TimeUnits } from '@shared/time';
import type { Ruleset } from '../rules/schema';
import { stageOf } from './affliction';
import type { Character } from './character';
import { asOf } from './health';

// What a character's hurts come to in numbers.

/** All but an infection's weekly loss, which alters no roll. */
export function rollPenaltiesOf(character: Character): Penalties {
  const penalties: Penalties = { movement: 0, initiative: 0, attack: 0, allRolls: 0, strength: 0, constitution: 0 };
  const add = (more: Partial<Penalties> | undefined) => {
    if (more) for (const name of PENALTIES) penalties[name] += more[name] ?? 0;
  };
  const counted = new Set<string>();
  const slowing = new Map<number, number>();
  let inchesPerInitiative = Infinity;
  for (const { lasting } of character.wounds)
    for (const { penalties: more, stacks, slows } of lasting) {
      const once = stacks === false && JSON.stringify(more);
      if (!once || !counted.has(once)) add(more);
      if (once) counted.add(once);
      if (!slows) continue;
      slowing.set(slows.wounds, (slowing.get(slows.wounds) ?? 0) + 1);
      inchesPerInitiative = slows.inchesPerInitiative;
    }
  let inches = 0;
  for (const [perInch, count] of slowing) inches += Math.floor(count / perInch);
  penalties.movement -= inches;
  penalties.initiative -= Math.floor(inches / inchesPerInitiative);

  for (const condition of character.conditions) add(condition.penalties);
  for (const affliction of character.afflictions) add(stageOf(affliction).penalties);
  for (const { leaves, scarred } of character.wounds) if (!scarred) add(leaves?.penalties);
  for (const scar of character.scars) add(scar.penalties);
  return penalties;
}

export function penaltiesOf(character: Character, now: Instant, units: TimeUnits): Penalties {
  const penalties = rollPenaltiesOf(character);
  if (character.illSince !== null) {
    const weeks = Math.floor((asOf(character, now) - character.illSince) / (RULES_WEEK_DAYS * units.day));
    const loss = weeks * Math.max(...character.afflictions.map((one) => stageOf(one).weeklyLoss ?? 0));
    penalties.strength -= loss;
    penalties.constitution -= loss;
  }
  return penalties;
}

export const baseScoreOf = ({ sheet }: Character, ability: Ability, { general }: Ruleset) =>
  sheet[ability] ?? general.unstatedScore;

/** The six abilities as they stand with every loss and gain, and with these penalties. None goes below 0. */
export function abilitiesOf(character: Character, rules: Ruleset, penalties: Penalties): Record<Ability, number> {
  const scores = {} as Record<Ability, number>;
  for (const ability of ABILITIES) {
    let total = baseScoreOf(character, ability, rules);
    for (const { score, amount } of character.adjustments) if (score === ability) total += amount;
    const penalty = ability === 'str' ? penalties.strength : ability === 'con' ? penalties.constitution : 0;
    scores[ability] = Math.max(0, total + penalty);
  }
  return scores;
}
