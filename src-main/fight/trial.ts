import type { Audience } from '@shared/protocol/request';
import { earlier, type Instant } from '@shared/time';
import { knownTo } from '../campaign/audience';
import type { Campaign } from '../campaign/campaign';
import type { Act } from '../campaign/journal';
import { findCharacter } from '../campaign/lookup';
import type { DiceSource } from '../play/dice';
import { perform } from '../play/perform';
import { Subject } from '../play/subject';
import type { Sighting } from '../views/status';

// Trying an act without the campaign's own dice, so that nothing shown beforehand gives a roll away.

export const LOWEST: DiceSource = { roll: (_character, _key, { dice }) => ({ sum: dice.count }) };
export const HIGHEST: DiceSource = { roll: (_character, _key, { dice }) => ({ sum: dice.count * dice.sides }) };

/** One character as an audience knows them, now or at an earlier moment. */
export function sight(campaign: Campaign, audience: Audience, named: string | number, at?: Instant): Sighting {
  const present = findCharacter(campaign.characters, named);
  const clock = campaign.clockOf(present);
  const then = at !== undefined && at < present.at ? campaign.lives.get(present.id)?.stateAt({ at }) : undefined;
  return { character: knownTo(audience, then ?? present), now: earlier(clock, at ?? clock) };
}

export function standIn(campaign: Campaign, { character, now }: Sighting, dice: DiceSource = LOWEST): Subject {
  const world = { calendar: campaign.calendar, entry: 0, rules: (id: number) => campaign.rules(id) };
  const subject = new Subject(character.id, undefined, world, dice);
  subject.state = { ...character };
  subject.now = now;
  return subject;
}

/** A stand-in after one act. It throws the refusal that the real act would meet. */
export function tryOut(campaign: Campaign, sighting: Sighting, act: Act, dice: DiceSource): Subject {
  const subject = standIn(campaign, sighting, dice);
  perform(subject, act, {});
  return subject;
}
