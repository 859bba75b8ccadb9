import type { Side } from '../../body';
import type { Kin, Physique } from '../../physique';
import { INK } from '../colours';
import type { Detail } from '../figure';
import { group, path, pen } from '../shape';
import { creaseAt, type Crease } from './anatomy';
import { dot, engrave, points, sample, spline, stroke, type Point } from './curves';
import { hatch, type Hatch } from './hatching';
import { inked, onBothSides } from './plate';
import { mirrored, pose, posed } from './pose';
import { Relief } from './relief';

/** A square round the head, with room for any hair and most of a beard. */
export const HEAD_VIEW = '121 -6 160 160';

const BROW = '0 17, 15 19.8, 27 29.5, 32.8 46, 33.5 62';
export const JAW_SHAPES = ['fine', 'square', 'round', 'full'] as const;
type Jaw = (typeof JAW_SHAPES)[number];
const JAWS = {
  fine: points(`${BROW}, 32.3 77, 28.5 91, 21.5 103, 12.5 112, 6 115.5, 0 116.3`),
  square: points(`${BROW}, 32.6 77, 30.8 92, 26.5 103.5, 16.5 113, 9 117.3, 0 118`),
  round: points(`${BROW}, 33.4 77, 31.5 91, 25.5 103, 16 112, 7.5 116, 0 117`),
  full: points(`${BROW}, 33.8 77, 33.4 92, 29 105, 19.5 114.5, 9 119, 0 120`),
};
const HOLLOWS = [
  creaseAt('5 63, 10 62.5, 18 61.5, 27 65', 0, 1.7, 4),
  creaseAt('5.5 64, 4.2 71, 4.8 79, 6.8 83', 0, 1.3, 3.5),
  creaseAt('5.5 86.8, 3.4 86.6, 1.6 88.3, -1 88.7', 0, 0.8, 2),
  creaseAt('-3 103, 0 103.2, 4 102.6, 8 100.3', 0, 0.7, 2.5),
  creaseAt('29 80, 24 89, 20 100', 0, 0.4, 5),
];
const SHADING: Hatch[] = [{ angle: -52, spacing: 1.5, from: 0.43, weight: 0.95, bend: 0.12 }];

const FEATURES = {
  man: [
    creaseAt('-2 97.7, 0 98.2, 3 97.5, 7 98, 12.4 97.8', 1.2),
    creaseAt('0 95.8, 2.6 95, 6.5 96, 10.5 97.4', 0.35),
    creaseAt('-3 103, 0 103.2, 4 102.8, 7.5 101.4', 0.8),
    creaseAt('-2 108.5, 2 108, 6 109', 0.35),
  ],
  woman: [
    creaseAt('-2 97.4, 0 98, 3 97.2, 7 97.5, 11 96.6', 1.2),
    creaseAt('0 94.8, 2.6 93.6, 6 94.8, 10 96.8', 0.6),
    creaseAt('-3 102.4, 0 102.8, 4 102, 8.4 99', 0.75),
    creaseAt('19 66, 23 67.8, 27 67', 1.1),
  ],
};
const BROWS = {
  level: creaseAt('4.5 62.6, 10 60.4, 18 59.2, 24 60, 28 62.6', 2.5),
  arched: creaseAt('6 61, 11 58.4, 18 57, 24 58.4, 27.5 61.5', 1.35),
  bushy: creaseAt('4 61.6, 9 60, 17 58.8, 24 59.4, 30 63', 3.6),
  slanting: creaseAt('6 60.8, 11 59.2, 18 57.6, 24 56.6, 29 57.4', 1.5),
};
const LIDS = [creaseAt('8 66, 12 63.6, 18 63, 24 66', 0.45), creaseAt('5.5 66, 4.4 72, 4.8 78, 6.4 82', 0.3)];
const WRINKLES = [
  creaseAt('-3 47, 6 46.2, 14 46.4, 22 49', 0.6),
  creaseAt('-3 52.4, 6 51.8, 14 51.6, 23 54', 0.6),
  creaseAt('2.4 56, 2.2 60, 3 64', 0.6),
  creaseAt('8 73, 14 76.4, 21 75.6, 25 72.6', 0.65),
  creaseAt('26 69.5, 28.5 70.5, 31 73', 0.55),
  creaseAt('26 68, 28.5 67.4, 31 67.4', 0.55),
  creaseAt('8.6 83, 13.6 89, 16.4 97, 16 104', 0.9),
  creaseAt('27 81, 23.5 90, 22.5 101', 0.55),
];
const CHEEKS = [creaseAt('9.5 85, 13.5 90, 15 96', 0.45), creaseAt('-3 113.6, 6 113, 15 108.5', 0.55)];
const NOSE = [
  creaseAt('5.6 81, 7.8 84.5, 7 87.3, 4.8 87.8', 0.8),
  creaseAt('5.5 86.8, 3.4 86.6, 1.6 88.3, -1 88.7', 1.1),
];

