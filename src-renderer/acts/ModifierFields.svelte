<script lang="ts">
  import type { NamedRoll } from '@shared/protocol/patient';
  import NumberField from '../ui/NumberField.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { rollModified, type Modifier } from './act-form';

  let { rolls, value = $bindable() }: { rolls: NamedRoll[]; value: Modifier } = $props();

  const roll = $derived(rollModified(value, rolls));
</script>

{#if rolls.length > 0}
  <NumberField
    label="Modifier"
    name="modifiers"
    placeholder="0"
    bind:value={() => value.amount, (amount) => (value = { roll: amount ? roll : value.roll, amount })}
  />
  <SelectField
    label="On the roll"
    options={rolls.map(({ name, label }) => ({ value: name, label }))}
    bind:value={() => roll, (name) => (value = { ...value, roll: name })}
  />
{/if}
