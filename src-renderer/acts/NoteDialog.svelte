<script lang="ts">
  import { formatRepeat } from '@shared/calendar/format';
  import { dateToType, parseDate } from '@shared/calendar/typed/parse';
  import { REPEATS, type Repeat } from '@shared/calendar/repeat';
  import type { CalendarNote } from '@shared/protocol/calendar';
  import { attempt } from '@shared/errors';
  import type { Instant } from '@shared/time';
  import { capitalise } from '@shared/words';
  import { untrack } from 'svelte';
  import { useSession } from '../app/context';
  import DateField from '../dates/DateField.svelte';
  import { sendWithMessage } from '../sending/send-with-message';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import type { Closable } from '../ui/closable';
  import Field from '../ui/Field.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import SelectField from '../ui/SelectField.svelte';
  import { missing } from './act-form';

  let { day, note, close }: Closable & { day: Instant; note?: CalendarNote } = $props();

  const session = useSession();
  const draft = $state(
    untrack(() => ({
      text: note?.text ?? '',
      secret: note?.secret ?? false,
      on: dateToType(session.calendar, note?.on ?? day),
      repeat: note?.repeat,
    })),
  );

  const on = $derived(attempt(() => parseDate(session.calendar, draft.on, session.today)));
  const repeats: { value: Repeat | undefined; label: string }[] = [
    { value: undefined, label: 'Never' },
    ...REPEATS.map((value) => ({ value, label: capitalise(value) })),
  ];
  const rhythm = $derived(
    on.ok && draft.repeat ? `Falls ${formatRepeat(session.calendar, on.value, draft.repeat)}` : undefined,
  );

  /** Only the instant shown is sent: a script's note reads a date with no year as the next such day. */
  function save() {
    if (!on.ok) return missing(on.error.message, 'on');
    return sendWithMessage(
      session,
      { type: 'note', ...draft, repeat: draft.repeat ?? null, on: on.value, note: note?.id },
      'The note is saved.',
    );
  }

  async function remove(id: number) {
    if ((await session.send({ type: 'removeNote', note: id }))?.ok) close();
  }

  /** Enter saves, as in any other field; Shift+Enter starts a line. */
  function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<FormDialog title={note ? 'Change a note' : 'Add a note'} submitLabel="Save" onsubmit={save} onclose={close}>
  <Field label="Note" name="text" hint="Its first line shows in the month. Shift+Enter starts another.">
    {#snippet children(control)}
      <textarea rows="4" bind:value={draft.text} onkeydown={submitOnEnter} {...control}></textarea>
    {/snippet}
  </Field>
  <div class="fields">
    <DateField label={draft.repeat ? 'First on' : 'On'} name="on" bind:value={draft.on} />
    <SelectField label="Repeats" name="repeat" options={repeats} hint={rhythm} bind:value={draft.repeat} />
  </div>
  {#if session.audience === 'gm'}
    <Checkbox label="Secret" hint="Players never see it, on screen or in an export." bind:checked={draft.secret} />
  {/if}
  {#snippet extra()}
    {#if note}<Button variant="quiet" onclick={() => remove(note.id)}>Remove</Button>{/if}
  {/snippet}
</FormDialog>
