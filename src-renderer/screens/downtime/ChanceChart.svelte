<!-- @component A column for each day, as tall as the chance of being fit from that day. -->
<script lang="ts">
  import type { Fitness } from '@shared/protocol/downtime';
  import type { Instant } from '@shared/time';
  import { percent } from '@shared/words';
  import { useSession } from '../../app/context';

  /** Without `from` and `days` it spans the days that have a chance, in at least `fewest` columns. */
  let {
    fitness,
    from,
    days,
    fewest = 1,
  }: { fitness: Fitness; from?: Instant; days?: number; fewest?: number } = $props();

  const session = useSession();
  const { day } = $derived(session.calendar.units);
  const last = $derived(fitness.days.at(-1)?.at ?? 0);
  const spanned = $derived((last - (fitness.days[0]?.at ?? 0)) / day + 1);
  const width = $derived(days ?? Math.max(fewest, spanned));
  const first = $derived(from ?? last - (width - 1) * day);
  const tallest = $derived(Math.max(...fitness.days.map(({ chance }) => chance)));
</script>

<svg viewBox="0 0 {width} 1" preserveAspectRatio="none" aria-hidden="true">
  {#each fitness.days as { at, chance } (at)}
    {const height = $derived(Math.max(0.05, chance / tallest))}
    <rect
      class={{ likeliest: at === fitness.likeliest }}
      x={(at - first) / day + 0.08}
      y={1 - height}
      width="0.84"
      {height}
    >
      <title>{session.date(at)}: {percent(chance)}</title>
    </rect>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: var(--chart-width, 100%);
    height: var(--chart-height, 1rem);
    fill: color-mix(in srgb, var(--mend) 50%, var(--paper));
  }

  .likeliest {
    fill: var(--mend);
  }
</style>
