<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Scale from '@lucide/svelte/icons/scale';
  import type { BetweenNights, NightView } from '@shared/protocol/nights';
  import { realDateText } from '@shared/real-dates';
  import { listOf, plural } from '@shared/words';
  import { useSession } from '../../app/context';
  import Button from '../../ui/Button.svelte';
  import Section from '../../ui/Section.svelte';
  import NewNightDialog from './dialogs/NewNightDialog.svelte';
  import NightDialog from './dialogs/NightDialog.svelte';

  interface Props {
    nights: NightView[];
    total: number;
    between: BetweenNights;
    onmore: () => void;
  }

  let { nights, total, between, onmore }: Props = $props();

  const session = useSession();

  const pace = $derived.by(() => {
    const { timekeeping, ratio } = between;
    if (timekeeping === 'by-hand') return 'Time passes when you say';
    if (timekeeping === 'anchored' && ratio.real === ratio.game) return 'With the real calendar';
    return `${plural(ratio.real, 'real day')} = ${plural(ratio.game, 'game day')}`;
  });

  function gameDates({ from, to }: NightView) {
    if (to === null) return `from ${session.date(from)}, being played`;
    return [...new Set([session.date(from), session.date(to)])].join(' to ');
  }
</script>

<Section title="Game nights" --section-gap="0">
  {#snippet tools()}
    <Button small variant="quiet" icon={Scale} keys="r" onclick={() => session.shortcuts.run('downtime.ratio')}>
      {pace}
    </Button>
    <Button
      small
      variant="quiet"
      icon={Plus}
      title="Record a night that has been played"
      disabled={between.playing !== null}
      onclick={() => session.dialogs.open(NewNightDialog, { between, played: true })}
    >
      Record
    </Button>
  {/snippet}
  <ol>
    {#each nights as night (night.number)}
      <li>
        <span class="prose muted figures">{night.number}</span>
        <div>
          <p class="prose">{night.title ?? `Game night ${night.number}`}</p>
          <p class="small muted">{realDateText(night.realDate)} · {gameDates(night)}</p>
          <p class="small muted">
            {listOf(night.characters.flatMap((id) => session.character(id)?.name ?? []))}{night.place
              ? ` · ended at ${night.place}`
              : ''}
          </p>
          {#if night.recap}<p class="prose recap">{night.recap}</p>{/if}
        </div>
        <Button
          small
          variant="quiet"
          icon={Pencil}
          label="Edit game night {night.number}"
          onclick={() => session.dialogs.open(NightDialog, { task: 'edit', night })}
        />
      </li>
    {/each}
  </ol>
  {#if total === 0}
    <p class="prose muted foot">Start one when you sit down to play, or record it afterwards.</p>
  {:else if total > nights.length}
    <div class="foot">
      <Button small variant="quiet" onclick={onmore}>{plural(total - nights.length, 'earlier night')}</Button>
    </div>
  {/if}
</Section>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(1.25rem, auto) minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.5rem;
    padding: 0.4375rem 0;
    border-bottom: var(--hairline);
  }

  .recap {
    margin-top: 0.125rem;
    font-style: italic;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .foot {
    padding-top: 0.5rem;
  }

  p.foot {
    font-style: italic;
  }
</style>
