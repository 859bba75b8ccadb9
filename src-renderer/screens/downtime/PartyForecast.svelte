<script lang="ts">
  import { useSession } from '../../app/context';
  import { query } from '../../app/query.svelte';
  import Section from '../../ui/Section.svelte';
  import ChanceChart from './ChanceChart.svelte';
  import FitnessText from './FitnessText.svelte';

  const session = useSession();
  const forecasts = query('partyFitness', () => ({}), { cache: true });
  // With one hurt, their card says it all.
  const shown = $derived(
    forecasts.value?.filter(({ party, waitsFor }) => waitsFor > 1 && party === (session.party ?? party)) ?? [],
  );
</script>

{#each shown as { party, fitness } (party)}
  {const [first, ...rest] = $derived(fitness.days)}
  {const last = $derived(rest.at(-1))}
  <Section title={session.summary.parties.length > 1 ? `Back on their feet: ${party}` : 'Back on their feet'}>
    <FitnessText {fitness} />
    {#if first && last}
      <div class="chart">
        <ChanceChart {fitness} --chart-height="2rem" />
        <p class="small muted" aria-hidden="true">
          <span>{session.date(first.at, { year: false })}</span><span>{session.date(last.at, { year: false })}</span>
        </p>
      </div>
    {/if}
  </Section>
{/each}

<style>
  .chart {
    margin-top: 0.5rem;
  }

  p {
    display: flex;
    justify-content: space-between;
    border-top: 1px solid var(--rule-strong);
  }
</style>
