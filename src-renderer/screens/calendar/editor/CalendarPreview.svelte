<script lang="ts">
  import type { Calendar } from '@shared/calendar/calendar';
  import { formatDate, formatOutline } from '@shared/calendar/format';
  import { holidaysBetween } from '@shared/calendar/repeat';
  import { eraAt, moonsAt, seasonAt } from '@shared/calendar/sky';
  import { after, type Instant } from '@shared/time';
  import Bullet from '../../../dates/Bullet.svelte';
  import DayPicker from '../../../dates/DayPicker.svelte';
  import Moon from '../../../dates/Moon.svelte';

  let { calendar, today }: { calendar: Calendar; today: Instant } = $props();

  let chosen = $state<Instant>();
  const cursor = $derived(chosen ?? calendar.midnight(today));
  const era = $derived(eraAt(calendar, cursor));
  const holidaysOn = (day: Instant) => holidaysBetween(calendar, after(day, -1), day).map(({ name }) => name);
  const caption = $derived([...holidaysOn(cursor), seasonAt(calendar, cursor), era && `${era.name}, year ${era.year}`]);
</script>

<div class="preview" role="group" aria-label="Preview">
  <DayPicker {calendar} {today} bind:cursor={() => cursor, (day) => (chosen = day)} onpick={(day) => (chosen = day)}>
    {#snippet contents({ at })}
      {#if holidaysOn(at).length > 0}<span class="holiday"><Bullet kind="observance" /></span>{/if}
    {/snippet}
  </DayPicker>
  <hr />
  <p class="row">
    <span class="prose">{formatDate(calendar, cursor, { weekday: true })}</span>
    {#each moonsAt(calendar, cursor) as { name, phase, fraction }, index (index)}
      <Moon {fraction} label="{name}, {phase}" />
    {/each}
  </p>
  <p class="small muted">{caption.filter(Boolean).join(' · ')}</p>
</div>
<p class="small muted">{formatOutline(calendar)}.</p>

<style>
  .preview {
    padding: 0.6rem 0.75rem;
    border: var(--hairline);
    border-radius: var(--radius);
    background: var(--paper-raised);
  }

  hr {
    margin-block: 0.5rem;
  }

  .holiday {
    position: absolute;
    top: 0.1rem;
    right: 0.1rem;
    display: flex;
  }
</style>
