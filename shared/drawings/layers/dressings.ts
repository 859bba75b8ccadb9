import type { Side } from '../../body';
import { INK, LINEN, WOOD } from '../colours';
import type { WoundMark } from '../figure';
import { moved } from '../plate/affine';
import { SECTIONS } from '../plate/anatomy';
import {
  along,
  between,
  distance,
  engrave,
  pointAt,
  points,
  polygon,
  sample,
  spline,
  tapered,
  times,
  type Curve,
  type Point,
} from '../plate/curves';
import { modelOf, MODELS, type ModelName } from '../plate/models';
import { edgesOf } from '../plate/plate';
import { pose, sideOf } from '../plate/pose';
import { fitted, fittingOf, memberAt, onBody } from '../plate/rig';
import { group, path, pen, remembered, type Shape } from '../shape';
import { nearestBone, pointOf } from '../spots';
import { isGone, type Stance } from '../stance';

type Span = readonly [Point, Point];

/** A model's whole contour, in short straight steps. */
const silhouetteOf = remembered((model: ModelName) =>
  SECTIONS.flatMap((section) => edgesOf(MODELS[model], section))
    .filter((edge) => edge.length > 1)
    .flatMap((edge) => sample(edge, 2).map((point, index, line): Span => [pointAt(line, index - 1), point])),
);

/** Above the armpit the arm has no inner edge, and above its cap no outer one that linen would stay on. */
const [CAP, ARMPIT] = [168, 250];
const SHOULDER = points(`89.5 ${CAP}, 96 195, 98.5 222, 105.5 ${ARMPIT}`);

function shoulderAt({ rig }: Stance, side: Side, y: number): Span | undefined {
  if (y < CAP) return undefined;
  const share = (y - CAP) / (ARMPIT - CAP);
  const on = (x: number) => onBody(rig, `${side}-arm`, pose([x, y], side));
  const [inner, outer] = [on(59 + 9 * share), on(along(SHOULDER, share)[0] + 1.5)];
  return side === 'left' ? [inner, outer] : [outer, inner];
}

/** From side to side of the limb or trunk through a point of the plain figure, on this body. */
function spanAt(stance: Stance, { location }: WoundMark, [x, y]: Point): Span | undefined {
  const [member, side] = [memberAt(location, [x, y]), sideOf(location)];
  if (member === 'head' || isGone(stance, member, side)) return undefined;
  if (location.endsWith('arm') && y < ARMPIT) return shoulderAt(stance, side, y);
  const model = modelOf(member, stance.physique);
  const [middle] = MODELS[model].reshape([x, y]);
  const crossings = silhouetteOf(model)
    .filter(([from, to]) => from[1] > y !== to[1] > y)
    .map(([from, to]) => between(from, to, (y - from[1]) / (to[1] - from[1]))[0]);
  const ends = [
    Math.max(...crossings.filter((at) => at < middle)) - 1.5,
    Math.min(...crossings.filter((at) => at > middle)) + 1.5,
  ] as const;
  const { affine } = fittingOf(stance.rig, member, side);
  return ends.every(Number.isFinite) ? [moved(affine, [ends[0], y]), moved(affine, [ends[1], y])] : undefined;
}

/** Turns of linen from one span to the next, each sagging as it comes round the limb. */
function winding(spans: readonly Span[], card: boolean, sag = 0.07): Shape {
  const round = ([from, to]: Span): Curve => {
    const [x, y] = between(from, to, 0.5);
    return [from, [x - (to[1] - from[1]) * sag, y + (to[0] - from[0]) * sag], to];
  };
  const [first, last] = [spans[0], spans.at(-1)];
  if (!first || !last) return group({});
  const flank = (end: 0 | 1) => spans.map((span) => span[end]);
  const outline =
    spline(round(first)) +
    spline(flank(1), 'L') +
    spline(round(last).toReversed(), 'L') +
    spline(flank(0).toReversed(), 'L');
  const turns = spans.slice(1).map((span, index) => {
    const above = spans[index] ?? span;
    return tapered(round(index % 2 ? [above[0], span[1]] : [span[0], between(above[1], span[1], 0.2)]), 0.8);
  });
  const shadow = times(spans.length * 2 - 2, (row) => {
    const [above = first, below = last] = spans.slice(row >> 1);
    const [from, middle, to] = round([
      between(above[0], below[0], (row % 2) / 2 + 0.2),
      between(above[1], below[1], (row % 2) / 2 + 0.2),
    ]);
    return from && middle && to ? tapered([between(middle, to, 0.5), to], 0.7) : [];
  });
  return group(
    {},
    path(outline, { fill: LINEN, ...pen(INK, card ? 3.5 : 0.9) }),
    !card && path(engrave([...turns, ...shadow], 0.7), { fill: INK }),
  );
}

