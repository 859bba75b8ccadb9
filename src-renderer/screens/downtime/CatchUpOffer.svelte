<script lang="ts">
  import { plural } from '@shared/words';
  import { useSession } from '../../app/context';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { betweenNights } from './between.svelte';

  /** A standing offer cannot be put off. */
  let { standing = false }: { standing?: boolean } = $props();

  const session = useSession();
  const between = betweenNights();
  const putOffOn = session.store.preference(`catch-up-put-off|${session.campaignId}`, '');
  const { offer, today = '' } = $derived(between.value ?? { offer: null, today: undefined });
</script>

{#if offer && (standing || putOffOn.value !== today) && !session.desk?.campaign?.readOnly}
  <Notice>
    {offer.text}
    {#snippet buttons()}
      {#if !standing}<Button small variant="quiet" onclick={() => (putOffOn.value = today)}>Not today</Button>{/if}
      <Button small onclick={() => session.send({ type: 'catchUp' }, { quiet: session.screen === 'ward' })}>
        Advance {plural(offer.gameDays, 'day')}
      </Button>
    {/snippet}
  </Notice>
{/if}
