<script lang="ts">
  import { SAVES, SCORE_NAMES } from '@shared/body';
  import Folded from '../acts/Folded.svelte';
  import { useSession } from '../app/context';
  import { isInPlay } from '../app/in-play';
  import { query } from '../app/query.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import { enclosingForm } from '../ui/form-state.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import TextField from '../ui/TextField.svelte';
  import LooksFields from './LooksFields.svelte';
  import { changesOf, type SheetForm } from './sheet-form';

  /** `character` is left out for a newcomer. */
  let { form = $bindable(), character }: { form: SheetForm; character?: number } = $props();

  const OTHER_ABILITIES = ['str', 'int', 'wis', 'cha'] as const;
  const session = useSession();
  const classes = $props.id();
  const preview = query('previewSheet', () => changesOf(form));
  const sheet = $derived(preview.value);
  const enclosing = enclosingForm();
  let unfolded = $state(false);
  let showsLooks = $state(false);
  const { characters } = $derived(session.summary);
  const placeInRoster = $derived(characters.filter(({ id }) => id < (character ?? Infinity)).length + 1);
  const employers = $derived(
    characters
      .filter((one) => one.id === form.employer || (one.id !== character && isInPlay(one)))
      .map((one) => ({ value: one.id, label: one.name })),
  );

  // A class that the rules lack is refused until it has a hit die, whose field is in the folded part.
  $effect(() => {
    if (enclosing?.errorAt('class')) unfolded = true;
  });

  const usual = (value?: number) => value?.toString();
</script>

<div class="fields main">
  <TextField label="Class" name="class" list={classes} bind:value={form.class} />
  <NumberField label="Level" name="level" placeholder={usual(sheet?.level)} bind:value={form.level} />
  <NumberField label="Max hp" name="maxHp" placeholder={usual(sheet?.maxHp)} bind:value={form.maxHp} />
  <NumberField label="Con" name="con" placeholder={usual(sheet?.con)} bind:value={form.con} />
  <NumberField label="Dex" name="dex" placeholder={usual(sheet?.dex)} bind:value={form.dex} />
</div>
<datalist id={classes}>
  {#each session.summary.rules.classes as name (name)}<option value={name}></option>{/each}
</datalist>

<div class="row" style:--gap="0.25rem 1.5rem">
  <Checkbox label="Wears a helmet" bind:checked={form.helmet} />
  <Checkbox label="Wears armour" bind:checked={form.armoured} />
  <Checkbox label="Mook (never rolls)" bind:checked={form.mook} />
</div>

<Folded title="Looks" bind:open={showsLooks}>
  {#if showsLooks}<LooksFields className={form.class} variation={placeInRoster} bind:chosen={form.physique} />{/if}
</Folded>

<Folded title="Other abilities, employer, hit die, saves and player" bind:open={unfolded}>
  <div class="fields abilities">
    {#each OTHER_ABILITIES as name (name)}
      <NumberField label={SCORE_NAMES[name]} {name} bind:value={form[name]} />
    {/each}
  </div>
  <div class="fields rest">
    <NumberField label="Hit die (sides)" name="hitDie" placeholder={usual(sheet?.hitDie)} bind:value={form.hitDie} />
    <NumberField
      label="Con adjustment"
      name="conAdjustment"
      placeholder={usual(sheet?.conAdjustment)}
      bind:value={form.conAdjustment}
    />
    <TextField label="Player" name="player" bind:value={form.player} />
    {#each SAVES as save (save)}
      <NumberField
        label="Save against {save}"
        name="saves.{save}"
        placeholder={usual(sheet?.saves[save])}
        bind:value={form.saves[save]}
      />
    {/each}
  </div>
  {#if employers.length > 0}
    <SelectField
      label="Henchman of"
      name="employer"
      options={[{ value: undefined, label: 'Nobody' }, ...employers]}
      bind:value={form.employer}
    />
  {/if}
  <Checkbox
    label="Immune to disease"
    bind:checked={() => form.immuneToDisease ?? sheet?.immuneToDisease ?? false, (on) => (form.immuneToDisease = on)}
  />
</Folded>

<style>
  .main {
    grid-template-columns: 2.25fr repeat(4, 1fr);
  }

  .rest {
    grid-template-columns: repeat(3, 1fr);
  }

  .abilities {
    grid-template-columns: repeat(4, 1fr);
  }
</style>
