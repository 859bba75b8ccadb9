import type { Character } from '../campaign/character';
import { isBleeding } from '../campaign/condition';
import type { DiceSource } from '../play/dice';
import { happen } from '../play/due';
import { Subject, type World } from '../play/subject';
import { staunch } from '../play/wounds';
import type { Sighting } from '../views/status';

// Futures are played by the real engine on copies, with dice that know nothing of the campaign's seed.

export type Setting = Omit<World, 'entry'>;

export const MIDDLING_DICE: DiceSource = {
  roll: (_character, _key, { dice: { count, sides } }) => ({ sum: Math.floor((count * (sides + 1)) / 2) }),
};

/** A copy of a character to try things on. */
export function imagine(setting: Setting, { character, now }: Sighting, dice = MIDDLING_DICE): Subject {
  const world = { calendar: setting.calendar, entry: 0, rules: (id: number) => setting.rules(id) };
  const subject = new Subject(character.id, undefined, world, dice);
  subject.state = { ...character };
  subject.now = now;
  return subject;
}

/** The same, taking it that someone stops the bleeding at once. */
export function imagineBandaged(setting: Setting, sighting: Sighting, dice?: DiceSource): Subject {
  const subject = imagine(setting, sighting, dice);
  for (const wound of sighting.character.wounds.filter(isBleeding)) happen(subject, {}, () => staunch(subject, wound));
  return subject;
}

export const altered = ({ character, now }: Sighting, changes: Partial<Character>): Sighting => ({
  character: { ...character, ...changes },
  now,
});
