import { SIDES, type Side } from '../../body';
import { INK } from '../colours';
import type { Detail } from '../figure';
import { group, line, path, pen, type Shape } from '../shape';
import {
  along,
  between,
  distance,
  engrave,
  points,
  polar,
  polygon,
  scatter,
  spline,
  tapered,
  times,
  type Curve,
  type Cut,
  type Point,
} from './curves';
import { bell, pose, posed } from './pose';

// Hair is drawn for one half of the head, like the body, and takes its colour from the fill round it.

/** `sparse` has fewer and finer strands, for white hair. */
export type Draw = (detail: Detail, sparse: boolean) => Shape;

const outlineWidth = (detail: Detail) => (detail === 'card' ? 3 : 0.9);
const strands = (cuts: Cut[]) => path(engrave(cuts, 1, 5), { fill: INK, transform: 'scale(.2)' });
/** Heavier away from the light, and fine where the crown shines. */
const weightAt = ([, y]: Point, side: Side) => (side === 'left' ? 1.05 : 0.75) * (1 - 0.5 * bell(y, 30, 8));

interface Combing {
  /** How far apart the strands are. */
  pitch?: number;
  wave?: number;
  /** How much shorter every other lock is. */
  ragged?: number;
}

/** Hair combed along its guides, each from root to tip. The last guide is the outer edge. */
export const combed =
  (texts: string[], { pitch = 2.2, wave = 0.8, ragged = 0 }: Combing = {}): Draw =>
  (detail, sparse) => {
    const guides = texts.map(points);
    const [inner = [], outer = []] = [guides[0], guides.at(-1)];
    const at = (across: number, t: number) =>
      along(
        guides.map((guide) => along(guide, t)),
        across,
      );
    const lengthOf = (curve: Curve) =>
      curve.reduce((sum, point, index) => sum + distance(point, curve[index - 1] ?? point), 0);
    const breadthAt = (t: number) => lengthOf(guides.map((guide) => along(guide, t)));
    const breadth = Math.max(breadthAt(0.3), breadthAt(0.7));
    const notches = 2 * Math.max(1, Math.round(breadthAt(1) / 7));
    const tips = times(notches + 1, (tip) =>
      at((tip + (tip % 2) * 0.6) / notches, 1 - (tip < notches ? ragged * ((tip % 2) + 0.4 + 0.4 * scatter(tip)) : 0)),
    );
    const roots = guides.map((guide) => along(guide, 0)).reverse();
    const count = Math.round(breadth / pitch / (sparse ? 1.5 : 1));
    const cuts = (side: Side) =>
      times(count, (strand) => {
        const across = (strand + 0.5) / count;
        const length = lengthOf(times(6, (step) => at(across, step / 5)));
        const pieces = Math.max(1, Math.round(length / 36));
        const joint = (piece: number) => (piece + (piece % pieces ? 0.4 * scatter(strand * 7 + piece) : 0)) / pieces;
        return times(pieces, (piece) => {
          const curve = times(5, (step) => {
            const t = Math.min(1 - ragged * 0.7, joint(piece) + ((joint(piece + 1) - joint(piece)) * step) / 3.7);
            const sway = (wave / breadth) * Math.sin((t * length) / 5 + across * 4) * Math.sin(Math.PI * across) ** 0.5;
            return pose(at(Math.abs(across + sway), t), side);
          });
          return tapered(
            curve,
            weightAt(along(curve, 0.5), side) * ((sparse ? 0.62 : 0.78) + 0.3 * Math.sin(strand * 2.1)),
            2,
          );
        });
      }).flat();
    const both = (draw: (side: Side) => string) => SIDES.map(draw).join('');
    const edge = (side: Side) =>
      `L${polygon(posed(tips, side)).slice(1, -1)}${spline(posed(outer, side).toReversed(), 'L')}`;
    const isFree = along(inner, 1)[0] > 0;
    return group(
      {},
      path(both((side) => spline(posed(inner, side)) + edge(side) + spline(posed(roots, side), 'L'))),
      detail === 'plate' && strands(SIDES.flatMap(cuts)),
      line(
        both((side) =>
          isFree && detail === 'plate' ? spline(posed(inner, side)) + edge(side) : `M${edge(side).slice(1)}`,
        ),
        INK,
        outlineWidth(detail),
      ),
    );
  };

