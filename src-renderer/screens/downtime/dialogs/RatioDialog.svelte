<script lang="ts">
  import { dateToType } from '@shared/calendar/typed/parse';
  import type { CommandInput } from '@shared/protocol/commands';
  import type { BetweenNights } from '@shared/protocol/nights';
  import { untrack } from 'svelte';
  import { useSession } from '../../../app/context';
  import DateField from '../../../dates/DateField.svelte';
  import TimekeepingChoice from '../../../dates/TimekeepingChoice.svelte';
  import type { Closable } from '../../../ui/closable';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import TextField from '../../../ui/TextField.svelte';

  let { between, close }: Closable & { between: BetweenNights } = $props();

  const session = useSession();
  const { calendar } = session;
  const { timekeeping, ratio, today, world, clockTrouble } = untrack(() => between);
  // After a wrong clock, the parties' date is a better guess than the world's.
  const usual = dateToType(calendar, (clockTrouble ? null : world) ?? calendar.midnight(session.today));

  let way = $state(timekeeping);
  const typed = $state<Partial<typeof ratio>>({ ...ratio });
  const anchor = $state({ real: today, game: usual });

  function command(): CommandInput {
    if (way === 'by-hand') return { type: 'changeSettings', byHand: true };
    const { real = 0, game = 0 } = typed;
    const change = { type: 'changeSettings', byHand: false, ratio: { real, game } } as const;
    if (way === 'between-nights') return { ...change, anchor: null };
    // Anchoring again would lose the part of a game day that has gone by.
    const isSame = real === ratio.real && game === ratio.game && anchor.real === today && anchor.game === usual;
    return isSame && timekeeping === 'anchored' && !clockTrouble ? change : { ...change, anchor: { ...anchor } };
  }
</script>

<FormDialog
  title="How time passes"
  submitLabel="Save"
  manual="downtime"
  onsubmit={() => session.send(command(), { inForm: true })}
  onclose={close}
>
  <TimekeepingChoice bind:value={way} />
  {#if way === 'anchored'}
    <div class="fields">
      <TextField label="On the real date" name="anchor.real" type="date" bind:value={anchor.real} />
      <DateField label="The world’s date is" name="anchor.game" lean="past" bind:value={anchor.game} />
    </div>
  {/if}
  {#if way !== 'by-hand'}
    <div class="fields">
      <NumberField label="Real days" name="real" min={1} bind:value={typed.real} />
      <NumberField label="Pass as game days" name="game" min={1} bind:value={typed.game} />
    </div>
    <p class="muted">Part of a day is kept for next time. No clock moves until you catch up.</p>
  {/if}
</FormDialog>
