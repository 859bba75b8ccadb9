<script lang="ts">
  import type { Timekeeping } from '@shared/protocol/nights';
  import { keysIn } from '@shared/records';
  import Segmented from '../ui/Segmented.svelte';

  let { value = $bindable() }: { value: Timekeeping } = $props();

  const WAYS: Record<Timekeeping, { label: string; hint: string }> = {
    'by-hand': { label: 'Only when I say', hint: 'Real days count for nothing.' },
    'between-nights': {
      label: 'Between game nights',
      hint: 'Every party is offered the real days since the last game night.',
    },
    anchored: {
      label: 'With the real calendar',
      hint: 'The world’s date follows today’s. A party that uses five days waits five days, as at an open table.',
    },
  };
</script>

<div>
  <Segmented
    label="Time passes"
    showLabel
    options={keysIn(WAYS).map((way) => ({ value: way, label: WAYS[way].label }))}
    bind:value
  />
  <p class="small muted" aria-live="polite">{WAYS[value].hint}</p>
</div>

<style>
  p {
    margin-top: 0.25rem;
  }
</style>
