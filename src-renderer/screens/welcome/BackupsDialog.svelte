<script lang="ts">
  import { entryCount } from '@shared/words';
  import { format } from 'date-fns/format';
  import { useSession } from '../../app/context';
  import { query } from '../../app/query.svelte';
  import Button from '../../ui/Button.svelte';
  import type { Closable } from '../../ui/closable';
  import Dialog from '../../ui/Dialog.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Tag from '../../ui/Tag.svelte';
  import LeftBehind from './LeftBehind.svelte';
  import { enter } from './library';

  interface Props extends Closable {
    /** A campaign that is lost or would not open, and why. Left out, the one that is open. */
    file?: string;
    why?: string;
    /** The backup to begin with, in place of the advised one. */
    offered?: string;
  }

  let { file, why, offered, close }: Props = $props();

  const session = useSession();
  const backups = query('backups', () => ({ file }));
  const group = $props.id();
  let picked = $state<string>();
  const chosen = $derived(
    backups.value?.find(({ id }) => id === (picked ?? offered)) ?? backups.value?.find(({ advised }) => advised),
  );
  let refusal = $state<string>();
  const warning = $derived(refusal ?? backups.error?.message ?? why);

  async function restore(backup: string) {
    const reply = await enter(session, session.ask('restoreBackup', { backup, of: file }));
    refusal = reply.ok ? undefined : reply.error.message;
    if (!reply.ok) return backups.refresh();
    close();
    // The restored campaign looks just like the old, so the GM is told which file is now in play.
    session.toasts.show({ text: `Restored. You are now playing in ${reply.value.campaign?.file}` });
  }

  async function backUp() {
    const reply = await session.ask('backUpNow', {});
    refusal = reply.ok ? undefined : reply.error.message;
    backups.refresh();
  }
</script>

<Dialog
  title="Backups"
  subtitle="Of {file ?? session.workspace?.campaign?.file}. Restoring makes a new file, and overwrites nothing."
  size="large"
  manual="backups"
  onclose={close}
>
  {#if warning}<Notice tone="warning">{warning}</Notice>{/if}
  {#if backups.value?.length}
    <div class="columns">
      <fieldset>
        <legend class="rubric">Restore from</legend>
        {#each backups.value as backup (backup.id)}
          <label title={backup.source}>
            <input type="radio" name={group} checked={backup === chosen} onchange={() => (picked = backup.id)} />
            <span class="whose">
              {backup.whose}
              {#if backup.advised}<Tag tone="mend">loses least</Tag>{/if}
              {#if backup.parted}<Tag tone="fever">another history</Tag>{/if}
              {#if backup.damaged}<Tag tone="fever">damaged</Tag>{/if}
            </span>
            <span class="count">{entryCount(backup.entries)}</span>
            <span class="small muted when">
              {backup.taken ? `${format(backup.taken, 'd MMM yyyy, HH:mm')} · ${backup.age}` : 'Pieced together'}
            </span>
          </label>
        {/each}
      </fieldset>
      {#if chosen}<LeftBehind {file} backup={chosen} />{:else}<p class="muted">
          None of these continues this file.
        </p>{/if}
    </div>
  {:else if backups.value}
    <EmptyState title="No backups yet">Scarbook takes them by itself as you play.</EmptyState>
  {/if}
  {#snippet buttons()}
    {#if !file && !session.workspace?.campaign?.readOnly}
      <Button onclick={backUp}>Back up now</Button>
    {/if}
    <Button onclick={() => close()}>Cancel</Button>
    <Button variant="primary" disabled={!chosen} onclick={() => chosen && restore(chosen.id)}>Restore</Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    align-items: start;
    gap: 1.75rem;
  }

  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: baseline;
    column-gap: 0.625rem;
    padding: 0.4rem 0.5rem;
    border-bottom: var(--hairline);
    cursor: pointer;

    &:has(:checked) {
      background: var(--paper-sunk);
    }
  }

  input {
    align-self: center;
  }

  .whose {
    overflow-wrap: anywhere;
  }

  .count {
    font-variant-numeric: tabular-nums;
  }

  .when {
    grid-column: 2 / -1;
  }
</style>