/** Spans up and down from the wound, as far as the limb keeps to about the width that it has there. */
function spansRound(stance: Stance, mark: WoundMark, offsets: number[]): Span[] {
  const [x, y] = pointOf(mark.spot);
  const spans = offsets.flatMap((offset) => {
    const [centre] = nearestBone(mark.location, [x, y + offset]).centre;
    const span = spanAt(stance, mark, [
      mark.location === 'body' ? pose([0, y + offset], 'left')[0] : centre,
      y + offset,
    ]);
    return span ? [span] : [];
  });
  const least = Math.min(...spans.map((span) => distance(...span)));
  const isAcrossTrunk = (span: Span) =>
    mark.location !== 'body' && distance(...span) > stance.rig.trunk.affine[0] * 104;
  return spans.filter((span) => distance(...span) < least * 1.5 && !isAcrossTrunk(span));
}

/** A square of lint, where nothing can be wound round. */
function pad([x, y]: Point, size: number, card: boolean) {
  const corners = (
    [
      [-1, -0.55],
      [0.75, -0.95],
      [1, 0.55],
      [-0.75, 0.95],
    ] as const
  ).map(([dx, dy]): Point => [x + dx * size, y + dy * size]);
  return path(polygon(corners), { fill: LINEN, ...pen(INK, card ? 3 : 0.8) });
}

export function bandage(stance: Stance, mark: WoundMark, card: boolean): Shape {
  const point = pointOf(mark.spot);
  const { head, trunk } = stance.rig;
  const at = onBody(stance.rig, mark.location, point);
  if (mark.location === 'head') {
    if (point[1] > 60) return pad(at, 10 * head.affine[3], card);
    const brow = (
      [
        [33.5, 37],
        [37, 44],
        [38, 51],
        [37, 57],
      ] as const
    ).map(([x, y]): Span => [fitted(head, pose([x, y + 1], 'right')), fitted(head, pose([x, y - 2], 'left'))]);
    return winding(brow, card, -0.03);
  }
  if (mark.location === 'body' && point[1] < 240) {
    // Over the shoulder and under the other arm.
    const [over, under] = point[0] < 200 ? (['right', 'left'] as const) : (['left', 'right'] as const);
    const sash = times(4, (turn): Span => [
      fitted(trunk, pose([34 + turn * 9, 135 + turn * 4], over)),
      fitted(trunk, pose([63 - turn * 2, 226 + turn * 11], under)),
    ]);
    const through = (span: Span, turn: number): Curve => [
      span[0],
      [at[0] + (over === 'left' ? 1 : -1) * (turn - 1.5) * 9, at[1] + (turn - 1.5) * 7],
      span[1],
    ];
    const turns = sash.map(through);
    return group(
      {},
      path(`${spline(turns[0] ?? [])}${spline((turns[3] ?? []).toReversed(), 'L')}Z`, {
        fill: LINEN,
        ...pen(INK, card ? 3.5 : 0.9),
      }),
      !card && path(engrave(turns.slice(1, 3).map((turn) => tapered(turn, 0.9))), { fill: INK }),
    );
  }
  const reach = mark.location.endsWith('hand') ? 6 : 10;
  const spans = spansRound(
    stance,
    mark,
    times(5, (turn) => (turn - 2) * reach),
  );
  return spans.length > 2 ? winding(spans, card) : pad(at, 19 * trunk.affine[3], card);
}

/** Two slats along a broken limb, over linen, and tied at both ends. */
export function splint(stance: Stance, mark: WoundMark, card: boolean): Shape {
  const reach = mark.location.endsWith('leg') ? 62 : mark.location.endsWith('arm') ? 40 : 22;
  const member = (offset: number) => memberAt(mark.location, [pointOf(mark.spot)[0], pointOf(mark.spot)[1] + offset]);
  // A slat cannot bend with an elbow.
  const isStraight = (offset: number) =>
    !mark.location.endsWith('arm') || !stance.slung.includes(sideOf(mark.location)) || member(offset + 8) !== 'forearm';
  const offsets = times(13, (step) => (step / 6 - 1) * reach).filter(isStraight);
  const spans = offsets.flatMap((offset) => spansRound(stance, mark, [offset]));
  const [top, bottom] = [spans[0], spans.at(-1)];
  if (!top || !bottom || spans.length < 5) return group({});
  const across = (t: number, beyond: number): Span => {
    const [from, to] = [between(top[0], bottom[0], t), between(top[1], bottom[1], t)];
    return [between(from, to, -beyond / distance(from, to)), between(to, from, -beyond / distance(from, to))];
  };
  const slat = (end: 0 | 1) => polygon([across(0, -2)[end], across(0, 5)[end], across(1, 5)[end], across(1, -2)[end]]);
  return group(
    {},
    winding(
      times(5, (turn) => across(0.06 + turn * 0.22, 0)),
      card,
    ),
    path(slat(0) + slat(1), { fill: WOOD, ...pen(INK, card ? 3 : 0.9) }),
    ...[0.04, 0.86].map((t) => winding([across(t, 6), across(t + 0.05, 6.5), across(t + 0.1, 6)], card)),
  );
}
