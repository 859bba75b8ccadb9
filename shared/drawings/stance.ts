import { SIDES, type Missing, type Part, type Side } from '../body';
import { PLAIN_PHYSIQUE, type Physique } from '../physique';
import type { FigureState } from './figure';
import { memberOf, type Section } from './plate/anatomy';
import { rigOf, type Rig } from './plate/rig';
import { remembered } from './shape';

/** How a figure stands, and what it has left to stand with. */
export interface Stance {
  physique: Physique;
  slung: Side[];
  lost: readonly Part[];
  missing: Missing;
  rig: Rig;
}

type Standing = Pick<FigureState, 'physique' | 'wounds' | 'lost' | 'missing'> & { dead?: boolean };

export function stanceOf({ physique = PLAIN_PHYSIQUE, wounds, lost, missing = {}, dead }: Standing): Stance {
  const slung = SIDES.filter(
    (side) =>
      !dead &&
      !lost.includes(`${side}-arm`) &&
      wounds.some(({ location, broken, unusable }) => location === `${side}-arm` && (broken || unusable)),
  );
  return standing(physique, slung, lost, missing);
}

const standing = remembered((physique: Physique, slung: Side[], lost: readonly Part[], missing: Missing): Stance => ({
  physique,
  slung,
  lost,
  missing,
  rig: rigOf(physique, slung),
}));

/** Keeps what `draw` gives for each stance, since most steps of a replay leave most of the figure as it was. */
export function byStance<Arguments extends unknown[], Drawn>(draw: (stance: Stance, ...given: Arguments) => Drawn) {
  const kept = new WeakMap<Stance, (...given: Arguments) => Drawn>();
  return (stance: Stance, ...given: Arguments): Drawn => {
    const drawOn = kept.get(stance) ?? remembered((...rest: Arguments) => draw(stance, ...rest), 1000);
    kept.set(stance, drawOn);
    return drawOn(...given);
  };
}

const GOES_WITH = {
  trunk: [],
  arm: ['arm'],
  forearm: ['arm'],
  hand: ['arm', 'hand'],
  leg: ['leg'],
  foot: ['leg', 'foot'],
} as const;

export function isGone({ lost, missing }: Pick<Stance, 'lost' | 'missing'>, section: Section, side: Side): boolean {
  const [name, number] = section.split('-');
  if (GOES_WITH[memberOf(section)].some((part) => lost.includes(`${side}-${part}`))) return true;
  const counted = `${side}-${name === 'toe' ? 'toes' : 'fingers'}` as const;
  return Number(number) <= (missing[counted] ?? 0);
}
