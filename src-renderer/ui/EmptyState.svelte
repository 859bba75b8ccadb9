<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Say what to do next. */
    children?: Snippet;
    buttons?: Snippet;
  }

  let { title, children, buttons }: Props = $props();
</script>

<div class="empty">
  <svg viewBox="0 0 120 16" aria-hidden="true">
    <path d="M0 8h120M44 13l4-10M51 13l4-10M58 13l4-10M65 13l4-10M72 13l4-10" />
  </svg>
  <p class="name">{title}</p>
  {#if children}<p class="muted">{@render children()}</p>{/if}
  {#if buttons}<div class="row">{@render buttons()}</div>{/if}
</div>

<style>
  .empty {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.5rem;
    max-width: 28rem;
    margin-inline: auto;
    padding: 2.5rem 1rem;
    text-align: center;
  }

  svg {
    width: 7.5rem;
    margin-bottom: 0.25rem;
    stroke: var(--rule-strong);
    stroke-linecap: round;
  }

  .name {
    font-style: italic;
    font-weight: 400;
  }

  .row {
    justify-content: center;
    margin-top: 0.5rem;
  }
</style>
