import { placeOf, type Act, type ActOf, type Happening } from './journal';
import type { Life } from './life';

/** A character's time in one party, or in none, from their enrolment or a move until their next move. */
export interface Stay {
  party: string | null;
  /** The enrolment or move that began it. */
  joining: Happening;
  /** The stay before. Catching up between two parties is a stay of its own. */
  previous?: Stay;
  next?: Stay;
}

export const isJoining = (act: Act | undefined): act is ActOf<'moveCharacter' | 'addCharacter'> =>
  act?.type === 'moveCharacter' || act?.type === 'addCharacter';

/** A character's enrolment and moves, in order. */
export const joiningsOf = (life: Pick<Life, 'acts'>) => [...life.acts('addCharacter'), ...life.acts('moveCharacter')];

export function staysOf(life: Pick<Life, 'acts'> | undefined): Stay[] {
  const stays: Stay[] = [];
  for (const joining of life ? joiningsOf(life) : []) {
    const { act } = joining;
    if (!isJoining(act)) continue;
    const previous = stays.at(-1);
    const stay = { party: act.party, joining, previous };
    if (previous) previous.next = stay;
    stays.push(stay);
  }
  return stays;
}

export const isTransit = (stay: Stay | undefined) =>
  stay?.joining.act?.type === 'moveCharacter' && stay.joining.act.inTransit === true;

/** The stay that a move ended, passing over any catching up. */
export const stayLeft = ({ previous }: Stay) => (isTransit(previous) ? previous?.previous : previous);

/**
 * Where an act comes in the order of play: its entry's number, and a fraction for its step.
 * One that was back-dated comes after all else in the entry at which it reads.
 */
export const rankOf = (happening: Happening) =>
  placeOf(happening) + 1 - (happening.place === undefined ? 1 / (1 + (happening.step ?? 1)) : 1e-6);

/** The stay in which a character was just before a rank. */
export const stayBefore = (stays: readonly Stay[], rank: number) =>
  stays.findLast(({ joining }) => rankOf(joining) < rank);
