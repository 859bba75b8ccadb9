<!-- @component Starts a game night, or records in one go a night that has been played. -->
<script lang="ts">
  import type { BetweenNights } from '@shared/protocol/nights';
  import { listOf, plural } from '@shared/words';
  import { untrack } from 'svelte';
  import { missing } from '../../../acts/act-form';
  import { useSession } from '../../../app/context';
  import DateField from '../../../dates/DateField.svelte';
  import Checkbox from '../../../ui/Checkbox.svelte';
  import type { Closable } from '../../../ui/closable';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import Aftermath from './Aftermath.svelte';
  import Checklist from './Checklist.svelte';
  import { NEW_PARTY, partyChoices } from './choices';
  import { newNight } from './new-night.svelte';

  let { between, played = false, close }: Closable & { between: BetweenNights; played?: boolean } = $props();

  const session = useSession();
  const night = untrack(() => newNight(session, between, played));
  const { form, anchored } = night;
  const { listed, at, inPast, offer, isHeldUp, absent, chosen, picks, party, partyName, guests, ready } = $derived(
    night.view,
  );
  const options = [...partyChoices(session), { value: NEW_PARTY, label: 'A new party' }];

  function submit() {
    const needsPlayers = party === NEW_PARTY || (listed.length > 0 && (form.played || !ready));
    return chosen.length === 0 && needsPlayers ? missing('Tick those who play.') : night.send();
  }
</script>

<FormDialog
  title={form.played ? 'Record a game night' : 'Start a game night'}
  submitLabel={isHeldUp ? 'Catch up first' : form.played ? 'Record it' : 'Start'}
  manual="downtime"
  onsubmit={submit}
  onclose={close}
>
  <div class="fields">
    <TextField label="Title" name="title" placeholder="Optional" bind:value={form.title} />
    <TextField label="Real date" name="realDate" type="date" bind:value={form.realDate} />
  </div>
  {#if inPast}
    <p class="small muted">They go back to {at}, as a party of their own. You will see first what that changes.</p>
  {:else if offer && anchored}
    <p class="small muted">{offer.text} That time passes first.</p>
  {:else if offer}
    <Checkbox
      label="First advance {plural(offer.gameDays, 'day')}"
      hint="{offer.text} They will not be offered again."
      bind:checked={form.catchUp}
    />
  {/if}
  {#if isHeldUp}<Notice tone="blood">Someone in their party would die in those days. Settle that first.</Notice>{/if}
  {#if listed.length > 0}
    <Checklist
      label={form.played ? 'Who played' : 'Who is playing'}
      characters={listed}
      {picks}
      {absent}
      bind:chosen={() => chosen, (ids) => (form.ticked = ids)}
    />
  {/if}
  {#if options.length > 2 || party === NEW_PARTY}
    <div class="fields">
      {#if !inPast}
        <SelectField label="Party" {options} bind:value={() => party, (name) => (form.party = name)} />
      {/if}
      {#if party === NEW_PARTY}
        <TextField
          label="Name of the party"
          name="party"
          bind:value={() => partyName, (name) => (form.partyName = name)}
        />
      {/if}
    </div>
  {/if}
  {#if guests.length > 0}
    <p class="small muted">
      Time will not pass with {party} for {listOf(guests.map(({ name }) => name))} until they join it.
    </p>
  {/if}
  <Checkbox label="It is already over, and nobody was hurt" bind:checked={form.played} />
  {#if form.played}
    <Aftermath label="Where they are now" bind:recap={form.recap} bind:place={form.place}>
      <NumberField label="Game days used" name="days" min={0} placeholder="0" bind:value={form.days} />
    </Aftermath>
  {/if}
  <details>
    <summary>Its number, or a date in the past</summary>
    <div class="fields">
      <NumberField label="Number" name="number" min={1} bind:value={form.number} />
      <DateField
        label="It began on"
        name="at"
        lean="past"
        hint="Leave it empty for their own date"
        today={session.summary.latestClock}
        bind:value={() => at, (date) => (form.at = date)}
      />
    </div>
  </details>
</FormDialog>

<style>
  details > :not(summary) {
    margin-top: 0.5rem;
  }
</style>
