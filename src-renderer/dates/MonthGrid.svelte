<script lang="ts">
  import type { Calendar } from '@shared/calendar/calendar';
  import { formatDate } from '@shared/calendar/format';
  import type { MonthPage, PageDay } from '@shared/calendar/pages';
  import type { Instant } from '@shared/time';
  import type { Snippet } from 'svelte';
  import { followCursor } from './cursor';
  import { shortWeekdays } from './short-weekdays';

  interface Props {
    calendar: Calendar;
    page: MonthPage;
    /** The start of the day that is marked and takes the focus. */
    cursor: Instant;
    today?: Instant;
    /** In pixels. Given for a grid with room in each day for more than its number. */
    width?: number;
    /** The arrow keys moved the cursor. */
    onmove: (day: Instant) => void;
    onpick: (day: Instant) => void;
    /** What a screen reader hears after the date. */
    describe?: (day: Instant) => string;
    contents?: Snippet<[PageDay]>;
  }

  let { calendar, page, cursor, today, width, onmove, onpick, describe, contents }: Props = $props();

  /** In pixels. */
  const ROOM_FOR_A_NAME = 70;

  const todayStart = $derived(today === undefined ? undefined : calendar.midnight(today));
  // In a year of grids, only those that the cursor enters or leaves are drawn again.
  const marked = $derived(cursor >= page.from && cursor < page.to ? cursor : undefined);
  const columns = $derived(page.weekdays.length);
  const roomy = $derived(width !== undefined);
  const headings = $derived((width ?? 0) / columns >= ROOM_FOR_A_NAME ? page.weekdays : shortWeekdays(page.weekdays));

  const labelOf = ({ at }: PageDay) =>
    [formatDate(calendar, at, { weekday: true }), describe?.(at)].filter(Boolean).join('. ');
</script>

{#snippet cell(given: PageDay | undefined, across: boolean)}
  <!-- Under an `if`, the contents may be worked out once more after their day has gone. An item keeps its value. -->
  {#each given ? [given] : [] as day, only (only)}
    <td role="gridcell" colspan={across ? columns : undefined} aria-selected={day.at === marked} class={{ across }}>
      <button
        type="button"
        data-day={day.at}
        tabindex={day.at === marked ? 0 : -1}
        aria-label={labelOf(day)}
        aria-current={day.at === todayStart ? 'date' : undefined}
        class={{ gone: todayStart !== undefined && day.at < todayStart }}
        onclick={() => onpick(day.at)}
        onkeydown={(event) => followCursor(event, calendar, day.at, onmove)}
      >
        <span class="number">
          {[day.number, across ? day.name : undefined].filter((part) => part !== undefined).join(' · ') || '·'}
        </span>
        {@render contents?.(day)}
      </button>
    </td>
  {:else}<td class="blank"></td>{/each}
{/snippet}

<table role="grid" aria-label="{page.title} {page.year}" class={{ roomy }} style:--columns={columns}>
  <thead>
    <tr>
      {#each page.weekdays as weekday, column (column)}
        <th scope="col" abbr={weekday} title={weekday}>{headings[column]}</th>
      {/each}
    </tr>
  </thead>
  {#each page.blocks as block, index (index)}
    <tbody class={{ festival: block.festival }}>
      {#if block.headed}<tr><th scope="rowgroup" colspan={columns}>{block.name}</th></tr>{/if}
      {#each block.rows as row, place (place)}
        <tr>
          {#if 'across' in row}
            {@render cell(row.across, true)}
          {:else}
            {#each row.week as day, column (column)}
              {@render cell(day, false)}
            {/each}
          {/if}
        </tr>
      {/each}
    </tbody>
  {/each}
</table>

<style>
  table {
    width: 100%;
    min-width: calc(var(--columns) * 1.35rem);
    table-layout: fixed;
  }

  th,
  td {
    padding: 0;
    border: 0;
    text-align: center;
  }

  th {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  thead th {
    padding-bottom: 0.25rem;
    border-bottom: var(--hairline);
    letter-spacing: 0;
    text-transform: none;
  }

  tbody th,
  .across .number {
    color: var(--ink-soft);
    font: italic 500 1rem / 1.5 var(--serif);
  }

  tbody th {
    padding-top: 0.25rem;
  }

  button {
    position: relative;
    display: block;
    width: 100%;
    height: 1.75rem;
    overflow: hidden;
    border-radius: var(--radius);
    font-size: 0.8125rem;
    white-space: nowrap;

    &:hover {
      background: var(--paper-sunk);
    }

    &:focus-visible {
      outline-offset: -2px;
    }
  }

  .across button {
    text-overflow: ellipsis;
  }

  .festival td:not(.blank),
  .across {
    background: color-mix(in srgb, var(--fever-wash) 45%, transparent);
  }

  .gone .number {
    color: var(--ink-faint);
  }

  [aria-selected='true'] button {
    background: var(--past-wash);
    box-shadow: inset 0 0 0 1px var(--past);
  }

  [aria-current] .number {
    display: inline-block;
    min-width: min(1.5rem, 100%);
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
  }

  .roomy {
    min-width: calc(var(--columns) * 3rem);

    thead th {
      padding: 0 0.4rem 0.3rem;
      border-bottom-color: var(--rule-strong);
      text-align: start;
    }

    tbody th {
      padding: 0.5rem 0.4rem 0.1rem;
      font-size: var(--text-prose);
      text-align: start;
    }

    td {
      border: var(--hairline);
      text-align: start;
      vertical-align: top;
    }

    .blank {
      border: 0;
    }

    button {
      display: flex;
      flex-direction: column;
      align-items: stretch;
      gap: 0.1rem;
      height: var(--day-height, 6rem);
      padding: 0.25rem 0.4rem;
      border-radius: 0;
    }

    .number {
      flex: none;
      align-self: start;
      font: 500 var(--text-prose) / 1.1 var(--serif);
      font-variant-numeric: lining-nums;
    }

    [aria-current] .number {
      padding: 0.1em 0.3em;
    }

    .across button {
      flex-direction: row;
      align-items: center;
      gap: 1rem;
      height: 2.5rem;
    }

    .across .number {
      align-self: center;
      font-style: italic;
    }
  }
</style>
