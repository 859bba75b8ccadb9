<script lang="ts">
  import { parseDate } from '@shared/calendar/parse';
  import { PLAN_NAMES } from '@shared/projects';
  import { attempt } from '@shared/protocol/errors';
  import type { RosterEntry } from '@shared/protocol/ward';
  import { useSession } from '../../../app/context';
  import type { Closable } from '../../../app/dialogs.svelte';
  import { given } from '../../../rulings/act-form';
  import WhenField from '../../../rulings/WhenField.svelte';
  import DateField from '../../../ui/DateField.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import Segmented from '../../../ui/Segmented.svelte';

  let { character, close }: Closable & { character: RosterEntry } = $props();

  type What = keyof typeof PLAN_NAMES;
  const OPTIONS = Object.entries(PLAN_NAMES).map(([value, label]) => ({ value: value as What, label }));

  const session = useSession();
  let when = $state('');
  let what = $state<What>('care');
  let from = $state('');
  let to = $state('');

  // Its dates count from the day on which it is made.
  const made = $derived(attempt(() => parseDate(session.calendar, when, character.at, 'past')));
  const today = $derived(made.ok ? made.value : character.at);

  const save = () =>
    session.send(
      { type: 'plan', character: character.id, what, from: given(from), to, at: given(when) },
      { inForm: true },
    );
</script>

<FormDialog title="Plan rest or care" subtitle={character.name} submitLabel="Plan" onsubmit={save} onclose={close}>
  <Segmented label="What" options={OPTIONS} bind:value={what} />
  <div class="fields">
    <DateField label="From" name="from" lean="future" {today} hint="At once, if left empty" bind:value={from} />
    <DateField label="Until" name="to" lean="future" {today} bind:value={to} />
  </div>
  <div class="fields"><WhenField today={character.at} bind:value={when} /></div>
</FormDialog>