/** A plait, narrowing to a tie and a tuft. */
export const plaited =
  (text: string, width: number): Draw =>
  (detail) => {
    const guide = points(text);
    const count = Math.round(distance(along(guide, 0), along(guide, 1)) / (width * 0.8));
    const beside = (t: number, by: number): Point => {
      const [x, y] = along(guide, Math.min(1, t));
      return [x + by * width * (1 - 0.35 * t), y];
    };
    const [x, y] = along(guide, 1);
    const tuft = [-1, 0, 1].map((way): Curve => [
      [x + way * 2, y],
      [x + way * 4.5, y + 9],
      [x + way * 3, y + 19 - Math.abs(way) * 3],
    ]);
    const lobes = times(count, (lobe) => {
      const way = lobe % 2 ? 1 : -1;
      return [1, 0.62, 0.25].map((reach) => [
        beside((lobe - 0.2 + (1 - reach) * -0.6 + 0.6) / count, way * reach),
        beside((lobe + 0.5 + reach * 0.7) / count, way * reach * 0.7),
        beside((lobe + 1 + reach * 0.9) / count, -way * 0.15 * (2 - reach)),
      ]);
    });
    const flank = (way: number) => [
      ...times(count + 1, (step) => beside(step / count, way * ((step % 2 ? 1 : -1) === way ? 0.82 : 1.05))),
      [x + way * 2.5, y + 2] as const,
      [x + way * 5.5, y + 11] as const,
    ];
    const outline = [...flank(1), [x, y + 22] as const, [x, y + 22] as const, ...flank(-1).reverse()];
    return group(
      {},
      path(SIDES.map((side) => spline(posed(outline, side))).join(''), pen(INK, outlineWidth(detail))),
      detail === 'plate' &&
        strands(
          SIDES.flatMap((side) => [
            ...lobes.flatMap((lobe) => lobe.map((curve, index) => tapered(posed(curve, side), index ? 0.6 : 1.4, 2))),
            ...tuft.map((curve) => tapered(posed(curve, side), 0.7, 2)),
          ]),
        ),
      line(
        SIDES.map((side) =>
          spline(
            posed(
              [
                [x - 3.5, y + 1],
                [x + 3.5, y + 1],
              ],
              side,
            ),
          ),
        ).join(''),
        INK,
        3,
      ),
    );
  };

/** A close cap of curls, as on a Roman bust: hooked locks along each row, the first and last of which are its edges. */
export const curled =
  (texts: string[]): Draw =>
  (detail, sparse) => {
    const rows = texts.map(points);
    const [outer = [], inner = []] = [rows[0], rows.at(-1)];
    const tufted = (row: Curve, side: Side, depth: number) =>
      posed(
        times(23, (step) => {
          const point = along(row, step / 22);
          return between(
            point,
            [0, 62],
            ((step % 2) * depth * (1 + 0.6 * scatter(step + (side === 'left' ? 0 : 40)))) / distance(point, [0, 62]),
          );
        }),
        side,
      );
    const edges = SIDES.map(
      (side) => spline(tufted(outer, side, -2.2)) + spline(tufted(inner, side, 2.6).toReversed(), 'L'),
    );
    const locks = SIDES.flatMap((side) =>
      times(4, (rank) =>
        times(9 - rank, (index) => {
          const seed = index * 5 + rank * 31 + (side === 'left' ? 0 : 17);
          const t = (index + 0.5 + 0.2 * scatter(seed)) / (9 - rank);
          const centre = pose(between(along(outer, t), along(inner, t), 0.13 + rank * 0.25), side);
          const way = scatter(seed + 2) > 0 ? 1 : -1;
          return (sparse ? [4.4] : [4.6, 2.6]).map((radius) =>
            tapered(
              times(9, (step) =>
                polar(radius * (1 - step * 0.05), 0.25 + 0.3 * scatter(seed + 1) + way * (step - 4) * 0.08, centre),
              ),
              side === 'left' ? 1.15 : 0.9,
              1,
            ),
          );
        }),
      ).flat(2),
    );
    return group(
      {},
      path(edges.join('')),
      detail === 'plate' && strands(locks),
      line(edges.join(''), INK, outlineWidth(detail)),
    );
  };
