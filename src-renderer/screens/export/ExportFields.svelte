<script lang="ts">
  import type { ProtocolError } from '@shared/errors';
  import { keysIn } from '@shared/records';
  import { useSession } from '../../app/context';
  import { query } from '../../app/query.svelte';
  import DateRange from '../../dates/DateRange.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { FORMAT_LABELS } from './format-labels';
  import type { ExportForm } from './export-form.svelte';

  let { form = $bindable(), refusal }: { form: ExportForm; refusal?: ProtocolError } = $props();

  const session = useSession();
  const choices = query('exportChoices', () => ({}), { cache: true });
  const isGm = $derived(session.audience === 'gm');
  const parties = $derived(choices.value?.parties ?? []);
  const nights = $derived((choices.value?.nights ?? []).map(({ number, title }) => ({ value: number, label: title })));
  const characters = $derived(session.summary.characters);

  const subjects = $derived([
    { value: null, label: 'The whole campaign', disabled: form.format === 'svg' },
    ...(parties.length > 1 ? parties : []).map((name) => ({
      value: name,
      label: `${name} (party)`,
      disabled: form.format === 'svg',
    })),
    ...characters.map(({ id, name, alive }) => ({ value: id, label: alive ? name : `${name} †` })),
  ]);

  /** Whether the character was chosen for the GM, and so should not outlast the scar card. */
  let autoChosen: number | undefined;

  function formatChosen() {
    if (form.lacksCharacter) form.subject = (autoChosen = characters[0]?.id) ?? null;
    else if (form.format !== 'svg') {
      if (form.subject === autoChosen) form.subject = null;
      autoChosen = undefined;
    }
  }

  function coveringChosen() {
    form.firstNight ??= nights[0]?.value;
    form.lastNight ??= nights.at(-1)?.value;
  }

  const errorAt = (field: string) => (refusal?.field === field ? refusal.message : undefined);
</script>

<div class="stack">
  <fieldset>
    <legend class="visually-hidden">What to make</legend>
    {#each keysIn(FORMAT_LABELS).filter((format) => isGm || format !== 'json') as format (format)}
      {const { title, use } = $derived(FORMAT_LABELS[format])}
      <label class="format">
        <input type="radio" name="format" value={format} bind:group={form.format} onchange={formatChosen} />
        <span class="prose">{title}</span>
        <span class="small muted">{use}</span>
      </label>
    {/each}
  </fieldset>

  {#if form.format === 'csv'}
    <Segmented
      label="A row for each"
      showLabel
      bind:value={form.table}
      options={[
        { value: 'journal', label: 'Event' },
        { value: 'wounds', label: 'Wound' },
        { value: 'characters', label: 'Character' },
      ]}
    />
  {/if}

  {#if !form.isWhole}
    {#if isGm}
      <Segmented
        label="Edition"
        showLabel
        bind:value={form.edition}
        options={[
          { value: 'players', label: 'Players’' },
          { value: 'gm', label: 'GM’s, with secrets' },
        ]}
      />
    {/if}
    <SelectField label="About" bind:value={form.subject} options={subjects} />
  {/if}

  {#if !form.isWhole && !form.isOfToday}
    <Segmented
      label="Covering"
      showLabel
      bind:value={form.covering}
      onchange={coveringChosen}
      options={[
        { value: 'all', label: form.format === 'chat' ? 'The latest' : 'All' },
        { value: 'nights', label: 'Game nights', disabled: nights.length === 0 },
        { value: 'dates', label: 'Dates' },
      ]}
    />
    {#if form.covering === 'nights'}
      <SelectField label="From" bind:value={form.firstNight} options={nights} />
      <SelectField
        label="To"
        bind:value={form.lastNight}
        options={nights}
        hint="With the downtime after it"
        error={errorAt('lastNight')}
      />
    {:else if form.covering === 'dates'}
      <DateRange bind:from={form.from} bind:to={form.to} error={errorAt('to')} />
    {/if}
  {/if}
</div>

<style>
  .format {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: 0.625rem;
    padding: 0.2rem 0.5rem 0.3rem;
    border-bottom: var(--hairline);
    cursor: pointer;

    &:hover,
    &:has(:checked) {
      background: var(--paper-raised);
    }

    &:has(:checked) .prose {
      font-weight: 600;
    }
  }

  input {
    grid-row: span 2;
  }

  .prose,
  .small {
    line-height: 1.2;
  }
</style>
