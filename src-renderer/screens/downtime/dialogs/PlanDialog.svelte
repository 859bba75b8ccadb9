<script lang="ts">
  import { PLAN_NAMES } from '@shared/protocol/projects';
  import type { RosterEntry } from '@shared/protocol/ward';
  import { keysIn } from '@shared/records';
  import { given } from '../../../acts/act-form';
  import CareFields from '../../../acts/CareFields.svelte';
  import Folded from '../../../acts/Folded.svelte';
  import WhenField from '../../../acts/WhenField.svelte';
  import { useSession } from '../../../app/context';
  import AheadField from '../../../dates/AheadField.svelte';
  import type { Closable } from '../../../ui/closable';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import Segmented from '../../../ui/Segmented.svelte';

  let { character, close }: Closable & { character: RosterEntry } = $props();

  const OPTIONS = keysIn(PLAN_NAMES).map((value) => ({ value, label: PLAN_NAMES[value] }));

  const session = useSession();
  let when = $state('');
  let what = $state<keyof typeof PLAN_NAMES>('care');
  let from = $state('');
  let to = $state('');
  let name = $state('');
  let pace = $state<number>();
  let dailyCost = $state<number>();
  const terms = $derived(what === 'care' ? { name: given(name), pace, dailyCost } : {});

  const save = () =>
    session.send(
      { type: 'plan', character: character.id, what, ...terms, from: given(from), to, at: given(when) },
      { inForm: true },
    );
</script>

<FormDialog title="Plan rest or care" subtitle={character.name} submitLabel="Plan" onsubmit={save} onclose={close}>
  <Segmented label="What" options={OPTIONS} bind:value={what} />
  <div class="fields">
    <AheadField
      label="From"
      name="from"
      character={character.id}
      {when}
      hint="At once, if left empty"
      bind:value={from}
    />
    <AheadField label="Until" name="to" character={character.id} {when} bind:value={to} />
  </div>
  {#if what === 'care'}
    <Folded title="Whose care, its pace and its cost"><CareFields bind:name bind:pace bind:dailyCost /></Folded>
  {/if}
  <div class="fields"><WhenField character={character.id} bind:value={when} /></div>
</FormDialog>
