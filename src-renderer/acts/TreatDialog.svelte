<script lang="ts">
  import type { NamedRoll } from '@shared/protocol/patient';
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
  const patient = asThen('patient', () => ({ character, when }));
  const tending = $derived(patient.value?.tending);
  const pastHelp = $derived(
    tending
      ? `${character.name} is dying, and must be healed to 1 hit point. Bandages can do no more.`
      : `${character.name} is not bleeding. Bandages can do no more: the rest takes time, or a spell.`,
  );
  const choosing = new Choosing<{ id: string; label: string; detail: string; rolls: NamedRoll[]; wound?: number }>(
    () => {
      const each = (patient.value?.wounds ?? []).flatMap(({ number, title, bleeding }) =>
        bleeding
          ? [
              {
                id: `${number}`,
                label: title,
                detail: `${bleeding.danger}. ${bleeding.outcome}.`,
                rolls: bleeding.rolls,
                wound: number,
              },
            ]
          : [],
      );
      const saves = each.find((one) => one.rolls.length > 0)?.rolls ?? [];
      if (!tending || tending.outcome === null)
        return each.length > 1 ? [{ id: 'all', label: 'All that bleed', detail: '', rolls: saves }, ...each] : each;
      const sentences = [tending.danger, tending.outcome, each.length > 0 && 'All that bleeds is treated too'];
      return [
        { id: 'all', label: tending.title, detail: `${sentences.filter(Boolean).join('. ')}.`, rolls: tending.rolls },
      ];
    },
  );
  const rolls = $derived(choosing.chosen?.rolls ?? []);

  function act() {
    if (patient.value && !choosing.chosen) return missing('There is nothing that treatment can do.');
    const { wound } = choosing.chosen ?? {};
    return {
      type: 'treat' as const,
      character: character.id,
      wound,
      by: given(by),
      modifiers: modifiersOf(modifier, rolls),
    };
  }
</script>

<ActDialog manual="game-night" {character} {close} title="Treat" submitLabel="Treat" variant="blood" {act} bind:when>
  <ChoiceList label="Wound" {choosing} empty={patient.value && pastHelp} />
  {#if rolls.length > 0}
    <div class="fields">
      <ModifierFields {rolls} bind:value={modifier} />
    </div>
  {/if}
  {#snippet beside()}<ByField label="Treated by" bind:value={by} />{/snippet}
</ActDialog>
