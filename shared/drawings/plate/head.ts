import { crease, type Crease } from './anatomy';
import { along, between, dot, points, spline, stroke, type Curve, type Point } from './curves';
import { pose, posed, SIDES, type Side } from './pose';

const line = (text: string, ink: number, depth?: number, spread?: number) => crease(points(text), ink, depth, spread);

export const FACE_CONTOUR = points(
  '0 20, 16 22, 28 31, 33 46, 33.5 62, 32.5 77, 29.5 91, 24 102.5, 15 112, 7 116.5, 0 117.3',
);
export const EAR = points('32.5 67, 35.5 63.5, 38.6 66, 38.6 74, 36 82, 33.5 87, 30.5 86');

export const FEATURES: readonly Crease[] = [
  line('5 61.5, 10 59, 18 57.6, 24 59, 27 61.5', 1.45),
  line('5 63, 10 62.5, 18 61.5, 27 65', 0, 1.7, 4),
  line('8 66, 12 63.4, 18 62.8, 24 66', 0.5),
  line('10 73.3, 16 74.6, 22 72.6', 0.2),
  line('5.5 64, 4.2 71, 4.8 79, 6.8 83', 0.3, 1.3, 3.5),
  line('5.6 81, 7.8 84.5, 7 87.3, 4.8 87.8', 0.8),
  line('5.5 86.8, 3.4 86.6, 1.6 88.3, -1 88.7', 1.1, 0.8, 2),
  line('-2 97.7, 0 98.2, 3 97.3, 7 97.8, 11.8 97.4', 1.15, 0.5, 2),
  line('0 95.2, 2.6 94.2, 6.5 95.6, 10.5 97.4', 0.5),
  line('-3 103, 0 103.2, 4 102.6, 8 100.3', 0.8, 0.7, 2.5),
  line('29 80, 24 89, 20 100', 0, 0.4, 5),
  line('34.3 69, 36.2 67, 36.6 73, 34.2 80', 0.6),
];

const EYE = {
  centre: [15.8, 68.1] as Point,
  upperLid: points('7.6 69.8, 11 66.8, 16 65.7, 21 67, 24.6 69.6'),
  lowerLid: points('8 69.8, 12 70.8, 17 71.3, 21 70.7, 24 69.4'),
  closed: points('7.6 68.8, 11.5 70.8, 16.5 71.6, 21 70.6, 24.6 68.4'),
};

export function eyes(closed: boolean) {
  const both = (draw: (side: Side) => string) => SIDES.map(draw).join('');
  if (closed) return { whites: '', ink: both((side) => stroke(posed(EYE.closed, side), 1.3)), irises: '', glints: '' };
  return {
    whites: both((side) => spline(posed(EYE.upperLid, side)) + spline(posed(EYE.lowerLid, side).toReversed(), 'L')),
    ink: both((side) => stroke(posed(EYE.upperLid, side), 1.4) + stroke(posed(EYE.lowerLid, side), 0.45)),
    irises: both((side) => dot(pose(EYE.centre, side), 2.8)),
    glints: both((side) => dot(between(pose(EYE.centre, side), [0, 0], 0.005), 0.6)),
  };
}

export const HAIRLINE = points('0 37, 8 38, 17 42, 25 49, 30 58, 32.6 69');
export const HAIR_CONTOUR = points('0 15.5, 9 13.5, 19 16, 27 21, 33.5 28.5, 37 37, 39.5 46, 39 55, 37 63, 32.6 69');

/** Waved hair, combed away from a centre parting. */
export function hairStrands(weight: number, place: (curve: Curve) => Curve): string {
  const count = 15;
  return Array.from({ length: count }, (_, strand) => {
    const depth = (strand + 0.3) / count;
    return [0, 1, 2, 3].map((lock) => {
      const from = lock * 0.245 + 0.05 * Math.sin(strand * 0.9 + lock) * Math.sign(lock);
      const curve = [0, 1, 2, 3, 4].map((step): Point => {
        const t = Math.min(1, from + step * 0.07);
        const wave = 0.09 * Math.sin(t * 21 + depth * 3) * Math.sin(Math.PI * depth);
        return between(along(HAIRLINE, t), along(HAIR_CONTOUR, t), depth + wave);
      });
      return stroke(place(curve), weight * (0.75 + 0.35 * Math.sin(strand * 2.1)), 2);
    });
  })
    .flat()
    .join('');
}
