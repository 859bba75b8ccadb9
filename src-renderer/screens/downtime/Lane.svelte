<!-- @component The stretches of one wound, fever or project, named once where there is most room. -->
<script lang="ts">
  import type { Stretch } from '@shared/protocol/downtime';
  import type { Axis } from './axis';
  import StretchBar from './StretchBar.svelte';

  let { stretches, axis }: { stretches: Stretch[]; axis: Axis } = $props();

  /** In percent of the chart: a bar this wide holds a name. */
  const ROOMY = 45;

  const name = $derived(stretches[0]?.name ?? '');
  const widths = $derived(stretches.map(({ from, to }) => axis.place(to ?? axis.to) - axis.place(from)));
  const widest = $derived(Math.max(...widths));
  const before = $derived(axis.place(stretches[0]?.from ?? axis.from));
  const after = $derived(100 - axis.place(stretches.at(-1)?.to ?? axis.to));
  const named = $derived(widest >= Math.min(ROOMY, Math.max(before, after)) ? widths.indexOf(widest) : undefined);
</script>

<div class="lane">
  {#each stretches as stretch, index (index)}<StretchBar {stretch} {axis} lane={name} named={index === named} />{/each}
  {#if named === undefined}
    <span class={['truncate', { before: before > after }]} style:width="{Math.max(before, after)}%" aria-hidden="true">
      <span class="ground">{name}</span>
    </span>
  {/if}
</div>

<style>
  .lane {
    position: relative;
    height: 1.25rem;
    margin-bottom: 0.1875rem;
  }

  .ground {
    background: var(--paper);
  }

  .truncate {
    position: absolute;
    right: 0;
    padding-inline: 0.375rem;
    font-size: 0.75rem;
    line-height: 1.25rem;
  }

  .before {
    left: 0;
    text-align: right;
  }
</style>
