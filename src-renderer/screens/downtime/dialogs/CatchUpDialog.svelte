<script lang="ts">
  import { plural } from '@shared/words';
  import { untrack } from 'svelte';
  import { useSession } from '../../../app/context';
  import { query } from '../../../app/query.svelte';
  import { passTime } from '../../../sending/advance';
  import type { Closable } from '../../../ui/closable';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import TextField from '../../../ui/TextField.svelte';

  let { today, close }: Closable & { today: string } = $props();

  const session = useSession();
  let realDate = $state(untrack(() => today));
  const then = query('betweenNights', () => (realDate && realDate <= today ? { realDate } : null));
  const offer = $derived(then.value?.offer);
</script>

<FormDialog
  title="Catch up part of the way"
  size="small"
  submitLabel={offer ? `Advance ${plural(offer.gameDays, 'day')}` : 'Catch up'}
  onsubmit={() => passTime(session, { type: 'catchUp', realDate }, { inForm: true })}
  onclose={close}
>
  <TextField
    label="Up to the real date"
    name="realDate"
    hint={offer?.text ?? 'No days are owed by then.'}
    type="date"
    max={today}
    bind:value={realDate}
  />
</FormDialog>
