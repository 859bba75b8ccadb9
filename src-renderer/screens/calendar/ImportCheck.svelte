<script lang="ts">
  import { formatDate, formatOutline, formatRepeat } from '@shared/calendar/format';
  import { plural } from '@shared/words';
  import DateField from '../../dates/DateField.svelte';
  import Button from '../../ui/Button.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import { titleOf } from './day-items';
  import type { ImportReview } from './import-review.svelte';

  let { review, dateLabel }: { review: ImportReview; dateLabel: string } = $props();

  const { calendar, notes, file } = $derived(review);
  const weekdays = $derived(calendar.definition.weekdays.map((label, value) => ({ label, value })));
  const secrets = $derived(notes.filter((note) => note.secret).length);
  let notesOpen = $state(false);
</script>

<p class="muted">From {file.source}: {formatOutline(calendar)}.</p>
<div class="today">
  <DateField label={dateLabel} name="start" {calendar} today={file.today} bind:value={review.today} />
  {#if review.weekday !== undefined}
    <SelectField label="Its weekday" hint="As your table has it" options={weekdays} bind:value={review.weekday} />
  {/if}
</div>

{#if notes.length > 0}
  <details bind:open={notesOpen}>
    <summary>{plural(notes.length, 'note')}, {secrets === 0 ? 'none' : secrets} secret</summary>
    {#if notesOpen}
      <div class="row">
        <Button small onclick={() => review.setSecret(false)}>Show all to players</Button>
        <Button small onclick={() => review.setSecret(true)}>Keep all secret</Button>
      </div>
      <ul class="notes">
        {#each notes as note, index (index)}
          {const title = $derived(titleOf(note.text))}
          <li>
            <span class="truncate">{title}</span>
            <span class="small muted truncate">
              {note.repeat ? formatRepeat(calendar, note.at, note.repeat) : formatDate(calendar, note.at)}
            </span>
            <label class="row small">
              <input
                type="checkbox"
                aria-label="Secret: {title}"
                checked={note.secret}
                onchange={() => review.setSecret(!note.secret, note)}
              />
              Secret
            </label>
          </li>
        {/each}
      </ul>
    {/if}
  </details>
{/if}

{#if file.skipped.length > 0}
  <details open>
    <summary>Left behind or changed</summary>
    <ul class="small skipped">
      {#each file.skipped as line (line)}<li>{line}</li>{/each}
    </ul>
  </details>
{/if}

<style>
  .today {
    display: grid;
    grid-auto-columns: minmax(0, 2fr);
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 3fr);
    gap: 0.75rem;
  }

  summary {
    font-weight: 550;
  }

  details > :not(summary) {
    margin-top: 0.4rem;
  }

  .notes {
    max-height: 11rem;
    overflow-y: auto;

    li {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(0, auto) auto;
      align-items: center;
      gap: 0.75rem;
      padding: 0.25rem 0.25rem 0.25rem 0;
      border-top: var(--hairline);
    }
  }

  .skipped {
    padding-inline-start: 1.1rem;
    color: var(--ink-soft);
    list-style: disc;
  }
</style>
