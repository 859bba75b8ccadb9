<script lang="ts">
  import type { CalendarDefinition } from '@shared/calendar/definition';
  import { noteCommands, type ImportedNote } from '@shared/calendar/file';
  import { CALENDAR_PRESETS } from '@shared/calendar/presets';
  import type { OptionValues } from '@shared/protocol/commands';
  import type { NewCampaign } from '@shared/protocol/library';
  import type { Timekeeping } from '@shared/protocol/nights';
  import { useSession } from '../../app/context';
  import { formDraft } from '../../app/form-draft.svelte';
  import TimekeepingChoice from '../../dates/TimekeepingChoice.svelte';
  import Button from '../../ui/Button.svelte';
  import Form from '../../ui/Form.svelte';
  import TextField from '../../ui/TextField.svelte';
  import CalendarChooser from '../calendar/CalendarChooser.svelte';
  import WelcomeLayout from './WelcomeLayout.svelte';
  import { enter } from './library';
  import RulesChooser from './RulesChooser.svelte';

  const session = useSession();

  let name = $state('');
  let file = $state<string>();
  const chosen = formDraft<{ rules?: NewCampaign['rules']; options: OptionValues }>('newCampaignChoice', {
    options: {},
  });
  let definition = $state.raw<CalendarDefinition>(CALENDAR_PRESETS.gregorian.definition);
  let start = $state('');
  let time = $state<Timekeeping>('between-nights');
  let notes = $state.raw<ImportedNote[]>([]);

  async function begin() {
    // This page is gone by the time that the notes can be written.
    const imported = notes;
    const { rules, options } = $state.snapshot(chosen.value);
    const creating = session.ask('newCampaign', { name, file, rules, options, calendar: { definition }, start, time });
    const reply = await enter(session, creating);
    if (reply.ok) chosen.clear();
    if (reply.ok && imported.length > 0) {
      const commands = noteCommands(session.calendar, imported, session.today);
      if (commands.length > 0) await session.send({ type: 'batch', commands }, { quiet: true });
    }
    return reply;
  }

  async function choosePlace() {
    const fileName = `${name.trim() || 'Campaign'}.scarbook`;
    file = session.report(await session.client.desktop('desktop.chooseNewFile', { fileName })) ?? file;
  }
</script>

<svelte:head><title>New campaign · Scarbook</title></svelte:head>

<WelcomeLayout>
  <div class="stack sheet">
    <h1>New campaign</h1>
    <Form onsubmit={begin}>
      <TextField
        label="Name"
        name="name"
        class="name"
        placeholder="The Keep on the Marches"
        bind:value={name}
        {@attach (input: HTMLElement) => input.focus()}
      />
      <CalendarChooser bind:definition bind:start bind:notes />
      <TimekeepingChoice bind:value={time} />
      <RulesChooser bind:rules={chosen.value.rules} bind:options={chosen.value.options} />
      {#snippet buttons()}
        {const place = $derived(file ?? session.workspace?.folder)}
        <p class="small muted truncate place" title={place}>Saved in {place}</p>
        {#if session.client.isDesktop}<Button variant="quiet" onclick={choosePlace}>Elsewhere…</Button>{/if}
        <Button variant="quiet" onclick={() => session.router.go('')}>Cancel</Button>
        <Button variant="primary" type="submit">Begin the campaign</Button>
      {/snippet}
    </Form>
  </div>
</WelcomeLayout>

<style>
  .sheet {
    width: min(100%, 44rem);
    margin: 0 auto auto;

    :global(form > .buttons) {
      position: sticky;
      bottom: -1.5rem;
      margin-bottom: -1.5rem;
      padding-bottom: 1rem;
      background: var(--paper);
    }
  }

  h1 {
    padding-bottom: 0.375rem;
    border-bottom: var(--double-rule);
  }

  .place {
    flex: 1 1 0;
  }
</style>
