<script lang="ts">
  import { useSession } from '../../app/context';
  import AlmanacPage from './AlmanacPage.svelte';
  import CalendarEditor from './editor/CalendarEditor.svelte';

  const session = useSession();
</script>

{#if session.router.parts[0] === 'edit' && session.audience === 'gm'}
  <CalendarEditor />
{:else}
  <AlmanacPage />
{/if}
