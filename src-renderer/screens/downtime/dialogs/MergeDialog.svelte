<script lang="ts">
  import { useSession } from '../../../app/context';
  import type { Closable } from '../../../ui/closable';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { partyChoices } from './choices';
  import JoinPreview from './JoinPreview.svelte';

  let { close }: Closable = $props();

  const session = useSession();
  const { parties } = session.summary;
  const choices = partyChoices(session);

  let party = $state(parties.at(-1)?.name ?? '');
  const others = $derived([...choices.filter(({ value }) => value !== party), { value: '', label: 'A new name' }]);
  // The nearest in time, so that nobody is taken ahead of the world by default. The latest party comes first.
  let into = $derived.by(() => {
    const own = parties.find(({ name }) => name === party)?.at ?? -Infinity;
    return parties.findLast(({ name, at }) => name !== party && at >= own)?.name ?? others[0]?.value ?? '';
  });
  let newName = $state('');

  const command = $derived({ type: 'mergeParties' as const, party, into: into || newName });
  const merges = $derived(
    parties.some(({ name }) => name !== party && name.toLowerCase() === command.into.trim().toLowerCase()),
  );
</script>

<FormDialog
  title="Merge or rename parties"
  submitLabel={merges ? 'Merge' : 'Rename'}
  onsubmit={() => session.send(command, { inForm: true })}
  onclose={close}
>
  <SelectField label="Party" name="party" options={choices} bind:value={party} />
  <SelectField label="Into" options={others} bind:value={into} />
  {#if into === ''}<TextField label="New name" name="into" bind:value={newName} />{/if}
  <JoinPreview {command} group={party} />
</FormDialog>
