<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Users from '@lucide/svelte/icons/users';
  import type { Snippet } from 'svelte';
  import { useSession } from '../app/context';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';

  let { title, children }: { title: string; children: Snippet } = $props();

  const { router, shortcuts } = useSession();
</script>

<EmptyState {title} {children}>
  {#snippet buttons()}
    <Button variant="primary" icon={UserPlus} keys="a" onclick={() => shortcuts.run('character.add')}>
      Add a character
    </Button>
    <Button icon={Users} onclick={() => router.go('roster')}>Type or import a whole roster</Button>
  {/snippet}
</EmptyState>
