import {
  COUNTED_PARTS,
  isLimb,
  PARTS,
  placeName,
  regionOf,
  SIDES,
  type BodyLocation,
  type CountedPart,
  type Part,
} from '@shared/body';
import type { Character } from '../model/character';
import type { EffectOf } from '../rules/effects';
import { countLeft, isGone, twinOf } from './maiming';

// Where a blow lands, and which part it takes.

/** Rolls a die with a face for each choice, and gives the index. `offered` says that the GM may choose instead. */
export type Pick = (name: string, choices: readonly string[], offered?: boolean) => number;

const rolledSide = (pick: Pick, offered?: boolean) => SIDES[pick('side', SIDES, offered)] ?? 'right';

/** `choice` is the GM's, taken wherever the table could land there. */
export function locate(
  state: Character,
  { roll, places, ifLost, chosen }: EffectOf<'locate'>,
  choice: BodyLocation | undefined,
  pick: Pick,
): BodyLocation {
  if (choice && !isGone(state, choice) && places.some((place) => place === choice || place === regionOf(choice)))
    return choice;
  const first = roll
    ? pick(
        roll,
        places.map((place) => placeName(place as BodyLocation)),
        chosen,
      )
    : 0;
  const candidates =
    ifLost === 'next' ? [...places.slice(first), ...places.slice(0, first)] : places.slice(first, first + 1);
  for (const place of candidates) {
    const location: BodyLocation =
      place === 'leg' || place === 'arm' || place === 'hand' ? `${rolledSide(pick, chosen)}-${place}` : place;
    if (!isGone(state, location)) return location;
  }
  return 'body';
}

const isPart = (name: string): name is Part | CountedPart => [...PARTS, ...COUNTED_PARTS].some((part) => part === name);

/** The part that an effect means. If a rolled side has none left, it is the other. */
export function partTaken(
  state: Character,
  { part, both }: EffectOf<'losePart'>,
  location: BodyLocation | undefined,
  pick: Pick,
): Part | CountedPart {
  if (isPart(part)) return part;
  const limb = location && isLimb(location) ? location : undefined;
  if (part === 'limb' && limb) return limb;
  const region = () => (limb ? regionOf(limb) : pick('limb', ['arm', 'leg']) === 0 ? 'arm' : 'leg');
  const name = part === 'limb' ? region() : part === 'digits' ? (region() === 'leg' ? 'toes' : 'fingers') : part;
  const side = limb?.split('-')[0] ?? (both ? 'right' : rolledSide(pick));
  const sided = `${side}-${name}` as Part | CountedPart;
  return limb === undefined && countLeft(state, sided) === 0 ? twinOf(sided) : sided;
}
