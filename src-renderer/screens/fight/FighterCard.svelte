<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import HardHat from '@lucide/svelte/icons/hard-hat';
  import Figure from '@shared/drawings/Figure.svelte';
  import type { Fighter } from '@shared/protocol/fight';
  import DecideButton from '../../acts/DecideButton.svelte';
  import { useSession } from '../../app/context';
  import CharacterMenu from '../../characters/CharacterMenu.svelte';
  import GradeMark from '../../ui/GradeMark.svelte';
  import HiddenForNow from '../../ui/HiddenForNow.svelte';
  import HpBar from '../../ui/HpBar.svelte';
  import Tag from '../../ui/Tag.svelte';
  import HalfEntered from './HalfEntered.svelte';

  /** `named` is set while the typed line names them. */
  let { fighter, named }: { fighter: Fighter; named: boolean } = $props();

  const { shortcuts, dialogs } = useSession();
  const { id, name, dead, danger } = $derived(fighter);
  const wounds = $derived(fighter.ailments.filter(({ kind }) => kind === 'wound'));
  const afflictions = $derived(
    fighter.ailments.filter(
      ({ kind, name }) => !['wound', 'dying', 'infection'].includes(kind) && !danger?.text.startsWith(name),
    ),
  );
  const told = (secret: boolean) =>
    [
      ...afflictions.filter((one) => one.secret === secret).map(({ name }) => name),
      ...(secret ? fighter.secretEffects : fighter.effects),
    ].join('; ');
</script>

<article class={{ named, dying: danger, dead }} aria-label={name} data-character={id}>
  <div class="portrait"><Figure figure={fighter.figure} /></div>
  <div class="notes">
    <div class="head">
      <button
        type="button"
        class="name truncate"
        title={dead ? `Cast a spell on ${name}` : `Record a hit on ${name}`}
        data-fighter
        onclick={() => shortcuts.runOn(dead ? 'cast' : 'hit', id)}
      >
        {name}
      </button>
      {#if fighter.helmet}<HardHat size={13} role="img" aria-label="Wears a helmet" color="var(--ink-faint)" />{/if}
      <span class="more">
        <CharacterMenu character={id} small variant="quiet" icon={Ellipsis} label="More for {name}" />
      </span>
    </div>
    {#if dead}
      <p class="prose muted">Dead: {dead}</p>
    {:else}
      <HpBar hp={fighter.hp} below={fighter.below} cap={fighter.cap} max={fighter.maxHp} --hp-width="100%" />
      {#if danger}
        <p class="peril">
          {danger.text}
          {#if danger.secret}<HiddenForNow />{/if}
        </p>
        <!-- Everyone knows what to do about bleeding. -->
        {#if !wounds.some(({ bleeding }) => bleeding)}<p class="small">{danger.help.text}</p>{/if}
      {/if}
      <p class="row troubles">
        {#each wounds as wound, index (index)}
          <span class="wound"><GradeMark grade={wound.grade} /> {wound.name}</span>
        {/each}
        {#if told(false)}<span class="effects">{told(false)}</span>{/if}
        {#if told(true)}<Tag tone="past">secret: {told(true)}</Tag>{/if}
        {#if dialogs.stack.length === 0}<HalfEntered character={id} />{/if}
      </p>
      {#each fighter.decisions as decision, index (index)}
        <p class="small question">
          <span title={decision.text}>{decision.text}</span>
          <DecideButton {id} {decision} />
        </p>
      {/each}
    {/if}
  </div>
</article>

<style>
  article {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.25rem 0.375rem;
    border-top: var(--hairline);

    &:hover,
    &.named {
      background: var(--paper-sunk);
    }

    &.dying {
      background: var(--blood-wash);
    }

    &.named {
      box-shadow: inset 3px 0 var(--ink);
    }

    &:has(.name:focus-visible) {
      outline: 2px solid var(--past);
      outline-offset: -2px;
    }
  }

  .portrait {
    width: calc(var(--figure-height) * 400 / 820);
    height: var(--figure-height);
  }

  .notes {
    display: flex;
    flex-direction: column;
    gap: 0.125rem;
  }

  .head {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }

  .name {
    outline: none;
    font-weight: 600;

    /* The whole card is the button. */
    &::after {
      content: '';
      position: absolute;
      inset: 0;
    }
  }

  .dead .name {
    color: var(--ink-faint);
  }

  .more {
    margin-left: auto;
  }

  .notes :global(.button) {
    position: relative;
  }

  .troubles {
    gap: 0 0.5rem;
  }

  .wound {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }

  .effects {
    color: var(--ink-soft);
    font-weight: 550;
  }

  /* A row of the GM's own table may run long, and is read out in full beside the cards. */
  .question {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;

    span {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }

  .peril {
    color: var(--blood);
    font-weight: 600;
  }

  /* In a low window the whole party must still be in sight. */
  @media (height < 46rem) {
    article {
      padding-block: 0.1875rem 0.25rem;
    }

    .notes {
      gap: 0;
      font-size: var(--text-small);
      line-height: 1.25;
    }

    .name {
      font-size: 1.1875rem;
    }

    .more {
      margin-block: -0.125rem;
    }
  }
</style>
