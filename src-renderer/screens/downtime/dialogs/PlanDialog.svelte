<script lang="ts">
  import { PLAN_NAMES } from '@shared/projects';
  import type { RosterEntry } from '@shared/protocol/ward';
  import { useSession } from '../../../app/context';
  import type { Closable } from '../../../app/dialogs.svelte';
  import DateField from '../../../ui/DateField.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import Segmented from '../../../ui/Segmented.svelte';

  let { character, close }: Closable & { character: RosterEntry } = $props();

  type What = keyof typeof PLAN_NAMES;
  const OPTIONS = Object.entries(PLAN_NAMES).map(([value, label]) => ({ value: value as What, label }));

  const session = useSession();
  let what = $state<What>('care');
  let from = $state('');
  let to = $state('');

  const save = () =>
    session.send({ type: 'plan', character: character.id, what, from: from.trim() || undefined, to }, { inForm: true });
</script>

<FormDialog title="Plan rest or care" subtitle={character.name} submitLabel="Plan" onsubmit={save} onclose={close}>
  <Segmented label="What" options={OPTIONS} bind:value={what} />
  <div class="fields">
    <DateField
      label="From"
      name="from"
      lean="future"
      today={character.at}
      hint="Now, if left empty"
      bind:value={from}
    />
    <DateField label="Until" name="to" lean="future" today={character.at} bind:value={to} />
  </div>
</FormDialog>
