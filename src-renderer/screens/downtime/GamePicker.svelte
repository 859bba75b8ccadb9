<script lang="ts">
  import type { Availability } from '@shared/protocol/downtime';
  import { realDateText } from '@shared/real-dates';
  import { useSession } from '../../app/context';
  import { useActions } from '../../app/shortcuts.svelte';
  import DateField from '../../dates/DateField.svelte';
  import { weekFrom } from '../../dates/real-dates';
  import Segmented from '../../ui/Segmented.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { ChosenGame } from './chosen-game.svelte';

  let { game, today, answer, error }: { game: ChosenGame; today?: string; answer?: Availability; error?: string } =
    $props();

  const CALENDARS = [
    { value: 'real', label: 'Real date' },
    { value: 'game', label: 'Game date' },
  ] as const;

  const session = useSession();
  let picker: HTMLElement;

  const verdict = $derived.by(() => {
    if (!answer) return '';
    const count = (wanted: string) => answer.characters.filter((one) => one.verdict === wanted).length;
    const whose = answer.party !== null && session.summary.parties.length > 1 ? ` (${answer.party})` : '';
    const day = session.date(answer.day, { weekday: true }) + whose;
    const when = game.calendar === 'real' ? `On ${realDateText(game.realDate)} it will be ${day}` : `On ${day}`;
    const maybe = count('maybe') > 0 ? `, and perhaps ${count('maybe')} more` : '';
    const hurt = count('hurt') > 0 ? ` (${count('hurt')} hurt)` : '';
    return `${when}: ${count('yes') + count('hurt')} of ${answer.characters.length} can play${hurt}${maybe}.`;
  });

  useActions(() => [
    {
      id: 'downtime.pick',
      title: 'See who can play on a date',
      group: 'Downtime',
      keys: '/',
      run: () => picker.querySelector<HTMLElement>('input:not([type=radio])')?.focus(),
    },
  ]);
</script>

<section aria-label="Who can play" bind:this={picker}>
  <div class="row">
    <Segmented label="Ask by" options={CALENDARS} bind:value={game.calendar} />
    {#if game.calendar === 'real'}
      {#if today}
        <Segmented label="This week" options={weekFrom(today)} bind:value={game.realDate} />
      {/if}
      <TextField label="Real date of the game" hideLabel type="date" min={today} {error} bind:value={game.realDate} />
    {:else}
      <div class="typed">
        <DateField
          label="Game date to ask about"
          hideLabel
          lean="future"
          hint="A date, a span such as +3 weeks, or click the chart"
          meant={{ at: game.gameDate.trim() ? answer?.day : undefined, error }}
          bind:value={game.gameDate}
        />
      </div>
    {/if}
  </div>
  <p class="prose" aria-live="polite">{verdict}</p>
</section>

<style>
  .row {
    align-items: start;
    column-gap: 0.75rem;
  }

  .typed {
    width: 22rem;
  }

  p {
    min-height: 1.3em;
    margin-top: 0.5rem;
  }
</style>
