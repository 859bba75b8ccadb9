<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    subtitle?: string;
    /** Keeps the title for screen readers only, where the screen needs the room. */
    hideTitle?: boolean;
    /** Makes the page exactly as tall as the window, for a child that scrolls by itself. */
    fill?: boolean;
    tools?: Snippet;
    children: Snippet;
  }

  let { title, subtitle, hideTitle = false, fill = false, tools, children }: Props = $props();
</script>

<div class={['stack page', { fill }]}>
  <div class={['row heading', { 'visually-hidden': hideTitle && !tools }]}>
    <h1 class={{ 'visually-hidden': hideTitle }}>{title}</h1>
    {#if subtitle}<p class="prose muted">{subtitle}</p>{/if}
    {#if tools}<div class="row tools">{@render tools()}</div>{/if}
  </div>
  {@render children()}
</div>

<style>
  .page {
    position: relative;
    max-width: 100rem;
    margin-inline: auto;
    padding: 1.25rem var(--gutter) 2rem;
  }

  .fill {
    height: 100%;
    padding-bottom: 0;
  }

  .heading {
    align-items: baseline;
    column-gap: 0.875rem;
  }

  h1 {
    min-width: 0;
  }

  p {
    font-style: italic;
  }

  .tools {
    align-self: center;
    margin-left: auto;
  }
</style>
