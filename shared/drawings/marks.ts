import { GRADES, regionOf, type BodyLocation, type DamageType, type Grade, type Side } from '../body';
import { dot, points, polar, polygon, spline, stroke, tenths, times, type Curve, type Point } from './plate/curves';

/** Path data round the origin: a pale ground that clears the hatching, a body of colour, and ink over both. */
export interface MarkDrawing {
  ground: string;
  colour: string;
  ink: string;
}

type Draw = (rank: number) => MarkDrawing;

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
    const second = rank === 2 ? line('-13 -12, 1 -1, 12 14', 4.5) : '';
    return {
      ground: stroke(slash(reach + 3), 7 + rank * 2.5),
      colour: stroke(slash(reach), 3 + rank * 2.2) + second,
      ink: rank === 1 ? stitches(4, reach, 6) : rank === 2 ? stroke(slash(reach * 0.8), 2.4) : '',
    };
  },
  puncturing: (rank) => ({
    ground: dot([0, 0], 6 + rank * 2),
    colour:
      rank === 2
        ? polygon(times(18, (tip) => polar(tip % 2 ? 6 : 13 + 3 * Math.sin(tip * 1.7), tip / 18)))
        : dot([0, 0], 3.6 + rank * 1.4) + (rank ? rays(10, 6, 12, 1.5) : ''),
    ink: dot([0, 0], 1.4 + rank * 1.1),
  }),
  crushing: (rank) => ({
    ground: spline(blotch(10 + rank * 3.5, 0.07, 3)),
    colour: stipple(26 + rank * 26, 9 + rank * 3.5, 1.3 + rank * 0.1),
    ink: rank
      ? line('-9 -6, -3 -2!, -2 -6!, 3 3!, 4 -1!, 10 7', 2) +
        (rank === 2 ? line('9 -11, 4 -6!, 1 0!, -5 4!, -4 8!, -10 12', 2) : '')
      : '',
  }),
  burn: (rank) => ({
    ground: spline(blotch(8 + rank * 3.5, 0.16, 5)),
    colour:
      times(rank + 1, (ring) => stroke(blotch(8 + (rank - ring) * 3.5, 0.16, 5), 2.4, 2)).join('') + stipple(5, 4, 1.7),
    ink: rank === 2 ? spline(blotch(4.5, 0.2, 5)) : '',
  }),
  unnamed: (rank) => {
    const tear = points('-11 8, -6 2!, -2 3!, 2 -3!, 6 -2!, 11 -8').map(([x, y]): Point => [
      x * (1 + rank * 0.3),
      y * (1 + rank * 0.3),
    ]);
    return {
      ground: stroke(slash(13 + rank * 4), 12),
      colour: stroke(tear, 3.5 + rank * 2.2, 2),
      ink: rank ? stroke(tear, rank, 2) : '',
    };
  },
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

const drawn = new Map<Draw, MarkDrawing[]>();

/** A replay asks for the same few drawings many times a second. */
function inGrade(draw: Draw, grade: Grade): MarkDrawing {
  const grades = drawn.get(draw) ?? [];
  drawn.set(draw, grades);
  return (grades[GRADES.indexOf(grade)] ??= draw(GRADES.indexOf(grade)));
}

export const woundDrawing = (cause: DamageType | null, grade: Grade) => inGrade(WOUNDS[cause ?? 'unnamed'], grade);
export const scarDrawing = (cause: DamageType | null, grade: Grade, broken: boolean) =>
  inGrade(SCARS[cause ?? (broken ? 'crushing' : 'unnamed')], grade);

const HALF_BONE =
  'M-2.6-.5C-2.2-12-2.6-22-4.5-29C-7-33-7.5-37-5-38.5Q-2-39.5 0-38Q3-40 5.5-38C7.5-36 6-32 4-28C2.6-21 2.4-12 2.7-6L1-2.5L-.6-5Z';
const HALF_RIBS = [-9, 0, 9]
  .map((y) => `M-25 ${y - 9}Q-17 ${y - 1}-1.5 ${y - 1}l-2 1.6l1.5 2Q-18 ${y + 2.5}-26 ${y - 6}Z`)
  .join('');

/** Colour laid on thinly in layers, as on a hand-tinted plate, through which the hatching still shows. */
export const wash = (radius: number) =>
  [1, 0.8, 0.58].map((share, layer) => spline(blotch(radius * share, 0.06, 3 + layer)));

/** Half of a broken bone, laid bare as in a surgeon's plate. The other half is the same, turned or mirrored. */
export function brokenBone(location: BodyLocation) {
  const region = regionOf(location);
  if (region === 'head') return null;
  if (region === 'body') return { half: HALF_RIBS, other: 'scale(-1 1) translate(0 2)', scale: 1 };
  return { half: HALF_BONE, other: 'rotate(178) translate(-0.8 2)', scale: { leg: 1.3, arm: 1, hand: 0.55 }[region] };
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
export const feverLines = (sides: readonly Side[], count: number, width: number) =>
  sides
    .flatMap((side) =>
      times(count, (wave) => {
        const x = 202 + (side === 'left' ? 1 : -1) * (53 + wave * (10 + width * 1.6));
        return stroke(
          times(6, (step): Point => [x + (step % 2 ? 3.5 : -3.5), 92 - wave * 3 - step * (14 - wave * 2)]),
          width,
        );
      }),
    )
    .join('');
