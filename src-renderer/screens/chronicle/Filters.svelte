<script lang="ts">
  import { KIND_NAMES, KINDS } from '@shared/chronicle';
  import { useSession } from '../../app/context';
  import DateRange from '../../dates/DateRange.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import type { FilterForm } from './filter-form';

  let { form = $bindable() }: { form: FilterForm } = $props();

  const session = useSession();
  const characters = $derived([
    { value: null, label: 'Everyone' },
    ...session.summary.characters
      .map(({ id, name }) => ({ value: id, label: name }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  ]);
  const kinds = [
    { value: null, label: 'Everything' },
    ...KIND_NAMES.filter((kind) => kind !== 'corrections' || session.audience === 'gm').map((value) => ({
      value,
      label: KINDS[value],
    })),
  ];
</script>

<SelectField label="Character" options={characters} bind:value={form.character} />
<SelectField label="Kind" options={kinds} bind:value={form.kind} />
<DateRange bind:from={form.from} bind:to={form.to} />
<Checkbox label="Show routine lines" bind:checked={form.routine} />
