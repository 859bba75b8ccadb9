import { SIDES, type Aid, type Side } from '../../body';
import { INK, IRON, LINEN, WOOD } from '../colours';
import { translation } from '../plate/affine';
import {
  between,
  distance,
  engrave,
  points,
  sample,
  spline,
  tapered,
  tenths,
  times,
  type Curve,
  type Point,
} from '../plate/curves';
import { cutOf, middleOf, widthOf, type Ends } from '../plate/cuts';
import { PLATE, pose } from '../plate/pose';
import { fitted, fittedEnds } from '../plate/rig';
import { group, line, path, pen } from '../shape';
import { isGone, type Stance } from '../stance';

/** Short lines in from an edge on the side away from the light. */
const shade = (edge: string, reach: number) =>
  path(
    engrave(
      sample(points(edge), 9).map(([x, y]) =>
        tapered(
          [
            [x, y],
            [x * (1 - reach / 2), y + 2],
            [x * (1 - reach), y + 2.5],
          ],
          0.8,
          2,
        ),
      ),
    ),
    { fill: INK, stroke: 'none', opacity: 0.8 },
  );

// These are drawn hanging from the origin, for a limb 60 wide.
const STUMP = group(
  { fill: LINEN },
  path('M-32-15Q0-7 32-15C34 12 26 36 0 36S-34 12-32-15z'),
  shade('32 -14, 31 9, 17 31', 0.55),
  line(
    'M-32-4Q0 8 32-6M-31 6Q-4 10 30-12M-27 19Q6 20 32 0M-31 4Q-12 26 14 33M-16 32Q12 30 28 16M24-4l5 8M21 12l5 6M16 24l4 5',
    INK,
    0.9,
  ),
);
const PEG = group(
  { fill: WOOD },
  path('M-31 14C-30 60-13 84-10 104q-6 6 0 12q-4 5 1 10L-5 317h10L9 126q5-5 1-10q6-6 0-12C13 84 30 60 31 14z'),
  line(
    'M-28 42q28 10 56 0M-26 49q26 10 52 0M-10 104q10 4 20 0M-10 116q10 4 20 0M-9 126q9 3 18 0M19 56Q15 78 7 99M13 58Q10 80 4 99M6 131L3 317M3 131L1 257',
    INK,
    0.7,
  ),
  shade('30 18, 28 42, 22 64, 15 84, 10 102', 0.6),
  path('M-6.5 301h13v17h-13z', { fill: INK }),
);
const SHORT_PEG = group(
  { fill: WOOD },
  path('M-32 10C-32 50-20 62-16 76L-12 170h24L16 76C20 62 32 50 32 10z'),
  line('M-28 46q28 12 56 0M-16 76q16 7 32 0M9 84L6 150M3 86L2 130', INK, 1.4),
  path('M-14 152h28v19h-28z', { fill: INK }),
);
const HOOK = group(
  {},
  path('M-6 44V78C-46 88-46 154 2 154C28 154 42 132 38 106C32 128 22 141 2 141C-28 141-30 98 6 88V44z', { fill: IRON }),
  path('M-35-42Q0-32 35-42L34 12Q30 46 0 50Q-30 46-34 12z', { fill: '#7d6247' }),
  line('M-35-24Q0-14 35-24M-34 10Q0 22 34 10M22-14V10M12-12V12', INK, 2),
);
const CRUTCH = group(
  { fill: WOOD },
  path('M-5 8L-3.5 560h7L5 8z'),
  line('M2 16L1.5 540M-1.5 60v90M-1 260v140', INK, 0.6),
  path('M-5 540h10v21h-10z', { fill: INK }),
  path('M-21-6Q0 6 21-6q5 6 1 12Q0 19-22 6q-4-6 1-12z'),
  line('M-13-2l-3 11M-6 0l-2 12M1 0v12M8-1l2 12M15-3l2 11', INK, 0.7),
);

const hundredths = (value: number) => Math.round(value * 100) / 100;
const degrees = (from: Point, to: Point) => tenths((Math.atan2(from[0] - to[0], to[1] - from[1]) * 180) / Math.PI);

