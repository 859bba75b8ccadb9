<script lang="ts">
  import { entryCount } from '@shared/words';
  import { query } from '../../app/query.svelte';
  import type { Closable } from '../../ui/closable';
  import Dialog from '../../ui/Dialog.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import CampaignRow from './CampaignRow.svelte';

  let { close }: Closable<string> = $props();

  const files = query('backedUpFiles', () => ({}));
</script>

<Dialog title="Find a lost campaign" subtitle="Every file that has backups, by the path it had." onclose={close}>
  {#if files.value?.length}
    <ul>
      {#each files.value as { name, file, entries, age } (file)}
        <CampaignRow {name} {file} onclick={() => close(file)}>
          <span class="small muted">{entryCount(entries)}, {age}</span>
        </CampaignRow>
      {/each}
    </ul>
  {:else if files.value}
    <EmptyState title="No backups yet">Scarbook takes them by itself as you play.</EmptyState>
  {/if}
</Dialog>
