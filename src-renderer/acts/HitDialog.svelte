<script lang="ts">
  import { isWithin } from '@shared/body';
  import { capitalise } from '@shared/words';
  import { untrack } from 'svelte';
  import { useSession } from '../app/context';
  import { isInPlay } from '../app/in-play';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import TextField from '../ui/TextField.svelte';
  import { asThen, given, modifiersOf, placeChoices, WEAPONS, type ActInput, type ActProps } from './act-form';
  import ActDialog from './ActDialog.svelte';
  import Folded from './Folded.svelte';
  import { hitDraft, isBegun } from './hit-draft';
  import ModifierFields from './ModifierFields.svelte';

  let { character, close }: ActProps = $props();

  const session = useSession();
  const kept = hitDraft(untrack(() => character.id));
  const form = $derived(kept.value);
  const patient = asThen('patient', () => ({ character, when: form.when }));
  const rules = $derived(patient.value?.rules);
  const { needsDamageType } = $derived(rules ?? session.summary.rules);
  const table = $derived(rules?.tables.includes(form.table ?? '') === false ? undefined : form.table);
  const damageType = $derived(form.damageType ?? (needsDamageType ? 'cutting' : undefined));
  const places = $derived(
    rules?.places.filter((place) => !patient.value?.lost.some((part) => isWithin(place, part))) ?? [],
  );
  const others = $derived(
    session.summary.characters.filter(
      (one) => one.id !== character.id && one.party === character.party && isInPlay(one),
    ),
  );
  const also = $derived(others.filter(({ id }) => form.also.includes(id)));
  const hadOthers = untrack(() => also.length > 0);
  const thrown = $derived(Object.values(form.rolls ?? {}).flat());
  const hp = $derived(patient.value ? `Has ${patient.value.hp} hp. ` : '');

  function act(): ActInput {
    const { damage, location, rolls } = form;
    const blow = { type: 'hit' as const, damage, damageType, location, table, by: given(form.by) };
    const dice = { rolls, modifiers: modifiersOf(form.modifier, rules?.rolls.blow) };
    if (also.length === 0) return { ...blow, ...dice, character: character.id };
    return { type: 'batch', ...dice, commands: [character, ...also].map(({ id }) => ({ ...blow, character: id })) };
  }

  // No question at the table: the same button takes it back.
  let cleared = $state.raw<typeof form>();

  function clear() {
    cleared = $state.snapshot(form);
    kept.clear();
  }

  function include(id: number, struck: boolean) {
    // The dice are dealt in order, so they would fall to someone else.
    form.rolls = undefined;
    form.also = struck ? [...form.also, id] : form.also.filter((other) => other !== id);
  }
</script>

<ActDialog
  manual="game-night"
  {character}
  {close}
  title="Record a hit"
  submitLabel="Record the hit"
  variant="blood"
  unguarded
  {act}
  sending={{ onRolls: (rolls) => (form.rolls = rolls) }}
  onsent={() => kept.clear()}
  bind:when={form.when}
>
  <NumberField
    label="Damage"
    name="damage"
    min={0}
    placeholder={table ? 'None' : rules?.blowsRoll === false ? 'Down to 0' : 'Straight to the table'}
    hint="{hp}Leave it empty if you do not count hit points."
    bind:value={form.damage}
  />
  <Segmented
    label="Weapon"
    showLabel
    options={needsDamageType ? WEAPONS : [{ value: undefined, label: 'Any' }, ...WEAPONS]}
    bind:value={() => damageType, (chosen) => (form.damageType = chosen)}
  />
  <TextField label="Who or what struck" name="by" placeholder="an ogre’s club" bind:value={form.by} />
  {#if rules && (rules.blowsRoll || places.length > 0 || rules.tables.length > 0)}
    <div class="fields">
      {#if places.length > 0}
        <SelectField
          label={rules.placeIsChosen ? 'Limb or bone' : 'Where it lands'}
          name="location"
          hint={rules.placeIsChosen ? 'Yours to choose' : 'Choosing overrides the die'}
          options={[{ value: undefined, label: 'As rolled' }, ...placeChoices(places)]}
          bind:value={form.location}
        />
      {/if}
      {#if rules.tables.length > 0}
        <SelectField
          label="Call for a table"
          name="table"
          hint="Whatever hp are left"
          options={[
            { value: undefined, label: 'Only at 0 hp' },
            ...rules.tables.map((value) => ({ value, label: capitalise(value) })),
          ]}
          bind:value={() => table, (chosen) => ([form.table, form.rolls] = [chosen, undefined])}
        />
      {/if}
      {#if rules.blowsRoll}<ModifierFields rolls={rules.rolls.blow} bind:value={form.modifier} />{/if}
    </div>
  {/if}
  {#if others.length > 0}
    <Folded title="The same blow strikes others{also.length > 0 ? ` (${also.length})` : ''}" open={hadOthers}>
      <div class="fields others">
        {#each others as { id, name } (id)}
          <Checkbox label={name} bind:checked={() => form.also.includes(id), (struck) => include(id, struck)} />
        {/each}
      </div>
    </Folded>
  {/if}
  {#if thrown.length > 0}
    <p class="row">
      Dice thrown so far: {thrown.map((sum) => sum ?? 'Scarbook’s').join(', ')}
      <Button small onclick={() => (form.rolls = undefined)}>Throw again</Button>
    </p>
  {/if}
  {#snippet extra()}
    {#if isBegun(form)}<Button variant="quiet" onclick={clear}>Clear</Button>
    {:else if cleared}<Button variant="quiet" onclick={() => (kept.value = cleared ?? form)}>Put it back</Button>{/if}
  {/snippet}
</ActDialog>

<style>
  .others {
    row-gap: 0.375rem;
  }
</style>
