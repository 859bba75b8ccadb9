import { clamp } from '../../arithmetic';
import { SIDES, type Side } from '../../body';
import type { Detail } from '../figure';
import { CONTOUR, memberOf, SECTIONS, type Crease, type Section } from './anatomy';
import {
  between,
  distance,
  engrave,
  pointAt,
  sample,
  spline,
  tapered,
  type Curve,
  type Cut,
  type Point,
} from './curves';
import { hatch, type Hatch } from './hatching';
import type { Model } from './models';
import { PLATE, posed } from './pose';
import { Relief } from './relief';

/** Something of a model that is drawn whole or not at all. Its strings are path data. */
export interface Piece {
  section: Section | 'cloth';
  side?: Side;
  outline: string;
  /** The outline without its joins. */
  contour: string;
  /** Lines and shading, magnified by `GRAIN`. */
  ink: string;
}

export const GRAIN = 5;
/** How far a line of shading may stray from its course, for the sake of fewer bytes. */
const SLACK = 1.1;

const FLESH: Hatch[] = [
  { angle: -14, spacing: 2.7, from: 0.25, weight: 2, bend: 0.32 },
  { angle: 52, spacing: 3, from: 0.58, weight: 1.6, bend: 0.15 },
];
const CLOTH: Hatch[] = [{ angle: 68, spacing: 2.6, from: 0.31, weight: 2.1, bend: 0.3 }];

export const onBothSides = (creases: readonly Crease[]) =>
  SIDES.flatMap((side) => creases.map((crease) => ({ ...crease, curve: posed(crease.curve, side) })));

/** A card has only the chief lines, and has them bold. */
export const inked = (creases: readonly Crease[], detail: Detail): Cut[] =>
  creases
    .filter(({ ink }) => ink > (detail === 'card' ? 0.58 : 0))
    .map(({ curve, ink }) => tapered(curve, detail === 'card' ? 1.4 + ink * 1.6 : ink));

/** The stretches of a section's contour, clockwise. */
export function edgesOf({ reshape }: Model, section: Section, side?: Side): Curve[] {
  return (side ? [side] : SIDES).flatMap((half) => {
    const edges = CONTOUR.filter(([owner]) => owner === section).map(([, curve]) => posed(curve, half).map(reshape));
    return half === 'left' ? edges : edges.map((edge) => edge.toReversed()).reverse();
  });
}

/** Each gap in the contour bulges into the next section, so that no join shows and a stump is round. */
function closed(edges: readonly Curve[]) {
  const stretches = edges.map((edge, index) => {
    const [from, to] = [pointAt(edge, Infinity), pointAt(edges[(index + 1) % edges.length] ?? [], 0)];
    const [x, y] = between(from, to, 0.5);
    const bulge = Math.min(0.25, 2.5 / (distance(from, to) || 1));
    const tip: Point = [x + (to[1] - from[1]) * bulge, y - (to[0] - from[0]) * bulge];
    return spline(edge, index ? 'L' : 'M') + spline([tip], 'L');
  });
  return `${stretches.join('')}Z`;
}

/** The shadows of the jaw on the neck, and of the cloth on the thighs. */
function castShadow([x, y]: Point) {
  const underJaw = 134 - ((x - PLATE.midline - 9) / 7.5) ** 2;
  const underHem = 453 - ((x - PLATE.midline - 14) / 14) ** 2;
  if (y < 140) return 0.42 * clamp((underJaw - y) / 7, 0, 1);
  return y > 380 && Math.abs(x - PLATE.midline + 7) < 90 ? 0.36 * clamp((underHem - y) / 12, 0, 1) : 0;
}

const reshaped = (creases: readonly Crease[], { reshape }: Model) =>
  creases.map((crease) => ({ ...crease, curve: crease.curve.map(reshape) }));

export const slackOf = (model: Model) => engrave(inked(reshaped(onBothSides(model.slack ?? []), model), 'plate'));

/** A model's pieces, from back to front. */
export function piecesOf(model: Model, detail: Detail): Piece[] {
  const cloths = (model.drapery?.() ?? []).map(({ outline, folds }) => ({
    outline: outline.map(model.reshape),
    folds: reshaped(folds, model),
  }));
  const draped = new Relief(cloths.map(({ outline }) => sample(outline, 2)));
  // The arms do not follow the waist in and out.
  const asAtShoulder = { ...model, reshape: ([x, y]: Point): Point => [model.reshape([x, Math.min(y, 246)])[0], y] };
  // A section's neighbours are modelled with it, so that its shading runs on into theirs.
  const parts = SECTIONS.filter(
    (section) => !model.drapery || ['trunk', 'arm', 'forearm', 'leg'].includes(section),
  ).flatMap((section) =>
    (section === 'trunk' ? [undefined] : SIDES).map((side) => ({
      section,
      side,
      edges: edgesOf(model.drapery && section.endsWith('arm') ? asAtShoulder : model, section, side),
    })),
  );
  const isOwn = (index: number) => (parts[index]?.section === 'trunk') === Boolean(model.drapery);
  const relief = new Relief(
    parts.map(({ edges }) => edges.flatMap((edge) => (edge.length > 1 ? sample(edge, 2) : edge))),
  );
  const isBare = (point: Point) => isOwn(relief.outlineAt(...point)) && draped.outlineAt(...point) < 0;
  // The relief is coarse at its rim, which would speckle the side that faces the light.
  const isLitEdge = ([x, y]: Point) => relief.outlineAt(x - 5, y) < 0;
  const creases = reshaped(onBothSides(model.creases), model);
  if (detail === 'plate') relief.model(creases);
  const cuts =
    detail === 'plate'
      ? hatch(relief, FLESH, (point) => (isBare(point) ? castShadow(point) - (isLitEdge(point) ? 0.2 : 0) : -1))
      : parts.map((): Cut[] => []);
  // A line that runs across a joint is shared out, so that none is left hanging when a part is gone.
  for (const cut of inked(creases, detail)) {
    const owners = cut.map(({ point }) => (draped.outlineAt(...point) < 0 ? relief.outlineAt(...point) : -1));
    const shared = new Set(owners.filter((owner) => owner >= 0));
    for (const owner of shared) {
      const own = shared.size > 1 ? cut.slice(owners.indexOf(owner), owners.lastIndexOf(owner) + 2) : cut;
      if (own.length > 2) cuts[owner]?.push(own);
    }
  }
  const isFine = (section: Section) => detail === 'card' && ['hand', 'foot'].includes(memberOf(section));
  const flesh = parts.map(({ section, side, edges }, index) => ({
    section,
    side,
    outline: closed(edges),
    contour: edges.map((edge) => (section.startsWith('toe') ? spline(edge.slice(0, -1)) : spline(edge))).join(''),
    ink: isFine(section) ? '' : engrave(cuts[index] ?? [], SLACK, GRAIN),
  }));
  const cloth = cloths.map(({ outline, folds }, index) => {
    const isSeen = (point: Point) => draped.outlineAt(...point) <= index;
    const shading =
      detail === 'plate'
        ? hatch(new Relief([sample(outline, 2)]).model(folds), CLOTH, (point) => (isSeen(point) ? 0 : -1)).flat()
        : [];
    return {
      section: 'cloth' as const,
      outline: `${spline(outline)}Z`,
      contour: '',
      ink: engrave([...shading, ...inked(folds, detail)], SLACK, GRAIN),
    };
  });
  return [...flesh.filter((_, index) => isOwn(index)), ...cloth];
}
