<script lang="ts">
  import type { Reply } from '@shared/protocol/errors';
  import { format } from 'date-fns/format';
  import { useSession } from '../../app/context';
  import type { Closable } from '../../app/dialogs.svelte';
  import { query } from '../../app/query.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Tag from '../../ui/Tag.svelte';
  import { restoreBackup } from './library';

  interface Props extends Closable {
    /** A campaign that would not open, and why. Left out, the one that is open. */
    file?: string;
    why?: string;
  }

  let { file, why, close }: Props = $props();

  const session = useSession();
  const backups = query('backups', () => ({ file }));
  // After a sync service has put back an older copy, the newest backup is not the one with most in it.
  const fullest = $derived(backups.value?.toSorted((a, b) => b.entries - a.entries)[0]);
  let refusal = $state<string>();
  const warning = $derived(refusal ?? backups.error?.message ?? why);

  function after(reply: Reply<unknown>, onward: () => void) {
    refusal = reply.ok ? undefined : reply.error.message;
    if (reply.ok) onward();
  }
</script>

<Dialog title="Backups" subtitle="A backup is restored into a new file. Nothing is overwritten." onclose={close}>
  {#if warning}<Notice tone="warning">{warning}</Notice>{/if}
  {#if backups.value?.length}
    <table>
      <thead>
        <tr><th>Taken</th><th>Entries</th><th><span class="visually-hidden">Restore</span></th></tr>
      </thead>
      <tbody>
        {#each backups.value as backup (backup.id)}
          <tr>
            <td>{format(backup.taken, 'd MMM yyyy, HH:mm')} <span class="muted">· {backup.age}</span></td>
            <td>
              {backup.entries.toLocaleString()}
              {#if backup === fullest}<Tag tone="mend">fullest</Tag>{/if}
            </td>
            <td class="restore">
              <Button small onclick={async () => after(await restoreBackup(session, backup), close)}>Restore</Button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if backups.value}
    <EmptyState title="No backups yet">Scarbook takes them by itself as you play.</EmptyState>
  {/if}
  {#snippet buttons()}
    {#if !file && !session.desk?.campaign?.readOnly}
      <Button onclick={async () => after(await session.ask('backUpNow', {}), () => backups.refresh())}>
        Back up now
      </Button>
    {/if}
    <Button variant="primary" onclick={() => close()}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .restore {
    text-align: end;
  }
</style>
