<!-- @component A life in one chart: hit points against the cap, a lane for each wound and affliction, and the game nights. -->
<script lang="ts">
  import { formatDate } from '../calendar/format';
  import { BLOOD, FEVER, INK, MEND, PAPER } from './colours';
  import { tenths } from './plate/curves';
  import type { Stage, StageKind, TimelineProps } from './timeline';
  import { CHART, LANE_HEIGHT, layOutTimeline, outlinesOf, PLOT, scaleOf } from './timeline-layout';
  import TimelineCursor from './TimelineCursor.svelte';

  const {
    timeline,
    calendar,
    view = timeline,
    width = 720,
    cursor,
    visibleTo,
    label,
    hints = true,
  }: TimelineProps = $props();

  const COLOURS = { blood: BLOOD, fever: FEVER, mend: MEND, ink: INK };
  /** The graver a stage, the taller and darker its bar, so that it can be told without colour. */
  const BARS: Record<StageKind, { hue: keyof typeof COLOURS; height: number; depth: number }> = {
    light: { hue: 'blood', height: 12, depth: 0.07 },
    serious: { hue: 'blood', height: 15, depth: 0.28 },
    ungraded: { hue: 'blood', height: 15, depth: 0.28 },
    critical: { hue: 'blood', height: 18, depth: 1 },
    dying: { hue: 'blood', height: 18, depth: 1 },
    incubating: { hue: 'fever', height: 12, depth: 0 },
    mild: { hue: 'fever', height: 12, depth: 0.12 },
    severe: { hue: 'fever', height: 15, depth: 0.34 },
    terminal: { hue: 'fever', height: 18, depth: 1 },
    hindered: { hue: 'ink', height: 12, depth: 0.12 },
    secret: { hue: 'ink', height: 12, depth: 0 },
    away: { hue: 'ink', height: 15, depth: 0.22 },
    place: { hue: 'ink', height: 15, depth: 0.04 },
    care: { hue: 'mend', height: 12, depth: 0.16 },
    dead: { hue: 'ink', height: 18, depth: 1 },
  };
  const GLYPHS = {
    spell: { hue: 'mend', path: 'M0-8Q1-1 7 0Q1 1 0 8Q-1 1-7 0Q-1-1 0-8Z' },
    treatment: { hue: 'ink', path: 'M-1.7-5h3.4v3.3H5v3.4H1.7V5h-3.4V1.7H-5v-3.4h3.3Z' },
    scar: { hue: 'ink', path: 'M0-4.5L4.5 0L0 4.5L-4.5 0Z' },
    loss: { hue: 'blood', path: 'M-5.5-4.5H5.5L0 5Z' },
    gain: { hue: 'mend', path: 'M-5.5 4.5H5.5L0-5Z' },
  } as const;

  const datesOf = ({ from, to }: Stage) => [...new Set([from, to].map((at) => formatDate(calendar, at)))].join(' to ');

  const { axis, height, chart, lanes, ticks, nights } = $derived(layOutTimeline(timeline, calendar, view, width));
  const lift = $derived(Math.max(0, height - (visibleTo ?? height)));
  const right = $derived(width - PLOT.right);
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  class="timeline"
  viewBox="0 0 {width} {height}"
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
  font-family="'Inter Variable', Inter, system-ui, sans-serif"
  font-size="11"
  fill="currentColor"
