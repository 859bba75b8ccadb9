import { ribbon, type Point } from './curves';
import type { Relief } from './relief';

/** One set of parallel lines. They bend over the form, and swell as it turns from the light. */
export interface Hatch {
  /** Degrees from the horizontal. */
  angle: number;
  spacing: number;
  /** The shade at which a line begins. */
  from: number;
  weight: number;
  /** How far a line is bent by the height of the form. */
  bend: number;
}

type Run = { point: Point; width: number }[];

const STEP = 1.3;

/** Path data for each of the relief's outlines, by index. `castShadow` darkens what something else overhangs. */
export function hatch(relief: Relief, hatches: readonly Hatch[], castShadow: (point: Point) => number = () => 0) {
  const paths: string[] = [];
  for (const { angle, spacing, from, weight, bend } of hatches) {
    const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
    const travels = relief.outlines.flat().map(([x, y]) => x * cos + y * sin);
    const offsets = relief.outlines.flat().map(([x, y]) => y * cos - x * sin);
    const [start, end, last] = [Math.min(...travels), Math.max(...travels) + 4, Math.max(...offsets)];
    for (let offset = Math.min(...offsets); offset < last; offset += spacing) {
      let run: Run = [];
      for (let travel = start; travel < end; travel += STEP) {
        const [x, y] = [travel * cos - offset * sin, travel * sin + offset * cos];
        const inside = relief.outlineAt(x, y) >= 0;
        if (!inside && run.length === 0) continue;
        const lift = relief.heightAt(x, y) * bend;
        const point: Point = [x - lift * sin, y + lift * cos];
        const depth = inside && relief.holds(point) ? Math.min(1, relief.shadeAt(point) + castShadow(point)) - from : 0;
        if (depth > 0) {
          run.push({ point, width: Math.max(0, depth * weight - 0.14) });
          continue;
        }
        const middle = run[run.length >> 1];
        if (middle && run.length > 2) {
          const owner = relief.outlineAt(...middle.point);
          paths[owner] = (paths[owner] ?? '') + cut(run);
        }
        run = [];
      }
    }
  }
  return paths;
}

/** A third of the points are enough for the eye. */
function cut(run: Run) {
  const last = Math.max(2, Math.round(run.length / 3.4));
  const kept = Array.from(
    { length: last + 1 },
    (_, index) => run[Math.round((index * (run.length - 1)) / last)] ?? [],
  ).flat();
  return ribbon(
    kept.map(({ point }) => point),
    (index) => (index % last ? (kept[index]?.width ?? 0) : 0),
  );
}
