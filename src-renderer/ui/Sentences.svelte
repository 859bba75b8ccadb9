<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Line } from '@shared/protocol/story';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Tag from './Tag.svelte';
  import Working from './Working.svelte';

  interface Props {
    lines: readonly Line[];
    /** What stands in the margin. It is written only where it changes; `null` leaves no margin. */
    when?: ((line: Line) => string) | null;
    /** Writes the date above its lines, for a narrow column. */
    stacked?: boolean;
    /** Goes at the end of each line. */
    after?: Snippet<[Line]>;
  }

  let { lines, when = (line) => line.date, stacked = false, after }: Props = $props();

  let opened = $state<string>();

  const labels = $derived(when ? lines.map(when) : []);

  /** How many lines from this one on share its label. */
  function runFrom(index: number): number {
    let end = index + 1;
    while (labels[end] === labels[index]) end++;
    return end - index;
  }
</script>

<ol class={{ dated: when && !stacked }}>
  {#each lines as line, index (index)}
    {const key = $derived(`${index}|${line.at}|${line.text}`)}
    <li class={line.tone}>
      {#if labels[index] !== labels[index - 1]}
        <span class="small muted when" style:--run={runFrom(index)}><span>{labels[index]}</span></span>
      {/if}
      <div class="sentence">
        <p class={['prose', { muted: line.routine }]}>
          {line.text}
          {#if line.secret}<Tag tone="past">secret</Tag>{/if}
        </p>
        {@render after?.(line)}
        {#if line.working.length > 0}
          <Button
            small
            variant="quiet"
            icon={Dices}
            label="Dice and working"
            aria-expanded={opened === key}
            onclick={() => (opened = opened === key ? undefined : key)}
          />
        {/if}
        {#if opened === key}<div class="working"><Working steps={line.working} /></div>{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .dated {
    grid-template-columns: fit-content(35%) minmax(0, 1fr);
    column-gap: 0.625rem;
  }

  li {
    display: contents;
  }

  .when {
    padding: 0.45rem 0 0.125rem;
  }

  li:first-child > .when {
    padding-top: 0;
  }

  /* The date stays in sight for as long as any of its lines does. */
  .dated > li > .when {
    grid-area: span var(--run) / 1;
    padding-top: 0.45rem;
    text-align: end;

    span {
      position: sticky;
      top: 0.45rem;
      display: block;
    }
  }

  .sentence {
    grid-column: -2;
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    padding: 0.125rem 0 0.125rem 0.625rem;
    border-left: 2px solid var(--tone, var(--rule));
  }

  p {
    flex: 1 1 0;
    min-width: 0;
    padding-block: 0.08rem;
    white-space: pre-line;
  }

  .working {
    flex-basis: 100%;
    padding-bottom: 0.25rem;
  }

  .harm,
  .death {
    --tone: var(--blood);
  }

  .heal {
    --tone: var(--mend);
  }

  .death p {
    color: var(--blood);
    font-weight: 600;
  }

  .note p {
    font-style: italic;
  }
</style>
