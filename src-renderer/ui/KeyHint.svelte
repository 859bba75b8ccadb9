<script lang="ts">
  import { keyCaps } from './keys';

  let { keys }: { keys: string } = $props();
</script>

<span class="keys">
  {#each keyCaps(keys) as cap (cap)}<kbd>{cap}</kbd>{/each}
</span>

<style>
  .keys {
    display: inline-flex;
    flex: none;
    gap: 2px;
  }

  kbd {
    min-width: 1.125rem;
    padding: 0 0.25rem;
    border: 1px solid color-mix(in srgb, currentColor 30%, transparent);
    border-radius: var(--radius);
    font: 500 0.6875rem / 1rem var(--sans);
    text-align: center;
  }
</style>
