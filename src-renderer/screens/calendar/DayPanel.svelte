<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import History from '@lucide/svelte/icons/history';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { formatDistance, formatRepeat, formatTime } from '@shared/calendar/format';
  import { moonsAt, seasonAt } from '@shared/calendar/sky';
  import { useSession } from '../../app/context';
  import Bullet from '../../dates/Bullet.svelte';
  import Moon from '../../dates/Moon.svelte';
  import Button from '../../ui/Button.svelte';
  import HiddenForNow from '../../ui/HiddenForNow.svelte';
  import Section from '../../ui/Section.svelte';
  import Tag from '../../ui/Tag.svelte';
  import type { CalendarState } from './calendar-state.svelte';
  import { titleOf } from './day-items';

  let { calendarState }: { calendarState: CalendarState } = $props();

  const session = useSession();
  const { calendar } = $derived(session);
  const { cursor, destination, remembered } = $derived(calendarState);
  const day = $derived(calendarState.on(cursor));
  const moons = $derived(moonsAt(session.calendar, cursor));
  const leapDay = $derived(calendar.locate(cursor).day.leapDay);
  const caption = $derived([
    calendar.dateOf(cursor).weekday,
    formatDistance(calendar, cursor, session.today),
    seasonAt(calendar, cursor),
  ]);
  const observances = $derived([...(leapDay && !leapDay.unnumbered ? [leapDay.name] : []), ...day.observances]);
  const lists = $derived(
    [
      { title: 'What happened', events: day.events.filter(({ due }) => !due) },
      { title: 'Falls due', events: day.events.filter(({ due }) => due) },
    ].filter(({ events }) => events.length > 0),
  );
</script>

<aside class="stack" aria-label="The chosen day">
  <div>
    <h2>{session.date(cursor)}</h2>
    <p class="muted">{caption.filter(Boolean).join(' · ')}</p>
  </div>

  {#if moons.length > 0}
    <ul class={['sky', { crowded: moons.length > 3 }]}>
      {#each moons as { name, phase, fraction }, index (index)}
        <li><Moon {fraction} size={16} /><span>{name} <span class="muted">{phase}</span></span></li>
      {/each}
    </ul>
  {/if}
  {#if observances.length + day.parties.length > 0}
    <ul class="sky">
      {#each observances as name, index (index)}
        <li><span class="bullet"><Bullet kind="observance" /></span>{name}</li>
      {/each}
      {#each day.parties as party (party)}<li><Tag tone="past">Today for {party}</Tag></li>{/each}
    </ul>
  {/if}

  <div class="row">
    {#if destination !== undefined}
      <Button
        variant="primary"
        icon={FastForward}
        keys="g"
        title="To {session.date(destination, { time: true })} (G)"
        onclick={() => calendarState.advanceHere()}
      >
        Advance to here
      </Button>
    {/if}
    {#if remembered !== undefined}
      <Button icon={History} keys="w" onclick={() => calendarState.seeWard()}>See the ward then</Button>
    {/if}
    <Button icon={Plus} keys="n" onclick={() => calendarState.writeNote()}>Add a note</Button>
  </div>

  {#if day.notes.length > 0}
    <Section title="Notes">
      <ul class="entries">
        {#each day.notes as note (note.id)}
          <li class="note">
            <div>
              <p class="prose">{note.text}</p>
              <p class="row small muted">
                {#if note.secret}<Tag tone="past">Secret</Tag>{/if}
                {note.repeat && formatRepeat(calendar, note.on, note.repeat)}
              </p>
            </div>
            <Button
              small
              variant="quiet"
              icon={Pencil}
              label="Change the note: {titleOf(note.text)}"
              onclick={() => calendarState.writeNote(note)}
            />
          </li>
        {/each}
      </ul>
    </Section>
  {/if}

  {#each lists as { title, events } (title)}
    <Section {title}>
      <ul class="entries">
        {#each events as { at, text, tone, due, secret }, index (index)}
          <li class="event">
            <span class="small muted">
              {at === events[index - 1]?.at ? '' : formatTime(calendar, at).replace(/^(\d+:\d+):\d+$/, '$1')}
            </span>
            <Bullet kind={tone} {due} />
            <p class="prose">
              {text}
              {#if secret && due && tone === 'death'}<HiddenForNow />{:else if secret}<Tag tone="past">Secret</Tag>{/if}
            </p>
          </li>
        {/each}
      </ul>
    </Section>
  {/each}
  {#if day.more > 0}<p class="muted">And {day.more} more, which the Chronicle has in full.</p>{/if}
  {#if lists.length + day.notes.length === 0}
    <p class="prose muted">
      <em>
        {cursor < calendar.midnight(session.today)
          ? 'Nothing was recorded on this day.'
          : 'Nothing falls due on this day.'}
      </em>
    </p>
  {/if}
</aside>

<style>
  aside {
    position: relative;
    min-height: 0;
    padding: 0 0.25rem 1.5rem 1.25rem;
    overflow-y: auto;
    border-left: var(--hairline);
  }

  h2 {
    font-variant-numeric: lining-nums;
  }

  .sky li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 1.5rem;
  }

  /* A dozen moons must not push the day's business out of sight. */
  .crowded {
    order: 1;
  }

  .bullet {
    display: grid;
    place-items: center;
    width: 16px;
  }

  .entries {
    display: grid;
    gap: 0.5rem;
  }

  .note {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;

    .prose {
      white-space: pre-line;
    }
  }

  .event {
    display: grid;
    grid-template-columns: 2.2rem auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0.4rem;
  }
</style>
