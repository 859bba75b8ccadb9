<script lang="ts">
  import { restoreBackup } from '../../screens/welcome/library';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Tag from '../../ui/Tag.svelte';
  import { useSession } from '../context';

  const session = useSession();
  const campaign = $derived(session.desk?.campaign);
</script>

<div class="banners">
  {#if session.trouble}<Notice tone="warning">{session.trouble}</Notice>{/if}
  {#each campaign?.notices ?? [] as { kind, text, backup, dismissible } (kind)}
    <Notice tone="warning">
      {#if campaign?.readOnly && !dismissible}<Tag>Read only</Tag>{/if}
      {text}
      {#snippet buttons()}
        {#if backup}
          <Button
            small
            title="The backup taken {backup.age}"
            onclick={async () => session.report(await restoreBackup(session, backup))}
          >
            Restore
          </Button>
        {/if}
        {#each session.shortcuts.items('campaign.backups') as { label, disabled, run } (label)}
          <Button small {disabled} onclick={run}>{label}</Button>
        {/each}
        {#if dismissible}
          <Button small variant="quiet" onclick={() => session.ask('dismissNotice', { kind })}>Dismiss</Button>
        {/if}
      {/snippet}
    </Notice>
  {/each}
</div>

<style>
  .banners:has(:global(*)) {
    display: grid;
    gap: 0.25rem;
    margin: 0.5rem var(--gutter) 0;
  }
</style>
