<script lang="ts">
  import type { Heading } from '@shared/protocol/chronicle';
  import { realDateText } from '@shared/real-dates';

  let { heading }: { heading: Heading } = $props();

  const { type, title, realDate, company, recap, place } = $derived(heading);
</script>

<div class={type}>
  <h2>{title}</h2>
  {#if realDate}<p class="small muted truncate">
      Played {realDateText(realDate)}{company && `, with ${company}`}{place && `. Ended at: ${place}`}
    </p>{/if}
  {#if recap}<p class="prose recap">{recap}</p>{/if}
</div>

<style>
  div {
    padding: 1.25rem 0.5rem 0.375rem 0;
  }

  .recap {
    margin-top: 0.25rem;
    color: var(--ink-soft);
    font-style: italic;
    white-space: pre-line;
  }

  .night::after {
    display: block;
    margin-top: 0.375rem;
    border-bottom: var(--double-rule);
    content: '';
  }

  .downtime h2 {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    color: var(--ink-soft);
    font-size: var(--text-prose);
    font-style: italic;
    font-weight: 400;

    &::after {
      flex: 1;
      border-bottom: var(--hairline);
      content: '';
    }
  }
</style>
