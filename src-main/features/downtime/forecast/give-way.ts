import { Refusal } from '@shared/errors';

/**
 * Called after each piece of long work that has been remembered. It may end the request there, so that commands get
 * their turn, as they do not in the pauses of `Sliced` work. The window asks again, and the work goes on from that piece.
 */
export type GiveWay = () => void;

export const UNHURRIED: GiveWay = () => undefined;

const TURN_MS = 15;

export function givingWayAfter(ms = TURN_MS): GiveWay {
  const end = performance.now() + ms;
  return () => {
    if (performance.now() >= end) throw new Refusal('not-yet', 'This is still being worked out. Ask again.');
  };
}
