<!-- @component The timeline, worked by the pointer. ReplayControls and the keys can do all that it does. -->
<script lang="ts">
  import { clamp } from '@shared/arithmetic';
  import { heightOf, PLOT, scaleOf, UNDER_AXIS } from '@shared/drawings/timeline-layout';
  import Timeline from '@shared/drawings/Timeline.svelte';
  import TimelineCursor from '@shared/drawings/TimelineCursor.svelte';
  import type { Replay } from '@shared/protocol/looks';
  import { on } from 'svelte/events';
  import { useSession } from '../../app/context';
  import type { Playhead } from './playhead.svelte';

  const { replay, playhead }: { replay: Replay; playhead: Playhead } = $props();

  const SNAP_PIXELS = 4;
  const session = useSession();
  let width = $state(0);
  let frameHeight = $state(0);
  let scrolled = $state(0);
  /** Hints cost more to draw than all the rest, and only a pointer can ask for one. */
  let pointedAt = $state(false);

  const height = $derived(heightOf(replay.timeline));
  const view = $derived(playhead.view);
  const secondsPerPixel = $derived((view.to - view.from) / (width - PLOT.left - PLOT.right));

  function handle(chart: HTMLElement) {
    const momentOf = ({ clientX }: MouseEvent) =>
      clamp(
        view.from + (clientX - chart.getBoundingClientRect().left - PLOT.left) * secondsPerPixel,
        view.from,
        view.to,
      );
    const drag = (event: PointerEvent) => {
      if (chart.hasPointerCapture(event.pointerId)) playhead.seek(momentOf(event), SNAP_PIXELS * secondsPerPixel);
    };
    const press = (event: PointerEvent) => {
      if (event.button === 0) chart.setPointerCapture(event.pointerId);
      drag(event);
    };
    const wheel = (event: WheelEvent) => {
      const sideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
      // The wheel alone scrolls, as it does everywhere. A pinch on a touchpad comes as the wheel with Ctrl.
      if (!sideways && !event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      if (sideways) playhead.pan((event.deltaX || event.deltaY) * secondsPerPixel);
      else playhead.zoomBy(1.004 ** event.deltaY, momentOf(event));
    };
    const removers = [
      on(chart, 'pointerenter', () => (pointedAt = true)),
      on(chart, 'pointerleave', () => (pointedAt = false)),
      on(chart, 'pointerdown', press),
      on(chart, 'pointermove', drag),
      on(chart, 'wheel', wheel, { passive: false }),
    ];
    return () => removers.forEach((remove) => remove());
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class="frame"
  tabindex="0"
  role="group"
  aria-label="Timeline"
  bind:clientHeight={frameHeight}
  onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop)}
>
  <div class="chart" bind:clientWidth={width} style:height="{height}px" {@attach handle}>
    {#if width > PLOT.left + PLOT.right}
      <Timeline
        timeline={replay.timeline}
        calendar={session.calendar}
        {view}
        {width}
        hints={pointedAt}
        visibleTo={scrolled + frameHeight}
        label="Hit points, wounds and afflictions over time"
      />
      {#if playhead.at >= view.from && playhead.at <= view.to}
        <svg class="playhead" aria-hidden="true" style:translate="{scaleOf(view, width)(playhead.at)}px">
          <TimelineCursor {width} height={Math.max(1, Math.min(height, scrolled + frameHeight) - UNDER_AXIS)} />
        </svg>
      {/if}
    {/if}
  </div>
</div>

<style>
  /* A veteran's many lanes scroll, and leave the story its room. */
  .frame {
    flex: 0 1 auto;
    min-height: 7.5rem;
    overflow: hidden auto;
    outline-offset: -2px;
  }

  .chart {
    position: relative;
    cursor: col-resize;
    touch-action: pan-y;
    user-select: none;

    :global(.timeline) {
      contain: paint;
    }
  }

  /* A drawing and a layer of its own, so that moving it lays out and paints nothing again. */
  .playhead {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
    will-change: translate;
  }
</style>
