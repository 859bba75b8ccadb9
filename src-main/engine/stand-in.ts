import type { Character } from '../model/character';
import { isBleeding } from '../model/health';
import type { Act } from '../model/journal';
import type { Snapshot } from '../model/snapshot';
import { highestSum, lowestSum } from '../rules/dice-text';
import type { DiceSource } from './dice';
import { recordHappening } from './due';
import { perform } from './perform';
import { Subject, type World } from './subject';
import { staunch } from './wounds';

// Previews, forecasts and odds are played by the real engine on a copy of the character.
// Their dice know nothing of the campaign's seed, so nothing shown beforehand gives a roll away.

export type CalendarAndRules = Pick<World, 'calendar' | 'rules'>;

export const LOWEST_DICE: DiceSource = { roll: (_character, _key, { dice }) => ({ sum: lowestSum(dice) }) };
export const HIGHEST_DICE: DiceSource = { roll: (_character, _key, { dice }) => ({ sum: highestSum(dice) }) };
export const MIDDLING_DICE: DiceSource = {
  roll: (_character, _key, { dice }) => ({
    sum: dice.digits ? 36 : Math.floor((lowestSum(dice) + highestSum(dice)) / 2),
  }),
};

/** A copy of a character to try things on. */
export function standIn(campaign: CalendarAndRules, { character, now }: Snapshot, dice = MIDDLING_DICE): Subject {
  const world = { calendar: campaign.calendar, entry: 0, rules: (id: number) => campaign.rules(id) };
  const subject = new Subject(character.id, undefined, world, dice, character);
  subject.now = now;
  return subject;
}

/** A stand-in after one act. It throws the refusal that the real act would meet. */
export function standInAfter(campaign: CalendarAndRules, snapshot: Snapshot, act: Act, dice?: DiceSource): Subject {
  const subject = standIn(campaign, snapshot, dice);
  perform(subject, act, {});
  return subject;
}

/** A stand-in whose bleeding has been stopped at once, with no save. */
export function bandagedStandIn(campaign: CalendarAndRules, snapshot: Snapshot, dice?: DiceSource): Subject {
  const subject = standIn(campaign, snapshot, dice);
  for (const wound of snapshot.character.wounds.filter(isBleeding))
    recordHappening(subject, {}, () => staunch(subject, wound));
  return subject;
}

/** The snapshot as it would be with some things different. */
export const altered = ({ character, now }: Snapshot, changes: Partial<Character>): Snapshot => ({
  character: { ...character, ...changes },
  now,
});
