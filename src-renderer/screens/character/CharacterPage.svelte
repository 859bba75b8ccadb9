<!-- @component One character's page: everything on it follows the playhead. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { RosterEntry } from '@shared/protocol/ward';
  import { lookAt, type ReplayPage } from '@shared/protocol/looks';
  import { instant, roundAt } from '@shared/time';
  import { useSession } from '../../app/context';
  import { query } from '../../app/query.svelte';
  import { href } from '../../app/router.svelte';
  import { useActions } from '../../app/shortcuts.svelte';
  import CharacterMenu from '../../characters/CharacterMenu.svelte';
  import Button from '../../ui/Button.svelte';
  import ReplayTimeline from './ReplayTimeline.svelte';
  import Service from './Service.svelte';
  import Standing from './Standing.svelte';
  import StateAtStep from './StateAtStep.svelte';
  import { keepInAddress } from './keep-in-address.svelte';
  import { Playhead } from './playhead.svelte';
  import { replayActions } from './replay-actions';
  import Story from './Story.svelte';
  import ReplayControls from './ReplayControls.svelte';

  const { character, replay }: { character: RosterEntry; replay: ReplayPage } = $props();

  const session = useSession();
  const playhead = new Playhead(
    () => replay,
    () => session.summary.roundSeconds,
  );
  useActions(() => replayActions(playhead));

  keepInAddress(playhead, () => `character/${character.id}`);

  const past = $derived(playhead.past);
  const firstHit = $derived(playhead.fight?.from);
  const fight = query('fightBegan', () => (firstHit === undefined ? null : { character: character.id, at: firstHit }));
  const began = $derived(fight.value && fight.value.at === firstHit ? fight.value.began : null);
  const round = $derived(began === null ? null : roundAt(playhead.at, began, session.summary.roundSeconds));
  const actions = $derived(session.shortcuts.forCharacter(character));
</script>

<div class={['record', { past }]} data-character={character.id}>
  <div class="heading">
    <div class="who">
      <h1 class="truncate" title={replay.name}>{replay.name}</h1>
      <p class="prose truncate">
        {#if past}
          as on <strong>{session.date(instant(playhead.at), { time: true })}</strong>{round ? `, round ${round}` : ''}
        {:else}
          {[replay.classAndLevel, character.retired && 'retired', !character.alive && 'dead']
            .filter(Boolean)
            .join(', ')}<Service character={character.id} />
        {/if}
      </p>
    </div>
    <div class="row tools">
      {#if past}
        <a href={href('ward', { at: playhead.at })}>The Ward that day</a>
        <Button variant="primary" keys="end" onclick={() => playhead.toToday()}>Back to today</Button>
      {:else}
        {#each actions.filter(({ button }) => button) as action (action.id)}
          <Button icon={action.icon} keys={action.keys} onclick={() => action.run(character, session)}>
            {action.button}
          </Button>
        {/each}
        <CharacterMenu character={character.id} icon={Ellipsis} label="More for {replay.name}" />
      {/if}
    </div>
  </div>
  <StateAtStep {replay} step={playhead.step} />
  <div class="course">
    <Standing look={lookAt(replay, playhead.step)} />
    <ReplayTimeline {replay} {playhead} />
    <ReplayControls {replay} {playhead} />
    <Story {replay} {playhead} />
  </div>
</div>

<style>
  .record {
    --behind: var(--paper);
    display: grid;
    grid-template: auto minmax(0, 1fr) / clamp(13rem, 27cqi, 28rem) minmax(0, 1fr);
    gap: 0.5rem var(--gutter);
    height: 100%;
    min-height: 32rem;
    padding: 0.875rem var(--gutter);
  }

  .past {
    --behind: var(--past-wash);
    background: var(--behind);
    box-shadow: inset 0 3px var(--past);
  }

  .heading {
    display: flex;
    grid-area: 1 / 2;
    align-items: center;
    gap: 1rem;
    min-height: 3.75rem;
  }

  .who {
    flex: 1;
    min-width: 0;
  }

  p {
    color: var(--ink-faint);
    font-style: italic;
  }

  .past p {
    color: var(--past);
  }

  .tools a {
    margin-right: 0.5rem;
  }

  .course {
    display: flex;
    flex-direction: column;
    grid-area: 2 / 2;
    overflow: hidden auto;
    gap: 0.5rem;
  }
</style>
