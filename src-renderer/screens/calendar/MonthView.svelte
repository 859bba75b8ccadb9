<script lang="ts">
  import { clamp } from '@shared/arithmetic';
  import type { MonthPage } from '@shared/calendar/pages';
  import { moonsAt } from '@shared/calendar/sky';
  import { useSession } from '../../app/context';
  import type { CalendarState } from './calendar-state.svelte';
  import CalendarGrid from './CalendarGrid.svelte';
  import DaySquare from './DaySquare.svelte';

  let {
    calendarState,
    page,
    width,
    height,
  }: { calendarState: CalendarState; page: MonthPage; width: number; height: number } = $props();

  /** In pixels. The weeks share what the headings and the festival days leave of the window. */
  const SIZE = { heading: 34, across: 42, number: 28, line: 13, letter: 6, margins: 6, least: 62, most: 230 };

  const session = useSession();

  const rows = $derived(page.blocks.flatMap((block) => block.rows));
  const weeks = $derived(rows.filter((row) => 'week' in row).length);
  const headings = $derived(1 + page.blocks.filter((block) => block.headed).length);
  const share = $derived((height - headings * SIZE.heading - (rows.length - weeks) * SIZE.across) / weeks - 1);
  const dayHeight = $derived(Math.floor(clamp(share, SIZE.least, SIZE.most)));
  const across = $derived(rows.flatMap((row) => ('across' in row ? row.across.at : [])));
  const lines = $derived(Math.floor((dayHeight - SIZE.number) / SIZE.line));
  const lettersAcross = (columns: number) => Math.max((width / columns - SIZE.margins) / SIZE.letter, 1);
</script>

<div style:--day-height="{dayHeight}px">
  <CalendarGrid {width} {calendarState} {page}>
    {#snippet contents({ at })}
      <DaySquare
        day={calendarState.on(at)}
        moons={moonsAt(session.calendar, at)}
        lines={across.includes(at) ? 2 : lines}
        lettersInLine={lettersAcross(across.includes(at) ? 1 : page.weekdays.length)}
      />
    {/snippet}
  </CalendarGrid>
</div>
