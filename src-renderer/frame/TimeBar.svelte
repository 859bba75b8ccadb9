<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { formatTime } from '@shared/calendar/format';
  import { moonsAt } from '@shared/calendar/sky';
  import { realDateText } from '@shared/real-dates';
  import { keysIn } from '@shared/records';
  import { listOf } from '@shared/words';
  import { useSession } from '../app/context';
  import { isInPlay } from '../app/in-play';
  import Moon from '../dates/Moon.svelte';
  import { betweenNights } from '../screens/downtime/between.svelte';
  import Button from '../ui/Button.svelte';
  import Menu from '../ui/Menu.svelte';

  const session = useSession();
  const { shortcuts } = session;

  const MOST_MOONS = 3;
  const STEPS = { day: '+1 day', week: '+1 week', 'next-change': 'Next change', fit: 'Until fit', to: 'To…' };
  const { calendar, today, summary } = $derived(session);
  const weekday = $derived(calendar.dateOf(today).weekday);

  const parties = $derived(
    [undefined, ...summary.parties].map((party) => ({
      label: party ? `${party.name}, ${session.date(party.at)}` : 'Every party',
      checked: party?.name === session.party,
      run: () => (session.party = party?.name),
    })),
  );

  const between = betweenNights();
  const aheadOfWorld = $derived.by(() => {
    const { world = null, ahead = [] } = between.value ?? {};
    if (world === null || ahead.length === 0) return '';
    const free = ahead.map(({ party, until }) => `${party} is free on ${realDateText(until)}`);
    return `The world’s date is ${session.date(world)}. ${listOf(free)}.`;
  });

  const aheadOfParty = $derived.by(() => {
    const ahead = summary.characters.filter(
      (one) => one.waiting && isInPlay(one) && one.party === (session.party ?? one.party),
    );
    return [...new Set(ahead.map(({ at }) => at))]
      .map((at) => {
        const group = ahead.filter((one) => one.at === at);
        const until = session.date(at, { time: calendar.midnight(at) === calendar.midnight(today) });
        return `${listOf(group.map(({ name }) => name))} ${group.length > 1 ? 'are' : 'is'} ahead, and waiting for ${until}.`;
      })
      .join(' ');
  });
  const waiting = $derived(`${aheadOfWorld} ${aheadOfParty}`.trim());
</script>

<div class="bar">
  <div>
    <div class="line">
      <p class="rubric truncate">{weekday ? `${weekday} · ` : ''}{formatTime(calendar, today)}</p>
      {#if summary.parties.length > 1}
        <Menu small variant="quiet" class="party" items={parties} title="Whose clock moves">
          <span class="truncate">{session.party ?? 'Every party'}</span><ChevronDown size={12} aria-hidden="true" />
        </Menu>
      {/if}
    </div>
    <div class="line">
      <p class="truncate date" aria-live="polite" data-today>{session.date(today)}</p>
      {#each moonsAt(calendar, today).slice(0, MOST_MOONS) as { name, fraction, phase }, index (index)}
        <Moon {fraction} label="{name}: {phase}" size={17} />
      {/each}
    </div>
  </div>

  <div class="steps" role="group" aria-label="Advance time">
    {#each keysIn(STEPS) as step (step)}
      {const [item] = $derived(shortcuts.items(`advance.${step}`))}
      <Button keys={item?.keys} repeats={item?.repeats} disabled={item?.disabled} onclick={item?.run}>
        {STEPS[step]}
      </Button>
    {/each}
    <Menu
      icon={Ellipsis}
      label="Shorter steps"
      items={shortcuts.items('advance.round', 'advance.turn', 'advance.hour')}
    />
  </div>

  <div class="history">
    {#each shortcuts.items('undo', 'redo') as { label, icon, keys, disabled, run }, index (label)}
      {const what = $derived(session.audience === 'gm' && [summary.undo, summary.redo][index])}
      <Button
        repeats
        variant="quiet"
        label={what ? `${label}: ${what}` : label}
        {icon}
        {keys}
        {disabled}
        onclick={run}
      />
    {/each}
  </div>

  {#if waiting}<p class="small muted truncate waiting" title={waiting} data-waiting>{waiting}</p>{/if}
</div>

<style>
  .bar {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0 0.5rem;
    margin: 0 var(--gutter);
    padding: 0.625rem 0 0.375rem;
    border-bottom: var(--double-rule);
  }

  .waiting {
    grid-column: 1 / -1;
  }

  .line {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 1.125rem;

    :global(.party) {
      flex: 0 1 auto;
      min-width: 0;
      margin-block: -0.25rem;
    }
  }

  .date {
    margin-right: 0.125rem;
    font: 500 var(--text-title) / 1.15 var(--serif);
  }

  .history {
    display: flex;
  }

  /* One ruled strip, not six boxes. */
  .steps {
    display: flex;

    > :global(.button) {
      margin-left: -1px;
      border-radius: 0;

      &:focus-visible {
        z-index: 1;
      }
    }

    > :global(.button:first-of-type) {
      border-radius: var(--radius) 0 0 var(--radius);
    }

    > :global(.button:last-of-type) {
      border-radius: 0 var(--radius) var(--radius) 0;
    }
  }
</style>
