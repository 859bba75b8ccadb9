import { GRADES, regionOf, type BodyLocation, type DamageType, type Grade } from '../body';
import { dot, points, polygon, spline, stroke, tenths, type Curve, type Point } from './plate/curves';

/** Path data round the origin: a pale ground that clears the hatching, a body of colour, and ink over both. */
export interface MarkDrawing {
  ground: string;
  colour: string;
  ink: string;
}

type Draw = (rank: number) => MarkDrawing;

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const polar = (radius: number, turns: number): Point => [
  radius * Math.cos(turns * 2 * Math.PI),
  radius * Math.sin(turns * 2 * Math.PI),
];
const line = (text: string, width: number) => stroke(points(text), width);
const blotch = (radius: number, ripple: number, lobes: number): Curve =>
  times(25, (step) => {
    const turn = (step / 24) * 2 * Math.PI;
    return polar(radius * (1 + ripple * Math.sin(turn * lobes) + ripple * 0.6 * Math.cos(turn * 2 + 1)), step / 24);
  });
const rays = (count: number, from: number, to: number, width: number) =>
  times(count, (ray) =>
    stroke([polar(from, ray / count + 0.03), polar(ray % 2 ? to : to * 0.82, ray / count + 0.04)], width),
  ).join('');
/** Dots laid like a sunflower's seeds, thinning outwards. */
const stipple = (count: number, radius: number, size: number) =>
  times(count, (seed) =>
    dot(polar(radius * Math.sqrt((seed + 0.5) / count), seed * 0.382), tenths(size * (1 - (0.55 * seed) / count))),
  ).join('');
const slash = (reach: number): Curve => [
  [-reach, reach * 0.62],
  [-reach * 0.06, -reach * 0.1],
  [reach, -reach * 0.62],
];
const stitches = (count: number, reach: number, length: number) =>
  times(count, (stitch) => {
    const x = ((stitch + 0.5) / count - 0.5) * reach * 1.5;
    const y = -x * 0.62 - 0.8;
    return stroke(
      [
        [x - length * 0.55, y - length * 0.85],
        [x + length * 0.55, y + length * 0.85],
      ],
      1.3,
    );
  }).join('');

const WOUNDS: Record<DamageType | 'unnamed', Draw> = {
  cutting: (rank) => {
    const reach = 11 + rank * 4.5;
    const second = rank === 2 ? line('-13 -12, 1 -1, 12 14', 6) : '';
    return {
      ground: stroke(slash(reach + 3), 10 + rank * 3.5),
      colour: stroke(slash(reach), 3.6 + rank * 3) + second,
      ink: rank === 1 ? stitches(4, reach, 6) : rank === 2 ? stroke(slash(reach * 0.8), 2.4) : '',
    };
  },
  puncturing: (rank) => ({
    ground: dot([0, 0], 7.5 + rank * 4),
    colour:
      rank === 2
        ? polygon(times(18, (tip) => polar(tip % 2 ? 7 : 14 + 3 * Math.sin(tip * 1.7), tip / 18)))
        : dot([0, 0], 4 + rank * 2) + (rank ? rays(10, 7, 13, 2) : ''),
    ink: dot([0, 0], 1.4 + rank * 1.1),
  }),
  crushing: (rank) => ({
    ground: spline(blotch(10 + rank * 3.5, 0.07, 3)),
    colour: stipple(26 + rank * 26, 9 + rank * 3.5, 1.6 + rank * 0.25),
    ink: rank
      ? line('-9 -6, -3 -2!, -2 -6!, 3 3!, 4 -1!, 10 7', 2) +
        (rank === 2 ? line('9 -11, 4 -6!, 1 0!, -5 4!, -4 8!, -10 12', 2) : '')
      : '',
  }),
  burn: (rank) => ({
    ground: spline(blotch(11 + rank * 3.8, 0.1, 5)),
    colour: times(rank * 2 + 1, (tongue) => {
      const x = (tongue - rank) * 5;
      const height = 10 + rank * 4 - Math.abs(x) * 0.6;
      return stroke(
        [
          [x * 0.4, 9 + rank * 2.5],
          [x - 2, 3],
          [x * 1.2 + 2, -height * 0.45],
          [x * 1.3 - 1, -height],
        ],
        6,
      );
    }).join(''),
    ink: stroke(blotch(10 + rank * 3.8, 0.1, 5), 1.1, 2),
  }),
  unnamed: (rank) => ({
    ground: spline(blotch(9 + rank * 3.5, 0.08, 4)),
    colour: spline(blotch(5 + rank * 3, 0.16, 5)),
    ink: rank ? rays(rank * 6, 7 + rank * 3, 12 + rank * 4, 1.3) : '',
  }),
};

