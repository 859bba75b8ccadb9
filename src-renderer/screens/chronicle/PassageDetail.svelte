<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Strikethrough from '@lucide/svelte/icons/strikethrough';
  import type { Passage } from '@shared/protocol/chronicle';
  import { format } from 'date-fns/format';
  import { useSession } from '../../app/context';
  import { href } from '../../app/router.svelte';
  import { canCorrect, correctPassage, strikePassage } from '../../corrections/amend';
  import Button from '../../ui/Button.svelte';
  import Working from '../../ui/Working.svelte';

  let { passage }: { passage: Passage } = $props();

  const STRIKES = { command: 'Strike out', batch: 'Strike out every part', note: 'Remove the note' };

  const session = useSession();
  const { lines, source } = $derived(passage);
  const [first] = $derived(lines);
  const working = $derived(lines.flatMap((line) => line.working));
  const really = (time: string) => format(time, "EEE d MMM yyyy 'at' HH:mm");
</script>

<div class="stack">
  {#if working.length > 0}<Working steps={working} />{/if}
  <div class="small muted">
    {#if first}<p>{session.date(first.at, { weekday: true, time: true })}.</p>{/if}
    {#if source}
      <p>
        {source.commanded ? 'Entry' : 'Came about with entry'}
        {source.entry}{source.commanded && source.step ? `, part ${source.step}` : ''}, written {really(
          source.entered,
        )}.
      </p>
      {#each source.corrections as { entry, entered, struck, knockOn, reason } (entry)}
        <p>
          {struck ? 'Struck out' : 'Corrected'}
          {really(entered)}{knockOn ? ', as it no longer held after another correction' : ''}{reason
            ? `: ${reason}`
            : '.'}
        </p>
      {/each}
    {/if}
  </div>
  <div class="row">
    {#if canCorrect(source)}
      <Button small icon={Pencil} keys="r" onclick={() => correctPassage(session, passage)}>Correct</Button>
    {/if}
    {#if source?.strikes}
      <Button small icon={Strikethrough} keys="x" onclick={() => strikePassage(session, passage)}>
        {STRIKES[source.strikes]}
      </Button>
      {#if source.step}
        <Button small variant="quiet" onclick={() => strikePassage(session, passage, true)}>
          {STRIKES.batch}
        </Button>
      {/if}
    {/if}
    {#if first}
      <span class="row small links">
        {#if first.character !== undefined && session.character(first.character)}
          <a href={href(`character/${first.character}`, { at: first.at })}>Replay the day</a>
        {/if}
        <a href={href('ward', { at: first.at })}>The Ward that day</a>
      </span>
    {/if}
  </div>
</div>

<style>
  .stack {
    gap: 0.5rem;
    max-width: 52rem;
  }

  .links {
    --gap: 0.5rem 1rem;

    &:not(:first-child) {
      margin-left: auto;
    }
  }
</style>
