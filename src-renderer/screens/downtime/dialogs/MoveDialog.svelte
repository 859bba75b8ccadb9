<!-- @component Moves one character or, given none, splits several off. -->
<script lang="ts">
  import type { CommandInput } from '@shared/protocol/commands';
  import type { RosterEntry } from '@shared/protocol/ward';
  import { untrack } from 'svelte';
  import { missing } from '../../../acts/act-form';
  import { useSession } from '../../../app/context';
  import { isInPlay } from '../../../app/in-play';
  import type { Closable } from '../../../ui/closable';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import Checklist from './Checklist.svelte';
  import { NEW_PARTY, partyChoices } from './choices';
  import JoinPreview from './JoinPreview.svelte';

  let { character, close }: Closable & { character?: RosterEntry } = $props();

  const session = useSession();
  const only = untrack(() => character);
  const existing = partyChoices(session).filter(({ value }) => value !== only?.party);
  const fresh = { value: NEW_PARTY, label: 'A new party' };
  const bench = only?.party === null ? [] : [{ value: null, label: 'The bench' }];
  const options: { value: string | null; label: string }[] = only
    ? [...existing, ...bench, fresh]
    : [fresh, ...existing, ...bench];

  let chosen = $state(only ? [only.id] : []);
  let destination = $state(options[0]?.value ?? null);
  let newName = $state('');

  const party = $derived(destination === NEW_PARTY ? newName : destination);
  // The earliest founds a new party, so that nobody is carried forward by a split.
  const movers = $derived(chosen.flatMap((id) => session.character(id) ?? []).sort((a, b) => a.at - b.at));
  const command = $derived.by((): CommandInput | undefined => {
    const commands = movers.map(({ id }) => ({
      type: 'moveCharacter' as const,
      character: id,
      party,
      henchmen: Boolean(only),
    }));
    return commands.length > 1 ? { type: 'batch', commands } : commands[0];
  });

  const hint = $derived(
    destination === null
      ? 'On the bench time stands still. They catch up when they join a party again.'
      : destination === NEW_PARTY
        ? 'A new party starts at their date, and has a clock of its own.'
        : 'Those who are behind catch up. Those who are ahead wait.',
  );
</script>

<FormDialog
  title={only ? 'Change party' : 'Split the party'}
  subtitle={only && `${only.name}: ${only.party ?? 'on the bench'}, ${session.date(only.at)}`}
  submitLabel={destination === null ? 'Bench' : destination === NEW_PARTY ? 'Split' : 'Join'}
  onsubmit={() => (command ? session.send(command, { inForm: true }) : missing('Tick those who go.'))}
  onclose={close}
>
  {#if !only}<Checklist label="Who goes" characters={session.summary.characters.filter(isInPlay)} bind:chosen />{/if}
  <div class="fields">
    <SelectField label="To" {options} bind:value={destination} />
    {#if destination === NEW_PARTY}<TextField label="Name of the party" name="party" bind:value={newName} />{/if}
  </div>
  <JoinPreview {command} {hint} />
</FormDialog>
