import type { BodyLocation, Side } from '../../body';
import type { Build, Kin, Physique } from '../../physique';
import { remembered } from '../shape';
import { inverse, mapping, moved, stretching, type Affine } from './affine';
import type { Member } from './anatomy';
import { between, distance, polar, type Point } from './curves';
import { cutOf, middleOf, type Ends } from './cuts';
import { modelOf, MODELS } from './models';
import { PLATE, pose, sideOf } from './pose';

/** Against the plain figure: the trunk's width, the head's size, and the length of the rest. */
type Proportions = Record<'width' | 'head' | 'trunk' | 'arm' | 'hand' | 'leg' | 'foot', number>;

const PROPORTIONS: Record<Kin, Proportions> = {
  human: { width: 1, head: 1, trunk: 1, arm: 1, hand: 1, leg: 1, foot: 1 },
  dwarf: { width: 1.06, head: 1.02, trunk: 0.74, arm: 0.7, hand: 0.9, leg: 0.58, foot: 0.8 },
  halfling: { width: 0.73, head: 0.73, trunk: 0.55, arm: 0.53, hand: 0.62, leg: 0.47, foot: 0.72 },
  elf: { width: 0.91, head: 0.95, trunk: 0.97, arm: 1.02, hand: 1, leg: 1.07, foot: 0.98 },
};
/** A dwarf is broad already, and an elf narrow, so their builds go less far. */
const GIRTHS: Record<Kin, Partial<Record<Build, number>>> = {
  human: { slight: 0.885 },
  dwarf: { slight: 0.9, heavy: 0.93 },
  halfling: { slight: 0.9 },
  elf: { slight: 0.92 },
};
const NECK: Point = [PLATE.midline + 1, 112];
const [THIGH, ANKLE] = [469, 712];

/** Where one member of the plain figure goes on a body: it is reshaped as its model is, and then put in place. */
export interface Fitting {
  reshape: (point: Point) => Point;
  affine: Affine;
}

export type Rig = Record<'head' | 'trunk', Fitting> & Record<Side, Record<Exclude<Member, 'trunk'>, Fitting>>;

export const fitted = ({ reshape, affine }: Fitting, point: Point) => moved(affine, reshape(point));
export const fittedEnds = (fitting: Fitting, [outer, inner]: Ends): Ends => [
  fitted(fitting, outer),
  fitted(fitting, inner),
];

/** The point of the plain figure that `fitted` takes to this one. */
export function unfitted({ reshape, affine }: Fitting, point: Point): Point {
  const [wanted, y] = moved(inverse(affine), point);
  // Reshaping moves a point sideways, by less than half of its distance from an axis, so this closes in.
  let x = wanted;
  for (let step = 0; step < 12; step++) x += wanted - reshape([x, y])[0];
  return [x, y];
}

