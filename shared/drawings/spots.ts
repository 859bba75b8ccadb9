import { clamp } from '../arithmetic';
import { LOCATIONS, regionOf, type BodyLocation, type CountedPart, type Part, type Region, type Spot } from '../body';
import { between, distance, pointAt, points, type Point } from './plate/curves';
import { cutOf, middleOf } from './plate/cuts';
import { PLATE, pose, sideOf } from './plate/pose';

/** A region is all that lies within `radius` of one of its bones. `room` lists good places for marks, best first. */
const REGIONS: Record<Region, { bones: [ends: string, radius: number][]; room: string }> = {
  head: {
    bones: [
      ['0 48, 0 92', 28],
      ['0 100, 0 135', 18],
    ],
    room: '15 52, -21 86, 21 85, -15 47, 0 134, 0 109, 0 28',
  },
  body: {
    bones: [
      ['-28 180, -24 335', 30],
      ['28 180, 24 335', 30],
      ['0 170, 0 380', 30],
    ],
    room: '-30 195, 26 272, -28 285, 32 192, -36 244, 22 322, 0 232, 42 234, -16 326, 0 172, -4 268, -52 165, 52 163',
  },
  arm: {
    bones: [
      ['74 172, 86 248', 16],
      ['86 248, 105 308', 16],
      ['105 308, 133 386', 12],
    ],
    room: '112 329, 88 258, 77 182, 125 366, 100 294, 82 220',
  },
  hand: { bones: [['137 400, 148 440', 17]], room: '140 413, 148 444, 162 407' },
  leg: {
    bones: [
      ['39 440, 36 560', 25],
      ['36 560, 38 640', 21],
      ['38 640, 36 735', 13],
      ['36 735, 46 772', 14],
    ],
    room: '38 640, 39 500, 36 568, 37 690, 42 460, 37 604, 36 534, 42 760, 36 725',
  },
};

/** Marks this far apart, in the plate's units, do not touch. */
export const MARK_GAP = 29;

/** Past this many marks there is no clear skin left to look for. */
const CROWD = 80;

export const pointOf = ({ x, y }: Spot): Point => [x * PLATE.width, y * PLATE.height];
export const spotOf = ([x, y]: Point): Spot => ({
  x: Math.round((x / PLATE.width) * 1000) / 1000,
  y: Math.round((y / PLATE.height) * 1000) / 1000,
});

function placed(text: string, location: BodyLocation): Point[] {
  const side = sideOf(location);
  return points(text).map(([x, y]) => (x < 0 ? pose([-x, y], 'right') : pose([x, y], side)));
}

const BONES = Object.fromEntries(
  LOCATIONS.map((location) => [
    location,
    REGIONS[regionOf(location)].bones.map(([ends, radius]) => ({ ends: placed(ends, location), radius })),
  ]),
) as Record<BodyLocation, { ends: Point[]; radius: number }[]>;

const ROOMS = new Map(LOCATIONS.map((location) => [location, placed(REGIONS[regionOf(location)].room, location)]));

/** The nearest point of the location's bones, with that bone's thickness and its slant from upright in degrees. */
export function nearestBone(location: BodyLocation, point: Point) {
  return BONES[location]
    .map(({ ends: [from = point, to = point], radius }) => {
      const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
      const t = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy);
      const centre = between(from, to, clamp(t, 0, 1));
      return {
        centre,
        radius,
        outside: distance(point, centre) - radius,
        slant: (-Math.atan2(dx, dy) * 180) / Math.PI,
      };
    })
    .reduce((best, bone) => (bone.outside < best.outside ? bone : best));
}

/** The spot itself if it is on that part of the body, or else the nearest one that is. */
export function keepOn(location: BodyLocation, spot: Spot): Spot {
  const point = pointOf(spot);
  const { centre, radius, outside } = nearestBone(location, point);
  return spotOf(outside > 0 ? between(centre, point, radius / (radius + outside)) : point);
}

/** How far off its part of the body, in the plate's units, a spot may lie and still belong to it. */
const STRAY = 6;

/** The spot if it is on that part of the body, its mirror image if it is on the other limb of the pair, or else none. */
export function carriedTo(location: BodyLocation, spot: Spot): Spot | undefined {
  const isOn = (place: BodyLocation) => nearestBone(place, pointOf(spot)).outside <= STRAY;
  if (isOn(location)) return spot;
  const isOnPair = LOCATIONS.some((place) => regionOf(place) === regionOf(location) && isOn(place));
  return isOnPair ? keepOn(location, { x: 1 - spot.x, y: spot.y }) : undefined;
}

/**
 * A place for one more mark: the best that is clear of `taken`, or on a crowded limb the least crowded.
 * The `skip` best places are tried last, so that not every wound of a limb starts in the same one.
 */
export function freeSpot(location: BodyLocation, taken: readonly Spot[], skip = 0): Spot {
  const others = taken.slice(-CROWD).map(pointOf);
  const clearance = (point: Point) =>
    others.reduce((least, other) => Math.min(least, distance(point, other)), Infinity);
  const room = ROOMS.get(location) ?? [];
  const clear = [...room.slice(skip), ...room.slice(0, skip)].find((point) => clearance(point) >= MARK_GAP);
  if (clear) return spotOf(clear);
  const gaps = room.flatMap(([x, y]) =>
    [-1, 1].flatMap((dx) => [-1, 1].map((dy): Point => [x + dx * 10, y + dy * 16])),
  );
  return keepOn(location, spotOf(gaps.reduce((best, point) => (clearance(point) > clearance(best) ? point : best))));
}

const LOSSES: Record<string, string> = {
  sight: '16 68',
  eye: '16 68',
  ear: '35 74',
  nose: '0 83',
  tongue: '0 98',
  teeth: '0 98',
  fingers: '143 436',
  toes: '50 773',
};

/** Where the loss of a part is marked. */
export function spotOfLoss(part: Part | CountedPart): Spot {
  const name = part.slice(part.indexOf('-') + 1);
  if (name === 'arm' || name === 'hand' || name === 'leg' || name === 'foot') {
    // Just past the cut, so that the spot is plainly on what is lost.
    const [x, y] = middleOf(cutOf(name, sideOf(part)));
    return spotOf([x, y + 1]);
  }
  return spotOf(pose(pointAt(points(LOSSES[name] ?? ''), 0), sideOf(part)));
}
