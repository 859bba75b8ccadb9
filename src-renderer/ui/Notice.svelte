<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'info' | 'warning' | 'blood' | 'good';
    children: Snippet;
    buttons?: Snippet;
  }

  let { tone = 'info', children, buttons }: Props = $props();

  const accent = $derived({ info: 'past', warning: 'fever', blood: 'blood', good: 'mend' }[tone]);
</script>

<div
  class="notice"
  role={tone === 'warning' ? 'alert' : 'status'}
  style:border-color="var(--{accent})"
  style:background="var(--{accent}-wash)"
>
  <div class="text">{@render children()}</div>
  {#if buttons}<div class="row">{@render buttons()}</div>{/if}
</div>

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1rem;
    padding: 0.5rem 0.75rem;
    border-left: 3px solid;
  }

  .text {
    flex: 1 1 14rem;
    min-width: 0;
  }
</style>
