<script lang="ts">
  import type { Working } from '@shared/protocol/story';

  let { steps }: { steps: readonly Working[] } = $props();
</script>

<ul class="small">
  {#each steps as { text, ruling }, index (index)}
    <li>
      {text}
      {#if ruling}<p class="muted"><strong>Ruling.</strong> {ruling}</p>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.25rem;
    padding: 0.375rem 0.5rem;
    background: var(--paper-sunk);
    color: var(--ink-soft);
  }
</style>