/** Each bound stump, with its peg or hook: of the arms that are in slings, or of all the other limbs. */
export function stumps(stance: Stance, aids: readonly Aid[], card: boolean, inSling: boolean) {
  const drawn = SIDES.flatMap((side) =>
    (
      [
        ['arm', 'hand'],
        ['leg', 'foot'],
      ] as const
    ).flatMap((limb) => {
      const member = limb.find((part) => isGone(stance, part, side));
      if (!member || inSling !== (member === 'hand' && stance.slung.includes(side))) return [];
      const fitting = stance.rig[side][member];
      const cut = cutOf(member, side);
      const [middle, size] = [middleOf(fittedEnds(fitting, cut)), widthOf(fittedEnds(fitting, cut)) / 60];
      const onward = fitted(fitting, [
        middleOf(cut)[0] + (limb[0] === 'arm' ? (side === 'left' ? 3 : -3) : 0),
        middleOf(cut)[1] + 10,
      ]);
      const hung = (turn: number, wide: number, tall: number, bold = 4) => ({
        transform: `${translation(middle)} rotate(${turn}) scale(${hundredths(wide)} ${hundredths(tall)})`,
        ...pen(INK, tenths((card ? bold : 1.1) / size)),
      });
      const drop = PLATE.ground - middle[1];
      const turn = degrees(middle, onward);
      if (member === 'hand' && stance.physique.hook)
        return [group(hung(turn, side === 'left' ? size : -size, size, 1.5), HOOK)];
      const peg = limb[0] === 'leg' && aids.includes('peg-leg');
      return [
        peg && group(hung(0, size, drop / (member === 'leg' ? 317 : 170)), member === 'leg' ? PEG : SHORT_PEG),
        group(hung(turn, size, Math.min(size, drop / 260 + 0.2)), STUMP),
      ];
    }),
  );
  return group({}, ...drawn);
}

/** On the side of the loss if that hand can hold it, and on both sides for someone with no foot to stand on. */
export function crutches(stance: Stance, card: boolean) {
  const { rig, slung } = stance;
  const free = SIDES.filter((side) => !isGone(stance, 'arm', side) && !slung.includes(side));
  const lame = SIDES.filter((side) => isGone(stance, 'foot', side));
  const fitness = (side: Side) => (isGone(stance, 'hand', side) ? 0 : 2) + Number(lame.includes(side));
  const [best = lame[0] ?? 'right'] = free.toSorted((a, b) => fitness(b) - fitness(a));
  const drawn = (lame.length === 2 && free.length === 2 ? free : [best]).map((side) => {
    const armpit = fitted(rig.trunk, pose([65, 227], side));
    const tall = (PLATE.ground - armpit[1]) / 558;
    const transform = `${translation(armpit)} rotate(${side === 'left' ? -5 : 5.5}) scale(${hundredths(Math.sqrt(tall))} ${hundredths(tall)})`;
    return group({ transform, ...pen(INK, card ? 3 : 1.1) }, CRUTCH);
  });
  return group({}, ...drawn);
}

/** Linen between two edges, with folds that run along them and crowd towards the second. */
function linen(first: Curve, second: Curve, folds: number, card: boolean) {
  const fold = (share: number) => first.map((point, index) => between(point, second[index] ?? point, share));
  const cuts = times(folds, (index) => tapered(fold(((index + 1) / (folds + 1)) ** 0.6), index % 3 ? 0.55 : 1));
  return group(
    {},
    path(`${spline(first)}${spline(second.toReversed(), 'L')}Z`, { fill: LINEN, ...pen(INK, card ? 4 : 1) }),
    !card && path(engrave(cuts), { fill: INK }),
  );
}

/** A sling: the band behind the forearm, which passes round the neck, and the cradle over it. */
export function sling({ rig, slung }: Stance, side: Side, card: boolean) {
  const { forearm } = rig[side];
  const [elbow, wrist] = [fittedEnds(forearm, cutOf('forearm', side)), fittedEnds(forearm, cutOf('hand', side))];
  const [from, to] = [middleOf(elbow), middleOf(wrist)];
  const [girth, length] = [widthOf(elbow), distance(from, to)];
  const out = side === 'left' ? 1 : -1;
  /** Measured in forearms from the elbow, and in girths below the bone. */
  const at = (along: number, below: number): Point => {
    const [x, y] = between(from, to, along);
    return [
      x + (out * (to[1] - from[1]) * below * girth) / length,
      y - (out * (to[0] - from[0]) * below * girth) / length,
    ];
  };
  const collar = (half: Side): Ends => fittedEnds(rig.trunk, [pose([24, 127], half), pose([39, 138], half)]);
  const [near, far] = [collar(side), collar(side === 'left' ? 'right' : 'left')];
  const strap = (ends: Ends, one: Point, other: Point) =>
    linen(
      [ends[0], between(between(ends[0], one, 0.5), ends[1], 0.04), one],
      [ends[1], between(between(ends[1], other, 0.5), one, 0.08), other],
      4,
      card,
    );
  return {
    // Two whole slings would be a tangle, so then each arm hangs from its own shoulder.
    band:
      slung.length > 1
        ? strap(near, at(0.8, 0), at(0.4, 0))
        : group({}, strap(far, at(0.55, 0), at(0.9, 0)), strap(near, at(0.86, 0), at(0.42, 0))),
    cradle: linen(
      [at(-0.13, -0.3), at(0.1, -0.55), at(0.45, -0.62), at(0.88, -0.5)],
      [at(-0.2, 0.15), at(-0.05, 0.68), at(0.42, 0.72), at(0.9, 0.48)],
      8,
      card,
    ),
  };
}
