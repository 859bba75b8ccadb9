<!-- @component Ends the game night being played, or edits any. -->
<script lang="ts">
  import type { CommandInput } from '@shared/protocol/commands';
  import type { NightView } from '@shared/protocol/nights';
  import { untrack } from 'svelte';
  import { useSession } from '../../../app/context';
  import { isInPlay } from '../../../app/in-play';
  import type { Closable } from '../../../ui/closable';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import Aftermath from './Aftermath.svelte';
  import Checklist from './Checklist.svelte';

  let { close, ...given }: Closable & { task: 'end' | 'edit'; night: NightView } = $props();

  const session = useSession();
  const { task, night } = untrack(() => ({ ...given }));
  const listed = session.summary.characters.filter((one) => isInPlay(one) || night.characters.includes(one.id));

  let title = $state(night.title ?? '');
  let realDate = $state(night.realDate);
  let characters = $state(night.characters);
  let recap = $state(night.recap ?? '');
  let place = $state(night.place ?? '');

  function command(): CommandInput {
    const told = <Blank,>(blank: Blank) => ({
      title: title.trim() || blank,
      recap: recap.trim() || blank,
      place: place.trim() || blank,
      characters,
    });
    return task === 'end'
      ? { type: 'endNight', ...told(undefined) }
      : { type: 'editNight', number: night.number, realDate, ...told(null) };
  }

  async function save() {
    const reply = await session.send(command(), { inForm: true });
    // Between nights the GM looks after everyone again.
    if (reply?.ok && task === 'end' && session.party === night.party) session.party = undefined;
    return reply;
  }
</script>

<FormDialog
  title="{task === 'end' ? 'End game' : 'Game'} night {night.number}"
  subtitle="It began on {session.date(night.from)}"
  manual="downtime"
  submitLabel={task === 'end' ? 'End the night' : 'Save'}
  onsubmit={save}
  onclose={close}
>
  <TextField
    label="Title"
    name="title"
    placeholder="Optional: it heads this night in the Chronicle"
    bind:value={title}
  />
  {#if task === 'edit'}
    <TextField label="Real date" name="realDate" type="date" bind:value={realDate} />
  {/if}
  {#if listed.length > 0}<Checklist label="Who played" characters={listed} bind:chosen={characters} />{/if}
  <Aftermath label={task === 'end' ? 'Where they are now' : 'Where it ended'} bind:recap bind:place />
</FormDialog>
