<!-- @component Offers the rest of a recorded game night's days, once a death has stopped them. -->
<script lang="ts">
  import { after } from '@shared/time';
  import { useSession } from '../../app/context';
  import { query } from '../../app/query.svelte';
  import { advance } from '../../sending/advance';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { nightCutShort } from './dialogs/cut-short';

  const session = useSession();
  const cutShort = nightCutShort(session);
  // Players may not know of the death.
  const latest = query('gameNights', () => (cutShort.value && session.audience === 'gm' ? { limit: 1 } : null));
  const rest = $derived.by(() => {
    const { number, ended, days = 0 } = cutShort.value ?? {};
    const night = latest.value?.nights.find((one) => one.number === number && one.to === ended);
    const party = session.summary.parties.find(({ name }) => name === night?.party);
    const to = night && after(night.from, days * session.calendar.units.day);
    return party && to !== undefined && party.at < to ? { party: party.name, to } : undefined;
  });
</script>

{#if rest}
  <Notice>
    Game night {cutShort.value?.number} ended early, just before a death. The rest of its days have yet to pass.
    {#snippet buttons()}
      <Button small variant="quiet" onclick={() => (cutShort.value = undefined)}>Leave it</Button>
      <Button small onclick={() => advance(session, rest)}>Advance to {session.date(rest.to)}</Button>
    {/snippet}
  </Notice>
{/if}
