<script lang="ts">
  import { listOf } from '@shared/words';
  import Checkbox from '../ui/Checkbox.svelte';
  import { asThen, given, missing, modifiersOf, type ActProps, type Modifier } from './act-form';
  import ActDialog from './ActDialog.svelte';
  import ByField from './ByField.svelte';
  import { Choosing } from './choosing.svelte';
  import ModifierFields from './ModifierFields.svelte';
  import ChoiceList from './ChoiceList.svelte';

  let { character, close }: ActProps = $props();

  let when = $state('');
  let by = $state('');
  let modifier = $state<Modifier>({});
  /** The wounds ticked under each use that takes several. */
  const ticked = $state<Record<string, number[]>>({});
  const castings = asThen('castings', () => ({ character, when }));
  const idle = $derived(castings.value?.filter(({ uses }) => uses.length === 0).map(({ name }) => name) ?? []);
  const choosing = new Choosing(
    () =>
      (castings.value ?? []).flatMap(({ key, name, uses }) =>
        uses.map((use) => ({
          ...use,
          id: [key, use.part, use.wounds].join('|'),
          spell: key,
          group: name,
          detail: use.outcome,
        })),
      ),
    ({ saves }) => saves,
  );
  const wounds = $derived(choosing.chosen && (ticked[choosing.chosen.id] ?? choosing.chosen.wounds));

  function tick(use: string, wound: number, on: boolean) {
    const rest = wounds?.filter((other) => other !== wound) ?? [];
    ticked[use] = on ? [...rest, wound] : rest;
  }

  function act() {
    if (!choosing.chosen) return missing('There is no use of a spell to choose.');
    if (wounds?.length === 0) return missing('Tick at least one wound.');
    const { spell, part, rolls } = choosing.chosen;
    const modifiers = modifiersOf(modifier, rolls);
    return { type: 'cast' as const, character: character.id, spell, wounds, part, by: given(by), modifiers };
  }
</script>

<ActDialog manual="game-night" {character} {close} title="Cast a spell" submitLabel="Cast" size="large" {act} bind:when>
  <ChoiceList
    label="Spell and use"
    {choosing}
    empty={castings.value && `No spell would do anything for ${character.name}.`}
  >
    {#snippet more({ id, among })}
      {#if among}
        <div class="among" role="group" aria-label="Wounds">
          {#each among.wounds as { number, label, outcome } (number)}
            {const on = $derived(wounds?.includes(number) ?? false)}
            <Checkbox
              {label}
              hint={outcome}
              disabled={!on && wounds?.length === among.most}
              bind:checked={() => on, (checked) => tick(id, number, checked)}
            />
          {/each}
        </div>
      {/if}
    {/snippet}
  </ChoiceList>
  {#if choosing.chosen && idle.length > 0}<p class="small muted">{listOf(idle)} would do nothing.</p>{/if}
  {#snippet beside()}
    <ByField label="Cast by" bind:value={by} />
    <ModifierFields rolls={choosing.chosen?.rolls ?? []} bind:value={modifier} />
  {/snippet}
</ActDialog>

<style>
  .among {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem 1.5rem;
    padding: 0.25rem 0.5rem 0.5rem 13.25rem;
    background: var(--paper-sunk);
  }
</style>
