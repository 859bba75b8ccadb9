<!-- @component What just happened, and what is coming up. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Line } from '@shared/protocol/story';
  import type { WardView } from '@shared/protocol/ward';
  import { useSession } from '../../app/context';
  import { href } from '../../app/router.svelte';
  import Slot from '../../app/Slot.svelte';
  import Button from '../../ui/Button.svelte';
  import HiddenForNow from '../../ui/HiddenForNow.svelte';
  import Section from '../../ui/Section.svelte';
  import Sentences from '../../ui/Sentences.svelte';
  import Tag from '../../ui/Tag.svelte';

  let { view, past }: { view: WardView; past: boolean } = $props();

  const session = useSession();
  const yearOf = (at: Line['at']) => session.calendar.dateOf(at).year;
  const when = ({ at }: Line) => session.date(at, { year: yearOf(at) !== yearOf(session.today) });
</script>

<div class="stack margin">
  {#if view.digest}
    {const { passed, lines, omitted } = $derived(view.digest)}
    <Section title="While {passed} passed">
      {#snippet tools()}
        <Button small variant="quiet" icon={Undo2} keys="mod+z" onclick={() => session.shortcuts.run('undo')}>
          Undo
        </Button>
      {/snippet}
      {#if omitted > 0}<p class="small muted">
          <a href={href('chronicle')}>{omitted} earlier in the Chronicle</a>
        </p>{/if}
      <Sentences {lines} {when} stacked />
      {#if lines.length === 0}<p class="prose muted quiet">Nothing of note.</p>{/if}
    </Section>
  {/if}

  {#if !past}
    <Section title="Coming up">
      <ol>
        {#each view.comingUp as { at, when: wait, party, text, mortal, secret }, index (index)}
          <li>
            <span class="small muted" title={session.date(at, { weekday: true, time: true })}>{wait}</span>
            <p class={['prose', { mortal }]}>
              {text}
              {#if party}<Tag>{party}</Tag>{/if}
              {#if secret && mortal}<HiddenForNow />{:else if secret}<Tag tone="past">secret</Tag>{/if}
            </p>
          </li>
        {/each}
      </ol>
      {#if view.comingUp.length === 0}<p class="prose muted quiet">Nothing falls due.</p>{/if}
    </Section>
    <Slot name="ward.aside" props={{}} />
  {/if}

  {#if view.lately.length > 0}<Section title="Lately"><Sentences lines={view.lately} {when} stacked /></Section>{/if}
</div>

<style>
  .margin {
    --text-prose: 1.0625rem;
  }

  ol {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3rem 0.75rem;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;

    span {
      text-align: end;
    }
  }

  .mortal {
    color: var(--blood);
    font-weight: 600;
  }

  .quiet {
    font-style: italic;
  }
</style>
