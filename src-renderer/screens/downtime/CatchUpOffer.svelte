<script lang="ts">
  import type { BetweenNights } from '@shared/protocol/nights';
  import { plural } from '@shared/words';
  import { useSession } from '../../app/context';
  import { passTime } from '../../sending/advance';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { betweenNights } from './between.svelte';
  import DaysLeftOffer from './DaysLeftOffer.svelte';
  import CatchUpDialog from './dialogs/CatchUpDialog.svelte';

  /** A standing offer cannot be put off. */
  let { standing = false }: { standing?: boolean } = $props();

  const session = useSession();
  const between = betweenNights();
  const putOffOn = session.store.preference(`catch-up-put-off|${session.summary.id}`, '');
  const {
    offer,
    leftOpen,
    clockTrouble,
    timekeeping,
    today = '',
  } = $derived<Partial<BetweenNights>>(between.value ?? {});
  const text = $derived([offer?.text ?? leftOpen, clockTrouble].filter(Boolean).join(' '));
</script>

<DaysLeftOffer />
{#if text && (standing || putOffOn.value !== today) && !session.workspace?.campaign?.readOnly}
  <Notice>
    {text}
    {#snippet buttons()}
      {#if !standing}<Button small variant="quiet" onclick={() => (putOffOn.value = today)}>Not today</Button>{/if}
      {#if offer}
        <Button small variant="quiet" onclick={() => session.dialogs.open(CatchUpDialog, { today })}>Part way…</Button>
        <Button small onclick={() => passTime(session, { type: 'catchUp' })}>
          {timekeeping === 'anchored' ? 'Catch up' : `Advance ${plural(offer.gameDays, 'day')}`}
        </Button>
      {:else if leftOpen}
        <Button small onclick={() => session.shortcuts.run('downtime.night')}>End it</Button>
      {:else if timekeeping === 'anchored'}
        <Button small onclick={() => session.shortcuts.run('downtime.ratio')}>Set the world’s date…</Button>
      {/if}
    {/snippet}
  </Notice>
{/if}
