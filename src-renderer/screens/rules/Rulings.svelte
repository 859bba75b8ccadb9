<script lang="ts">
  import type { RulesView } from '@shared/protocol/rules';
  import Section from '../../ui/Section.svelte';

  let { rulings }: { rulings: RulesView['rulings'] } = $props();

  const groups = $derived([
    { title: 'For these rules', texts: rulings.own },
    { title: 'For every table', texts: rulings.common },
  ]);
</script>

<p class="muted">A ruling fills a gap in the source. It is not the author’s word.</p>
{#each groups.filter(({ texts }) => texts.length > 0) as { title, texts } (title)}
  <Section {title}>
    <ul class="prose">
      {#each texts as text, index (index)}<li>{text}</li>{/each}
    </ul>
  </Section>
{/each}

<style>
  li {
    max-width: 46rem;
    margin-block: 0.5rem;
    padding-left: 0.75rem;
    border-left: 2px solid var(--rule-strong);
  }
</style>
