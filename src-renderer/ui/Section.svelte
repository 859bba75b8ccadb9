<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, tools, children }: { title: string; tools?: Snippet; children: Snippet } = $props();

  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <div class="heading">
    <h2 {id} class="rubric">{title}</h2>
    {#if tools}<div class="row">{@render tools()}</div>{/if}
  </div>
  {@render children()}
</section>

<style>
  section {
    min-width: 0;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 2rem;
    margin-bottom: var(--section-gap, 0.5rem);
    border-bottom: 1px solid var(--rule-strong);
  }

  .row {
    flex: none;
    gap: 0.25rem;
  }
</style>
