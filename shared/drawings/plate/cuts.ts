import type { Side } from '../../body';
import { remembered } from '../shape';
import { CONTOUR, type Section } from './anatomy';
import { between, distance, pointAt, type Point } from './curves';
import { pose } from './pose';

export type Ends = readonly [outer: Point, inner: Point];

/** The two ends of the line along which a section joins the rest of the body. */
export const cutOf = remembered((section: Section, side: Side): Ends => {
  const edge = CONTOUR.filter(([owner]) => owner === section).flatMap(([, curve]) => curve);
  return [pose(pointAt(edge, 0), side), pose(pointAt(edge, Infinity), side)];
});

export const middleOf = ([outer, inner]: Ends) => between(outer, inner, 0.5);
export const widthOf = ([outer, inner]: Ends) => distance(outer, inner);
