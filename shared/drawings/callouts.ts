import { clamp } from '../arithmetic';
import type { ScarMark } from './figure';
import { PLATE } from './plate/pose';
import { pointOf } from './spots';

const MARGIN = 20;
const LINE = 32;
/** The margins hold no more that can be read, so only the latest are numbered. */
const MOST = 36;
/** The hands reach into the margins between these heights. */
const HANDS = { top: 360, bottom: 496 };

/** Each scar's number, in the nearer margin and clear of the others, with the line that leads to it. */
export function callouts(scars: readonly ScarMark[], selected?: number) {
  const numbered = scars.filter(({ id }, index) => index >= scars.length - MOST || id === selected);
  const height = PLATE.height - (HANDS.bottom - HANDS.top) - MARGIN;
  return [-1, 1].flatMap((side) => {
    const column = numbered
      .filter(({ spot }) => (spot.x < 0.5 ? -1 : 1) === side)
      .toSorted((a, b) => a.spot.y - b.spot.y);
    const pitch = Math.min(LINE, (height - MARGIN) / column.length);
    let floor = MARGIN;
    return column.map((scar, index) => {
      const [x, y] = pointOf(scar.spot);
      const wanted =
        y > (HANDS.top + HANDS.bottom) / 2
          ? Math.max(y - (HANDS.bottom - HANDS.top), HANDS.top + 8)
          : Math.min(y - 14, HANDS.top);
      const row = clamp(wanted, floor, height - (column.length - 1 - index) * pitch);
      floor = row + pitch;
      const label = {
        x: PLATE.midline + side * (PLATE.midline - MARGIN),
        y: Math.round(row > HANDS.top ? row + HANDS.bottom - HANDS.top : row),
      };
      const start = label.x - side * 17;
      const short = 1 - Math.min(1, 13 / Math.hypot(x - start, y - label.y));
      const leader = `M${start} ${label.y}l${Math.round((x - start) * short)} ${Math.round((y - label.y) * short)}`;
      return { scar, ...label, leader, size: Math.round(pitch * 0.92) };
    });
  });
}
