<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'plain' | 'blood' | 'fever' | 'mend' | 'past';
    title?: string;
    children: Snippet;
  }

  let { tone = 'plain', title, children }: Props = $props();

  const colours = $derived(tone === 'plain' ? ['ink-soft', 'paper-sunk'] : [tone, `${tone}-wash`]);
</script>

<span {title} style:color="var(--{colours[0]})" style:background="var(--{colours[1]})">{@render children()}</span>

<style>
  span {
    display: inline-block;
    max-width: 100%;
    padding: 0.0625rem 0.4rem;
    border-radius: 2px;
    box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 14%, transparent);
    font: 500 var(--text-small) / 1.125rem var(--sans);
  }
</style>
