import { clamp } from '../../arithmetic';
import type { Side } from '../../body';
import { points, type Curve, type Point } from './curves';

export const PLATE = { width: 400, height: 820, midline: 200, ground: 786 } as const;

export const bell = (value: number, centre: number, width: number) => Math.exp(-(((value - centre) / width) ** 2));
export const ramp = (value: number, from: number, to: number) => {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
};

/**
 * The body is drawn once, as a half measured out from the midline. This stands it on the plate with its weight on
 * the right leg: that hip rises and swings out, the shoulders answer, and the free leg eases aside.
 * It faces the viewer, so its right is the viewer's left.
 */
export function pose([out, y]: Point, side: Side): Point {
  const x = side === 'left' ? out : -out;
  const onTrunk = 1 - ramp(out, 76, 92) * ramp(y, 230, 290) * (1 - ramp(y, 490, 520));
  const sway = -7 * bell(y, 385, 135) * onTrunk + 2 * bell(y, 150, 90);
  const tilt = 0.075 * bell(y, 400, 170) * onTrunk - 0.045 * (bell(y, 170, 100) * onTrunk + (1 - onTrunk) * 0.7);
  const stance = (side === 'left' ? 9 : 7) * ramp(y, 440, 800) * (side === 'left' ? 1.4 : 1);
  return [PLATE.midline + x + sway + stance, y + x * tilt];
}

export const posed = (curve: Curve, side: Side): Curve => curve.map((point) => pose(point, side));

/** For what is not symmetrical: x is signed, and positive on the viewer's right. */
export const posedAcross = (text: string): Curve =>
  points(text).map(([x, y]) => pose([Math.abs(x), y], x < 0 ? 'right' : 'left'));

export const mirrored = (half: Curve): Curve => [...posed(half, 'left'), ...posed(half, 'right').toReversed().slice(1)];
export const sideOf = (place: string): Side => (place.startsWith('right') ? 'right' : 'left');