/** A body, with the arms in `slung` bent across it. For the plain physique nothing moves. */
export const rigOf = remembered((physique: Physique, slung: readonly Side[]): Rig => {
  const { sex, build, kin, age } = physique;
  const size = PROPORTIONS[kin];
  const stature = (sex === 'woman' ? 0.945 : 1) * (age === 'old' ? 0.975 : 1);
  const width = size.width * (GIRTHS[kin][build] ?? 1);
  const footHeight = (PLATE.ground - ANKLE) * size.foot * stature;
  const neck = PLATE.ground - footHeight - ((ANKLE - THIGH) * size.leg + (THIGH - NECK[1]) * size.trunk) * stature;
  const trunk = {
    reshape: MODELS[modelOf('trunk', physique)].reshape,
    affine: stretching(NECK, [NECK[0], neck], width, size.trunk * stature),
  };
  const { reshape } = MODELS[modelOf('leg', physique)];

  const limbs = (side: Side) => {
    const out = side === 'left' ? 1 : -1;
    /** Joins a member to its parent along their cut, and sends its far end where `reach` says. */
    const joined = (member: Member, parent: Fitting, far: Point, reach: (from: Point, by: Point) => Point): Fitting => {
      const [outer, inner] = cutOf(member, side);
      const own: Ends = [reshape(outer), reshape(inner)];
      const [[x, y], tip, ends] = [middleOf(own), reshape(far), fittedEnds(parent, [outer, inner])];
      return { reshape, affine: mapping([...own, tip], [...ends, reach(middleOf(ends), [tip[0] - x, tip[1] - y])]) };
    };
    const longer =
      (length: number, spread = 1) =>
      ([x, y]: Point, [dx, dy]: Point): Point => [x + dx * length * spread, y + dy * length];
    const downTo =
      (level: number) =>
      ([x]: Point, [dx]: Point): Point => [x + dx * size.width, level];
    const [wrist, ankle] = [middleOf(cutOf('hand', side)), middleOf(cutOf('foot', side))];
    const [fingertip, toe] = [pose([155, 464], side), pose([40, PLATE.ground], side)];
    const handLength = size.hand * stature * (sex === 'woman' ? 0.9 : 1);

    const isSlung = slung.includes(side);
    const arm = joined('arm', trunk, wrist, longer(size.arm * stature, isSlung ? 0.4 : build === 'heavy' ? 0.82 : 1));
    const leg = joined('leg', trunk, ankle, downTo(ankle[1] + PLATE.ground - ANKLE - footHeight));
    const foot = joined('foot', leg, toe, downTo(toe[1]));
    const hand = joined('hand', arm, fingertip, longer(handLength, isSlung ? 0.4 : 1));
    if (!isSlung) return { arm, forearm: arm, hand, leg, foot };

    // The forearm is turned over as well as bent, which brings the thumb uppermost. A second arm is carried lower.
    const [elbow, end] = [fitted(arm, middleOf(cutOf('forearm', side))), fitted(arm, wrist)];
    // Short forearms meet in the middle, so they are parted further, for the hands to pass.
    const parted = slung.length > 1 ? 0.05 * Math.max(0, size.width / size.arm - 0.9) : 0;
    const lift = slung.indexOf(side) ? -0.025 - parted * 0.6 : 0.045 + parted;
    const raised = polar(distance(elbow, end), 0.25 + out * (0.25 + lift), elbow);
    const beside = ([x, y]: Point, turn: number): Point => [
      elbow[0] - turn * (y - elbow[1]),
      elbow[1] + turn * (x - elbow[0]),
    ];
    const bend = mapping([elbow, end, beside(end, 1)], [elbow, raised, between(elbow, beside(raised, -1), 0.92)]);
    const bent = ({ affine }: Fitting): Fitting => {
      const through = (point: Point) => moved(bend, moved(affine, point));
      return { reshape, affine: mapping([elbow, end, NECK], [through(elbow), through(end), through(NECK)]) };
    };
    return { arm, forearm: bent(arm), hand: bent(hand), leg, foot };
  };

  const headSize = size.head * (sex === 'woman' ? 0.96 : 1);
  const headWidth = headSize * { slight: 0.97, average: 1, heavy: 1.05 }[build];
  const sunk = ((age === 'old' ? 4 : 0) + (sex === 'woman' ? 4 : 0)) * size.trunk;
  const head = {
    reshape: (point: Point) => point,
    affine: stretching(NECK, [NECK[0], neck + sunk], headWidth, headSize),
  };
  return { head, trunk, right: limbs('right'), left: limbs('left') };
});

const CHAINS: Record<string, Exclude<Member, 'trunk'>[]> = {
  arm: ['arm', 'forearm'],
  hand: ['forearm', 'hand'],
  leg: ['leg', 'foot'],
};
const chainOf = (location: BodyLocation) => CHAINS[location.slice(location.indexOf('-') + 1)] ?? [];

/** The members that a location has some of. */
export const membersOf = (location: BodyLocation): (Member | 'head')[] =>
  location === 'head'
    ? ['head', 'trunk']
    : location.endsWith('hand')
      ? chainOf(location)
      : ['trunk', ...chainOf(location)];

/** The member that bears a point of the plain figure. */
export function memberAt(location: BodyLocation, [x, y]: Point): Member | 'head' {
  if (location === 'head') return y > NECK[1] ? 'trunk' : 'head';
  const isPast = (member: Member) => {
    const [[x1, y1], [x2, y2]] = cutOf(member, sideOf(location));
    return y > y1 + ((x - x1) * (y2 - y1)) / (x2 - x1);
  };
  return chainOf(location).findLast(isPast) ?? membersOf(location)[0] ?? 'trunk';
}

export const fittingOf = (rig: Rig, member: Member | 'head', side: Side) =>
  member === 'head' || member === 'trunk' ? rig[member] : rig[side][member];

/** Where a point of the plain figure is on this body. */
export const onBody = (rig: Rig, location: BodyLocation, point: Point) =>
  fitted(fittingOf(rig, memberAt(location, point), sideOf(location)), point);