const SCARS: Record<DamageType | 'unnamed', Draw> = {
  cutting: (rank) => {
    const reach = 10 + rank * 3.5;
    return {
      ground: stroke(slash(reach + 4), 13),
      colour: stroke(slash(reach), 2 + rank * 0.7) + stitches(rank && 2 + rank * 2, reach, 4.6),
      ink: '',
    };
  },
  puncturing: (rank) => ({
    ground: dot([0, 0], 7.5 + rank * 2.5),
    colour: dot([0, 0], 2 + rank * 0.5) + rays(6 + rank * 3, 3 + rank * 0.6, 7 + rank * 2.8, 1.6),
    ink: '',
  }),
  crushing: (rank) => ({
    ground: spline(blotch(9 + rank * 2.5, 0.08, 3)),
    colour:
      line('-11 3, -6 -3!, -2 4!, 2 -4!, 6 3!, 11 -3', 2.4) +
      (rank ? line('-9 -6, 0 -9.5, 9 -7', 1.3) + line('-9 7, 0 9.5, 9 6', 1.3) : '') +
      (rank === 2 ? rays(10, 11.5, 16, 1.2) : ''),
    ink: '',
  }),
  burn: (rank) => ({
    ground: spline(blotch(9.5 + rank * 2.5, 0.13, 5)),
    colour: stroke(blotch(8 + rank * 2.5, 0.13, 5), 1.9, 2) + stipple(8 + rank * 9, 5.5 + rank * 2.3, 1.2),
    ink: '',
  }),
  unnamed: (rank) => ({
    ground: stroke(slash(13 + rank * 3), 13),
    colour: line('-12 8, -5 1, 0 2, 5 -4, 12 -8', 2 + rank * 0.8) + (rank ? line('-1 2, 4 5, 9 5', 1.6) : ''),
    ink: '',
  }),
};

export const woundDrawing = (cause: DamageType | null, grade: Grade) =>
  WOUNDS[cause ?? 'unnamed'](GRADES.indexOf(grade));
export const scarDrawing = (cause: DamageType | null, grade: Grade, broken: boolean) =>
  SCARS[cause ?? (broken ? 'crushing' : 'unnamed')](GRADES.indexOf(grade));

const HALF_BONE = 'M-4-2L-3.2-19C-4-23-9-25-8-29C-7-33-2-32 0-29.5C2-32 7-33 8-29C9-25 4-23 3.2-19L4-7L1.5-3L-1-7Z';
const HALF_RIBS = [-9, 0, 9]
  .map((y) => `M-24 ${y - 8}Q-14 ${y - 1}-2 ${y - 2}l-2.5 2.2l2 2.3Q-15 ${y + 4}-25 ${y - 4}Z`)
  .join('');

/** Half of a broken bone, laid bare as in a surgeon's plate. The other half is the same, turned or mirrored. */
export function brokenBone(location: BodyLocation) {
  const region = regionOf(location);
  if (region === 'head') return null;
  if (region === 'body') return { half: HALF_RIBS, other: 'scale(-1 1) translate(0 2)', scale: 1 };
  return { half: HALF_BONE, other: 'rotate(171) translate(-1.5 1)', scale: { leg: 1.25, arm: 1, hand: 0.65 }[region] };
}

export const BLOOD_DROPS = (
  [
    [-3, 19, 1],
    [4, 32, 1.25],
    [-2, 48, 0.9],
  ] as const
)
  .map(
    ([x, y, size]) =>
      `M${x} ${y - 8 * size}l${2.7 * size} ${6.5 * size}a${3 * size} ${3 * size} 0 1 1 ${-5.4 * size} 0z`,
  )
  .join('');

/** Heat rising off the head. */
export const feverLines = (count: number, width: number) =>
  [-1, 1]
    .flatMap((side) =>
      times(count, (wave) => {
        const x = 202 + side * (53 + wave * (10 + width * 1.6));
        return stroke(
          times(6, (step): Point => [x + (step % 2 ? 3.5 : -3.5), 92 - wave * 3 - step * (14 - wave * 2)]),
          width,
        );
      }),
    )
    .join('');