>
  <g stroke="currentColor" fill="none">
    <path
      d={ticks.map(({ x }) => `M${x} ${CHART.top}V${axis}`).join('') +
        lanes.map(({ y }) => `M${PLOT.left} ${y + LANE_HEIGHT / 2}H${right}`).join('')}
      opacity="0.1"
    />
    <path d="M{PLOT.left} {CHART.bottom}H{right}" opacity="0.45" />
  </g>

  <path d={chart.underHp} opacity="0.09" />
  <path class="blood" color={BLOOD} d={chart.held} fill="currentColor" fill-rule="evenodd" opacity="0.22" />
  <path class="blood" color={BLOOD} d={chart.cap} fill="none" stroke="currentColor" stroke-dasharray="2 2" />
  <path d={chart.hp} fill="none" stroke="currentColor" stroke-width="1.4" stroke-linejoin="round" />

  <g text-anchor="end" opacity="0.8">
    <text x={PLOT.left - 8} y={CHART.top + 4}>{chart.most}</text>
    <text x={PLOT.left - 8} y={(CHART.top + CHART.bottom) / 2 + 4}>hit points</text>
    <text x={PLOT.left - 8} y={CHART.bottom + 2}>0</text>
    {#each lanes as { label, name, y }, row (row)}
      <text x={PLOT.left - 8} y={y + 14}>
        {label}{#if label && label !== name}<title>{name}</title>{/if}
      </text>
    {/each}
  </g>

  <g stroke="currentColor" stroke-linejoin="round">
    {#each outlinesOf(lanes, (kind) => BARS[kind].height) as [kind, d] (kind)}
      {const { hue, depth } = $derived(BARS[kind])}
      <path
        class={hue}
        color={COLOURS[hue]}
        {d}
        fill-opacity={depth < 1 ? depth : undefined}
        stroke-opacity={kind === 'place' ? 0.35 : undefined}
        stroke-dasharray={depth ? undefined : '2 2'}
      />
    {/each}
  </g>

  {#each lanes as lane, row (row)}
    <g transform="translate(0 {lane.y + LANE_HEIGHT / 2})" font-size="10">
      {#if hints}<g fill-opacity="0">
          {#each lane.bars as { stage, x, width }, index (index)}
            <rect {x} y="-9" {width} height="18"><title>{stage.label}: {datesOf(stage)}</title></rect>
          {/each}
        </g>{/if}
      {#each lane.bars.filter(({ text }) => text) as { stage, x, text }, index (index)}
        {const reversed = $derived(BARS[stage.kind].depth === 1)}
        <text
          class={{ reversed }}
          x={tenths(x + (text.length > 1 ? 8 : 5))}
          y="3.5"
          fill={reversed ? PAPER : undefined}
          pointer-events="none"
        >
          {text}
        </text>
      {/each}
      {#if lane.marks.length > 0}<g stroke={PAPER} stroke-width="2" paint-order="stroke">
          {#each lane.marks as mark, index (index)}
            {const { hue, path } = $derived(GLYPHS[mark.kind])}
            <path class="glyph {hue}" color={COLOURS[hue]} transform="translate({mark.x})" d={path}>
              {#if hints}<title>{mark.label}, {formatDate(calendar, mark.at)}</title>{/if}
            </path>
          {/each}
        </g>{/if}
    </g>
  {/each}

  {#if lift > 0}<rect class="backing" y={axis - lift} {width} {height} fill={PAPER} />{/if}
  <g opacity="0.8" transform="translate(0 {-lift})">
    <path
      d="M{PLOT.left} {axis}H{right}{ticks.map(({ x }) => `M${x} ${axis}v15`).join('')}"
      stroke="currentColor"
      opacity="0.56"
    />
    {#if timeline.nights.length > 0}<text x={PLOT.left - 11} y={axis + 34} text-anchor="end">game night</text>{/if}
    {#each ticks.filter(({ fits }) => fits) as tick, index (index)}<text x={tick.x + 4} y={axis + 14}>
        {tick.label}
      </text>{/each}
    <path d={nights.map(({ x }) => `M${x} ${axis + 19}l-2.5 4.5h5z`).join('')} />
    {#each nights as { x, number }, index (index)}
      <text {x} y={axis + 34} text-anchor="middle" font-size="10">{number}</text>
    {/each}
  </g>

  {#if cursor !== undefined}
    <g class="playhead" transform="translate({scaleOf(view, width)(cursor)})" pointer-events="none">
      <TimelineCursor {width} height={axis} />
    </g>
  {/if}
</svg>

<style>
  .timeline {
    display: block;
    width: 100%;
  }

  .blood {
    color: var(--blood, #9e1f1a);
  }

  .fever {
    color: var(--fever, #7d5200);
  }

  .mend {
    color: var(--mend, #37603f);
  }

  .ink {
    color: inherit;
  }

  .glyph {
    stroke: var(--paper, #fcf8ee);
  }

  .reversed,
  .backing {
    fill: var(--behind, var(--paper, #fcf8ee));
  }
</style>