const cut = (creases: readonly Crease[], detail: Detail) => path(engrave(inked(onBothSides(creases), detail), 0.2));

export function skinOf(jaw: Jaw, detail: Detail) {
  const outline = mirrored(JAWS[jaw]);
  const shading =
    detail === 'plate' ? hatch(new Relief([sample(outline, 2)]).model(onBothSides(HOLLOWS)), SHADING).flat() : [];
  return group(
    {},
    path(`${spline(outline)}Z`, pen(INK, detail === 'plate' ? 1.1 : 3.6)),
    path(engrave(shading, 0.5, 10), { fill: INK, ...pen(INK, 1.5), transform: 'scale(.1)' }),
  );
}

export function jawOf({ sex, build, kin }: Physique): Jaw {
  const isFull = build === 'heavy' || kin === 'halfling' || kin === 'dwarf';
  const lean = sex === 'woman' || kin === 'elf' ? 'fine' : 'square';
  return !isFull ? lean : sex === 'woman' || kin === 'halfling' ? 'round' : 'full';
}

/** All that is drawn on the skin but the eyes and ears. */
export function featuresOf(physique: Physique, hasNose: boolean, detail: Detail) {
  const { sex, kin, age } = physique;
  const brow =
    kin === 'elf' ? 'slanting' : sex === 'woman' ? 'arched' : kin === 'dwarf' || age === 'old' ? 'bushy' : 'level';
  const breadth = (sex === 'woman' ? 0.85 : 1) * { human: 1.05, dwarf: 1.35, halfling: 1.1, elf: 0.88 }[kin];
  const nose = NOSE.map((crease) => ({ ...crease, curve: crease.curve.map(([x, y]): Point => [x * breadth, y]) }));
  const fine = detail === 'plate';
  return group(
    { fill: INK },
    cut([BROWS[brow]], detail),
    cut(fine ? [...FEATURES[sex], ...LIDS] : FEATURES[sex].slice(0, 1), detail),
    hasNose && cut(fine ? nose : nose.slice(1), detail),
    fine && jawOf(physique) === 'full' && cut(CHEEKS, detail),
    fine &&
      age === 'old' &&
      cut(sex === 'man' ? WRINKLES : WRINKLES.map((crease) => ({ ...crease, ink: crease.ink * 0.65 })), detail),
  );
}

const EYE: Point = [15.8, 68.1];
const UPPER_LID = points('7.6 69.8, 11 66.8, 16 65.7, 21 67, 24.6 69.6');
const LOWER_LID = points('8 69.8, 12 70.8, 17 71.3, 21 70.7, 24 69.4');
const SHUT = points('7.6 68.8, 11.5 70.8, 16.5 71.6, 21 70.6, 24.6 68.4');

export function eye(side: Side, open: boolean, detail: Detail) {
  const [x, y] = pose(EYE, side);
  if (!open) return path(stroke(posed(SHUT, side), detail === 'card' ? 3.5 : 1.4), { fill: INK });
  if (detail === 'card') return path(dot([x, y + 1], 3.5), { fill: INK });
  const [upper, lower] = [posed(UPPER_LID, side), posed(LOWER_LID, side)];
  return group(
    {},
    path(spline(upper) + spline(lower.toReversed(), 'L')),
    path(stroke(upper, 1.5) + stroke(lower, 0.45), { fill: INK }),
    path(dot([x, y], 2.8), { fill: INK }),
    path(dot([x - 1, y - 0.4], 0.6)),
  );
}

const ROUND_EAR = [
  '32.5 67, 35.5 63.5, 38.6 66, 38.6 74, 36 82, 33.5 87, 30.5 86',
  '34.3 69, 36.2 67, 36.6 73, 34.2 80',
];
const EARS: Record<Kin, string[]> = {
  human: ROUND_EAR,
  dwarf: ['32.5 67, 36.5 62.5, 40.6 65, 40.6 74, 38 83, 35 88.5, 31 87', '34.6 69, 37.6 66.4, 38 73, 35 81'],
  halfling: ['32.5 67, 37 61.5, 44 58!, 43.4 69, 39.5 80, 35 87, 31 86', '34.6 70, 40.5 63.5, 39.4 72, 35 81'],
  elf: ['32.5 68, 37.5 60.5, 48 49!, 45 65, 40 78, 34.5 86, 31 85', '34.6 72, 43 57.5, 40.5 68, 35 80'],
};

export function earOf(kin: Kin, side: Side) {
  const [outline = [], fold = []] = EARS[kin].map((text) => posed(points(text), side));
  return { outline: spline(outline), fold: stroke(fold, 0.8) };
}
