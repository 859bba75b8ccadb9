<script lang="ts">
  import { href } from '../../app/router.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';

  const { reason }: { reason?: string } = $props();
</script>

<Page title="Character" hideTitle>
  <EmptyState title={reason ?? 'Nobody by that name is in the book'}>
    Choose a character on <a href={href('ward')}>the Ward</a>.
  </EmptyState>
</Page>
