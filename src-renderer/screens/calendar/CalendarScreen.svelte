<script lang="ts">
  import { useSession } from '../../app/context';
  import AlmanacPage from './AlmanacPage.svelte';
  import CalendarEditor from './editor/CalendarEditor.svelte';

  const session = useSession();
</script>

{#if session.router.parts[0] === 'edit' && session.audience === 'gm'}
  <!-- An undo or an import replaces the calendar that the draft began from. -->
  {#key session.calendar}<CalendarEditor />{/key}
{:else}
  <AlmanacPage />
{/if}
