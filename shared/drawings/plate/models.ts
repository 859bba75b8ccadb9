import type { Physique } from '../../physique';
import { BELLY, CHEST, COLLAR, LIMB_CREASES, PAUNCH, RIBS, SLACK, type Crease, type Member } from './anatomy';
import { along, points, type Point } from './curves';
import { loincloth, tunic, type Cloth } from './drapery';
import { pose, ramp } from './pose';

/** The one anatomy, reshaped and with its muscles more or less marked. Each model is engraved once. */
export interface Model {
  /** Moves a point of the plain figure sideways to its place on this one. */
  reshape: (point: Point) => Point;
  creases: readonly Crease[];
  /** Only a trunk has these. */
  drapery?: () => Cloth[];
  /** The lines that age adds. */
  slack?: readonly Crease[];
}

const HEIGHTS = [110, 160, 210, 250, 295, 340, 400, 470];
/** Width against the plain figure's at each of those heights: neck, shoulders, chest, ribs, waist, belly, hips, thighs. */
const WIDTHS = {
  man: [1, 1, 1, 1, 1, 1, 1, 1],
  heavyMan: [1.2, 1.1, 1.13, 1.18, 1.46, 1.37, 1.18, 1.13],
  woman: [0.8, 0.83, 0.84, 0.84, 0.81, 0.98, 1.05, 1.01],
  heavyWoman: [0.96, 0.95, 1.03, 1.06, 1.17, 1.27, 1.26, 1.18],
};

function widthAt(widths: number[], y: number) {
  return widths.reduce(
    (width, next, index) =>
      width +
      (next - (widths[index - 1] ?? next)) * ramp(y, (HEIGHTS[index - 1] ?? 0) - 12, (HEIGHTS[index] ?? 0) + 12),
    widths[0] ?? 1,
  );
}

/** Lines too faint to be worth cutting are left to the shading. */
const softened = (creases: readonly Crease[], tone: number) =>
  creases.map((crease) => ({
    ...crease,
    ink: crease.ink * tone > 0.36 ? crease.ink * tone : 0,
    depth: crease.depth * tone,
  }));
const isOnHandOrToe = ({ curve }: Crease) => curve.every(([x, y]) => (x > 110 && y > 380) || y > 765);
const SOFT_LIMBS = [
  ...softened(
    LIMB_CREASES.filter((crease) => !isOnHandOrToe(crease)),
    0.52,
  ),
  ...LIMB_CREASES.filter(isOnHandOrToe),
];

type Form = Pick<Physique, 'sex' | 'build' | 'kin' | 'age'>;

const trunk = (widths: number[], creases: Crease[], drapery: () => Cloth[], slack?: Crease[]): Model => ({
  reshape: ([x, y]) => {
    const [axis] = pose([0, y], 'left');
    return [axis + (x - axis) * widthAt(widths, y), y];
  },
  creases,
  drapery,
  slack,
});

const SOFT = [...softened(COLLAR, 0.6), ...softened(CHEST, 0.45), ...SOFT_LIMBS];
const SHOULDERS = CHEST.filter(({ curve }) => curve.every(([x, y]) => x > 40 || y < 215 || x === 0));
const TRUNKS = {
  muscular: trunk(WIDTHS.man, [...COLLAR, ...CHEST, ...BELLY, ...LIMB_CREASES], loincloth),
  lean: trunk(
    WIDTHS.man,
    [...COLLAR, ...softened(CHEST, 0.7), ...softened(BELLY, 0.45), ...RIBS, ...LIMB_CREASES],
    loincloth,
    SLACK,
  ),
  heavy: trunk(
    WIDTHS.heavyMan,
    [...softened(COLLAR, 0.6), ...softened(SHOULDERS, 0.7), ...PAUNCH, ...SOFT_LIMBS],
    loincloth,
    SLACK.slice(0, 3),
  ),
  woman: trunk(WIDTHS.woman, SOFT, () => tunic(4.6)),
  heavyWoman: trunk(WIDTHS.heavyWoman, SOFT, () => tunic(4.6)),
  halfling: trunk(WIDTHS.man, SOFT, () => tunic(0.8)),
  heavyHalfling: trunk(WIDTHS.heavyMan, SOFT, () => tunic(0.8)),
};

/** The slight have the trunk of the average, which is narrowed when the body is put together. */
function trunkModel({ sex, build, kin, age }: Form): ModelName {
  const isHeavy = build === 'heavy';
  if (sex === 'woman') return isHeavy ? 'heavyWoman' : 'woman';
  if (kin === 'halfling') return isHeavy ? 'heavyHalfling' : 'halfling';
  if (isHeavy) return 'heavy';
  return build === 'slight' || age === 'old' ? 'lean' : 'muscular';
}

const LEG_AXIS = points('39 470, 36 560, 38 650, 36 740');
const SINEWY: Model = { reshape: (point) => point, creases: [...CHEST, ...LIMB_CREASES] };
const SMOOTH: Model = {
  // A fleshy leg narrows more towards the ankle.
  reshape: ([x, y]) => {
    const [axis] = pose([along(LEG_AXIS, ramp(y, 470, 740))[0], y], x < pose([0, y], 'left')[0] ? 'right' : 'left');
    return [x - (x - axis) * 0.12 * ramp(y, 480, 640), y];
  },
  creases: SOFT,
};

const limbModel = ({ sex, build, kin }: Form): ModelName =>
  sex === 'woman' || kin === 'halfling' || build === 'heavy' ? 'smooth' : 'sinewy';

export const MODELS = { sinewy: SINEWY, smooth: SMOOTH, ...TRUNKS };
export type ModelName = keyof typeof MODELS;

export const modelOf = (member: Member, form: Form) => (member === 'trunk' ? trunkModel(form) : limbModel(form));
