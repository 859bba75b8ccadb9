<!-- @component The last result, large enough to read aloud and with its working, above the fight so far. -->
<script lang="ts">
  import type { LoggedEntry } from '@shared/protocol/fight';
  import Sentences from '../../ui/Sentences.svelte';
  import Working from '../../ui/Working.svelte';

  let { log }: { log: LoggedEntry[] } = $props();

  const [latest, ...earlier] = $derived(log);
  const heading = ({ round, lines }: LoggedEntry) => (round === null ? lines[0]?.time : `Round ${round}`);
  const aloud = $derived(latest?.lines.filter(({ secret }) => !secret) ?? []);
  const working = $derived(aloud.flatMap((line) => line.working));
  const secrets = $derived(latest?.lines.filter(({ secret }) => secret) ?? []);
  const rulings = $derived(new Set(working.flatMap(({ ruling }) => ruling ?? [])));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section aria-label="The fight so far" tabindex="0">
  {#if !latest || aloud.length > 0}
    <h2 class="rubric">
      Read aloud {#if latest}<span class="muted">{heading(latest)}</span>{/if}
    </h2>
  {/if}
  <div class="aloud" role="status" aria-label="Result">
    {#each aloud as { text, tone }, index (index)}
      <p class={tone}>{text}</p>
    {:else}
      {#if !latest}<p class="prose muted">The first hit begins the fight. Type it above, or choose a character.</p>{/if}
    {/each}
  </div>
  {#if working.length > 0}<Working steps={working.map(({ text }) => ({ text }))} />{/if}
  {#if rulings.size > 0}
    <details class="small muted">
      <summary>Rests on a ruling</summary>
      {#each rulings as ruling (ruling)}<p>{ruling}</p>{/each}
    </details>
  {/if}
  {#if secrets.length > 0}
    <h2 class={['rubric secrets', { below: aloud.length > 0 }]}>For your eyes only</h2>
    <Sentences lines={secrets} when={null} />
  {/if}

  <!-- Keyed from the first blow, so that a new entry does not rewrite all the others. -->
  {#each earlier as entry, index (earlier.length - index)}
    {const above = $derived(earlier[index - 1])}
    {#if !above || heading(above) !== heading(entry)}<h2 class="rubric muted below">{heading(entry)}</h2>{/if}
    <Sentences lines={entry.lines} when={null} />
  {/each}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.375rem;
    padding: 0.5rem 0 1rem;
    border-top: var(--double-rule);
    outline-offset: -2px;
    overflow-y: auto;
  }

  h2 {
    display: flex;
    justify-content: space-between;
  }

  .secrets {
    color: var(--past);
  }

  .below {
    margin-top: 0.5rem;
    padding-top: 0.5rem;
    border-top: var(--hairline);
  }

  .aloud p:not(.prose) {
    font: 500 1.3125rem / 1.22 var(--serif);

    + p {
      margin-top: 0.5rem;
    }

    @container screen (width > 70rem) {
      font-size: 1.625rem;
    }
  }

  .death {
    color: var(--blood);
  }
</style>
