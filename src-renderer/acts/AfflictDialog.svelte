<!-- @component Gives someone an affliction: one that the rules stock, one of the GM's own, or a wound's infection. -->
<script lang="ts">
  import { SEVERITIES, type Severity } from '@shared/body';
  import type { OwnAffliction } from '@shared/protocol/patient';
  import { capitalise } from '@shared/words';
  import { useSession } from '../app/context';
  import { query } from '../app/query.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import TextField from '../ui/TextField.svelte';
  import { asThen, given, missing, type ActProps } from './act-form';
  import ActDialog from './ActDialog.svelte';
  import ChoiceList from './ChoiceList.svelte';
  import { Choosing } from './choosing.svelte';
  import LengthFields from './LengthFields.svelte';
  import OwnAfflictionFields from './OwnAfflictionFields.svelte';

  let { character, close }: ActProps = $props();

  const SOURCES = [
    { value: 'stock', label: 'From the rules' },
    { value: 'own', label: 'Your own' },
    { value: 'infection', label: 'A wound’s infection' },
  ] as const;
  const NONE_STOCKED = 'These rules stock none. Make one up under “Your own”.';
  const BLANK: OwnAffliction = { name: '', kind: 'disease' };

  let when = $state('');
  let by = $state('');
  const patient = asThen('patient', () => ({ character, when }));
  const madeUp = query('afflictionChoices', () => ({}));
  const session = useSession();
  const stocked = $derived(session.summary.rules.afflictions);
  let chosenSource = $state<(typeof SOURCES)[number]['value']>();
  const source = $derived(chosenSource ?? (stocked.length === 0 ? 'own' : 'stock'));

  const stock = new Choosing(() =>
    stocked.map((one) => ({
      ...one,
      id: one.name,
      label: capitalise(one.name),
      detail: one.about,
    })),
  );
  const earlier = $derived(madeUp.value ?? []);
  let copied = $state<string>();
  let own = $state({ ...BLANK });
  const infection = $state<{ severity: Severity; incubating: boolean; count?: number; unit: 'days' | 'weeks' }>({
    severity: 'mild',
    incubating: false,
    unit: 'days',
  });

  /** What the GM has said of who may know. The rest is as the affliction has it. */
  const said = $state<Pick<OwnAffliction, 'secret' | 'nameKnown' | 'endKnown'>>({});
  const usual = $derived<typeof said>((source === 'own' ? own : stock.chosen) ?? {});
  const secret = $derived(said.secret ?? usual.secret ?? false);
  const nameKnown = $derived(!secret && (said.nameKnown ?? usual.nameKnown ?? true));
  const endKnown = $derived(!secret && (said.endKnown ?? usual.endKnown ?? false));

  function copy(name: string | undefined) {
    copied = name;
    own = structuredClone(earlier.find((one) => one.name === name) ?? BLANK);
  }

  function act() {
    const { id } = character;
    if (source === 'infection') {
      const { severity, incubating, unit, count } = infection;
      return { type: 'infect' as const, character: id, severity, incubating, [unit]: count };
    }
    const what = source === 'own' ? $state.snapshot(own) : stock.chosen && { name: stock.chosen.name };
    if (!what) return missing(NONE_STOCKED);
    if (!given(what.name)) return missing('Give it a name.', 'name');
    const known = secret
      ? { secret, nameKnown: undefined, endKnown: undefined }
      : { secret: undefined, nameKnown, endKnown };
    return { type: 'afflict' as const, character: id, ...what, ...known, by: given(by) };
  }
</script>

<ActDialog
  {character}
  {close}
  title="Inflict a disease, poison or curse"
  submitLabel="Inflict"
  variant="blood"
  size="large"
  manual="hurts"
  reason="secret"
  {act}
  bind:when
>
  <Segmented tabs label="Which" options={SOURCES} bind:value={() => source, (value) => (chosenSource = value)} />
  {#if source === 'stock'}
    <ChoiceList label="Affliction" choosing={stock} wordy empty={NONE_STOCKED} />
  {:else if source === 'own'}
    {#if earlier.length > 0}
      <SelectField
        label="Use one again"
        options={[
          { value: undefined, label: 'A new one' },
          ...earlier.map(({ name }) => ({ value: name, label: capitalise(name) })),
        ]}
        bind:value={() => copied, copy}
      />
    {/if}
    {#key copied}<OwnAfflictionFields bind:own />{/key}
  {:else}
    <div class="fields">
      <Segmented
        label="Severity"
        showLabel
        options={SEVERITIES.map((value) => ({ value, label: capitalise(value) }))}
        bind:value={infection.severity}
      />
      <LengthFields
        label={infection.severity === 'terminal' ? 'Time left to live' : 'Time left'}
        placeholder={patient.value?.rules.rollsIllness ? 'As rolled' : undefined}
        units={['days', 'weeks']}
        bind:count={infection.count}
        bind:unit={infection.unit}
      />
    </div>
    <Checkbox
      label="It is still incubating"
      hint="Players see nothing until the fever shows."
      bind:checked={infection.incubating}
    />
  {/if}
  {#if source !== 'infection'}
    <div class="row" role="group" aria-label="What players know" style:--gap="0.5rem 1.5rem">
      <Checkbox
        label="Players know its name"
        disabled={secret}
        bind:checked={() => nameKnown, (on) => (said.nameKnown = on)}
      />
      <Checkbox
        label="They know when and how it ends"
        disabled={secret}
        bind:checked={() => endKnown, (on) => (said.endKnown = on)}
      />
      <Checkbox label="Secret: they see nothing of it" bind:checked={() => secret, (on) => (said.secret = on)} />
    </div>
  {/if}
  {#snippet beside()}
    {#if source !== 'infection'}<TextField label="From" name="by" placeholder="a giant rat" bind:value={by} />{/if}
  {/snippet}
</ActDialog>
