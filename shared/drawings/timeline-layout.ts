import { clamp } from '../arithmetic';
import { GRADES } from '../body';
import type { Calendar } from '../calendar/calendar';
import { countWhile } from '../search';
import { spacedOut, ticksOf } from './axis';
import { tenths } from './plate/curves';
import {
  stepAt,
  type Interval,
  type Lane,
  type Stage,
  type StageKind,
  type Steps,
  type TimelineData,
} from './timeline';

/** The margins round the plot: lane names stand in the left one. */
export const PLOT = { left: 84, right: 14 } as const;
export const CHART = { top: 10, bottom: 70 } as const;
export const LANE_HEIGHT = 21;
/** The room for dates and game nights. */
export const UNDER_AXIS = 42;
const LETTER_WIDTH = 6.1;
const FEWEST_LETTERS = 7;
const THINNEST_BAR = 2.5;

/** As much of a text as fits in so many pixels, or nothing where too little would be left to read. */
function shortened(text: string, pixels: number): string {
  const [letters, room] = [[...text], Math.floor(pixels / LETTER_WIDTH)];
  if (letters.length <= room) return text;
  return room < FEWEST_LETTERS
    ? ''
    : `${letters
        .slice(0, room - 1)
        .join('')
        .trimEnd()}…`;
}

type Scale = (at: number) => number;

/** Where a moment falls across a drawing of this width. Anything outside the view is held at its edge. */
export const scaleOf =
  ({ from, to }: Interval, width: number): Scale =>
  (at) =>
    tenths(PLOT.left + clamp((at - from) / (to - from || 1), 0, 1) * (width - PLOT.left - PLOT.right));

/** A stepped line with at most one swing, from lowest to highest, in each pixel, however many steps there are. */
function stepLine(steps: Steps, values: readonly number[], view: Interval, x: Scale, y: (value: number) => number) {
  const [first, last] = [stepAt(steps, view.from - 1), stepAt(steps, view.to)];
  let level = values[first] ?? 0;
  let path = `M${x(steps.at[first] ?? view.from)} ${y(level)}`;
  for (let step = first + 1; step <= last;) {
    const across = x(steps.at[step] ?? 0);
    const was = level;
    let [low, high] = [level, level];
    for (; step <= last && x(steps.at[step] ?? 0) < across + 1; step++) {
      level = values[step] ?? 0;
      [low, high] = [Math.min(low, level), Math.max(high, level)];
    }
    const turns = [low, high].filter((turn) => turn !== was && turn !== level);
    if (low < high) path += `H${across}${[...turns, level].map((value) => `V${y(value)}`).join('')}`;
  }
  return `${path}H${x(view.to)}`;
}

function chartOf(steps: Steps, view: Interval, x: Scale) {
  const most = steps.maxHp.reduce((a, b) => Math.max(a, b), 1);
  const y = (value: number) => tenths(CHART.bottom - (value / most) * (CHART.bottom - CHART.top));
  const under = (line: string) => `${line}V${CHART.bottom}H${x(steps.at[0] ?? view.from)}Z`;
  const [hp = '', cap = '', maxHp = ''] = [steps.hp, steps.cap, steps.maxHp].map((values) =>
    stepLine(steps, values, view, x, y),
  );
  return { most, hp, cap, underHp: under(hp), held: under(maxHp) + under(cap) };
}

interface Bar {
  stage: Stage;
  x: number;
  width: number;
  text: string;
}

function barsOf(stages: readonly Stage[], view: Interval, x: Scale) {
  const first = countWhile(stages, ({ to }) => to < view.from);
  const bars: Bar[] = [];
  for (const stage of stages.slice(first)) {
    if (stage.from > view.to) break;
    const [left, right] = [x(stage.from), x(stage.to)];
    const before = bars.at(-1);
    // Zoomed far out, many wounds fall on the same few pixels, and the first stands for them all.
    if (before && right - left < THINNEST_BAR && left < before.x + 2 * THINNEST_BAR && before.width <= THINNEST_BAR)
      continue;
    const width = tenths(Math.max(THINNEST_BAR, right - left));
    // Only a grade is known by its initial.
    const initial = GRADES.some((grade) => grade === stage.kind) ? stage.label.charAt(0) : '';
    const texts = [stage.label, stage.label.split(',')[0] ?? '', initial];
    const text =
      texts.find((one) => one && one.length * LETTER_WIDTH + 9 <= width) ?? shortened(stage.label, width - 9);
    bars.push({ stage, x: left, width, text });
  }
  return bars;
}

/** Each kind of bar is drawn as one path: a veteran has a thousand bars, and a page pays for every element. */
export function outlinesOf(lanes: readonly { y: number; bars: Bar[] }[], barHeight: (kind: StageKind) => number) {
  const outlines = new Map<StageKind, string>();
  for (const { y, bars } of lanes) {
    for (const { stage, x, width } of bars) {
      const height = barHeight(stage.kind);
      const outline = `M${x} ${y + (LANE_HEIGHT - height) / 2}h${width}v${height}h-${width}z`;
      outlines.set(stage.kind, (outlines.get(stage.kind) ?? '') + outline);
    }
  }
  return outlines;
}

export const heightOf = ({ lanes }: TimelineData) => CHART.bottom + 14 + lanes.length * LANE_HEIGHT + UNDER_AXIS;

/** Everything to draw for one view of a timeline, in amounts bounded by the width and not by the length of the life. */
export function layOutTimeline(timeline: TimelineData, calendar: Calendar, view: Interval, width: number) {
  const x = scaleOf(view, width);
  const pixel = (view.to - view.from || 1) / (width - PLOT.left - PLOT.right);
  const inView = <Item extends { at: number }>(items: readonly Item[]) =>
    items.filter(({ at }) => at >= view.from && at <= view.to);
  const lived = { from: view.from, to: Math.min(view.to, timeline.to) };
  const laneOf = ({ label, stages, marks }: Lane, row: number) => ({
    name: label,
    label: label === timeline.lanes[row - 1]?.label ? '' : shortened(label, PLOT.left - 8),
    y: CHART.bottom + 10 + row * LANE_HEIGHT,
    bars: barsOf(stages, view, x),
    marks: spacedOut(inView(marks), (marks.length > 40 ? 14 : 3) * pixel).map((mark) => ({ ...mark, x: x(mark.at) })),
  });
  const height = heightOf(timeline);
  return {
    axis: height - UNDER_AXIS,
    height,
    chart: chartOf(timeline.steps, lived, x),
    lanes: timeline.lanes.map(laneOf),
    ticks: ticksOf(calendar, view, 104 * pixel).map(({ at, label }) => ({
      x: x(at),
      label,
      fits: x(at) + label.length * LETTER_WIDTH < width,
    })),
    nights: spacedOut(inView(timeline.nights), (timeline.nights.length > 99 ? 32 : 18) * pixel).map(
      ({ at, number }) => ({ x: x(at), number }),
    ),
  };
}
