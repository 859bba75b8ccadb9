<script lang="ts">
  import { Calendar } from '@shared/calendar/calendar';
  import { parseDate } from '@shared/calendar/typed/parse';
  import { CALENDAR_PRESETS } from '@shared/calendar/presets';
  import { keysIn } from '@shared/records';
  import { untrack } from 'svelte';
  import { useSession } from '../../../app/context';
  import { useDraftUndo } from '../../../app/draft-undo.svelte';
  import { formDraft } from '../../../app/form-draft.svelte';
  import { query } from '../../../app/query.svelte';
  import DateField from '../../../dates/DateField.svelte';
  import { sendWithMessage } from '../../../sending/send-with-message';
  import Button from '../../../ui/Button.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { CalendarDraft, editsFrom, fieldsOf } from './calendar-draft.svelte';
  import HolidaysPart from './HolidaysPart.svelte';
  import LeapDaysPart from './LeapDaysPart.svelte';
  import MonthsPart from './MonthsPart.svelte';
  import MoonsPart from './MoonsPart.svelte';
  import CalendarPreview from './CalendarPreview.svelte';
  import SeasonsPart from './SeasonsPart.svelte';
  import WeekPart from './WeekPart.svelte';
  import YearsPart from './YearsPart.svelte';

  /** By the field of the definition that each edits. */
  const PARTS = {
    months: { label: 'Months', component: MonthsPart },
    weekdays: { label: 'Week', component: WeekPart },
    leapDays: { label: 'Leap days', component: LeapDaysPart },
    moons: { label: 'Moons', component: MoonsPart },
    seasons: { label: 'Seasons', component: SeasonsPart },
    holidays: { label: 'Holidays', component: HolidaysPart },
    eras: { label: 'Eras', component: YearsPart },
  };
  type EditorTab = keyof typeof PARTS;
  const PART_NAMES = keysIn(PARTS);

  const session = useSession();
  const held = formDraft('calendarEdits', editsFrom(session.calendar, session.today));
  const draft = new CalendarDraft(held);
  $effect.pre(() => {
    const { calendar, today } = session;
    untrack(() => draft.follow(calendar, today));
  });
  const undoAndRedo = useDraftUndo(held, 'Calendar', {
    edited: fieldsOf,
    onrestore: () => draft.follow(session.calendar, session.today),
  });
  let part = $state<EditorTab>('months');
  let refusal = $state<string>();

  const check = query('checkCalendar', () => ({ definition: draft.definition }));
  $effect(() => {
    const { value } = check;
    if (value) untrack(() => draft.take(value));
  });

  const Fields = $derived(PARTS[part].component);
  const [fault] = $derived(draft.faults);
  const faultyPart = $derived(PART_NAMES.find((name) => name === fault?.field.split('.')[0]));
  const weekdays = $derived(draft.definition.weekdays.map((label, value) => ({ label, value })));
  const presets = Object.values(CALENDAR_PRESETS).map(({ definition, start }) => ({
    label: definition.name,
    async run() {
      if (!(await mayDiscard())) return;
      // The length of a day belongs to the campaign.
      const calendar = new Calendar({ ...definition, clock: session.calendar.definition.clock });
      draft.startFrom(calendar, parseDate(calendar, start));
    },
  }));

  async function mayDiscard() {
    return !draft.isEdited || session.unsaved.ask('your changes to the calendar');
  }

  async function cancel() {
    if (await mayDiscard()) leave();
  }

  function leave() {
    held.clear();
    session.router.go('calendar');
  }

  async function save() {
    // The last keystroke may not have been checked yet.
    const checked = session.report(await session.ask('checkCalendar', { definition: draft.definition }));
    if (checked) draft.take(checked);
    if (faultyPart) part = faultyPart;
    if (!checked?.definition || !draft.result.ok) return;
    const reply = await sendWithMessage(
      session,
      { type: 'changeCalendar', calendar: draft.result.value.definition },
      'The calendar is saved.',
    );
    refusal = reply?.ok === false ? reply.error.message : undefined;
    if (reply?.ok) leave();
  }
</script>

<Page title="Edit the calendar" fill>
  {#snippet tools()}
    {#each session.shortcuts.items(...undoAndRedo) as { label, keys, disabled, run } (label)}
      <Button repeats variant="quiet" {keys} {disabled} onclick={run}>{label}</Button>
    {/each}
    <Menu label="Start from a preset" items={presets}>Start from…</Menu>
    <Button variant="quiet" onclick={cancel}>Cancel</Button>
    <Button variant="primary" onclick={save}>Save the calendar</Button>
  {/snippet}
  <div class="spread">
    <div class="stack">
      <Segmented
        tabs
        label="Part of the calendar"
        options={PART_NAMES.map((value) => ({ value, label: PARTS[value].label }))}
        bind:value={part}
      />
      <div class="stack scrolls"><Fields {draft} /></div>
    </div>
    <div class="stack scrolls side">
      {#if refusal}<Notice tone="warning">{refusal}</Notice>{/if}
      {#if !draft.beganFrom(session.calendar)}
        <Notice>The campaign's calendar has changed since you began. Save to replace it, or Cancel to keep it.</Notice>
      {/if}
      <TextField label="Name of the calendar" error={draft.fault('name')} bind:value={draft.definition.name} />
      <div class="today">
        <DateField label="Today is" calendar={draft.calendar} today={draft.kept} bind:value={draft.todayText} />
        {#if draft.weekdayIsFree}<SelectField
            label="Its weekday"
            options={weekdays}
            bind:value={draft.edits.weekday}
          />{/if}
      </div>
      {#if fault}
        <Notice>{faultyPart ? `${PARTS[faultyPart].label}: ` : ''}{fault.message}. The preview waits for that.</Notice>
      {/if}
      {#if draft.result.ok}<CalendarPreview calendar={draft.result.value} today={draft.edits.now} />{/if}
      <p class="small muted">Saving renames the campaign's days. No wound heals sooner or later for it.</p>
    </div>
  </div>
</Page>

<style>
  .spread {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 46rem) clamp(18.5rem, 30%, 26rem);
    gap: clamp(1rem, 2cqw, 2.5rem);
    min-height: 0;
  }

  .stack {
    gap: 0.75rem;
    min-height: 0;
  }

  .scrolls {
    position: relative;
    padding: 0 0.25rem 1.5rem 0;
    overflow-y: auto;
  }

  .today {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-columns: 6.75rem;
    grid-auto-flow: column;
    gap: 0.5rem;
  }
</style>
