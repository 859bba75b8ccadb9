<script lang="ts">
  import type { Conflict } from '@shared/protocol/errors';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useSession } from '../context';
  import type { Closable } from '../dialogs.svelte';

  let { conflicts, close }: Closable<true> & { conflicts: Conflict[] } = $props();

  const session = useSession();
</script>

<Dialog title="Later entries would no longer hold" onclose={close}>
  <ul class="stack">
    {#each conflicts as { at, name, text, why }, index (index)}
      <li>
        <p class="small muted">{name}, {session.date(at)}</p>
        <p class="prose">{text}</p>
        <p>{why}</p>
      </li>
    {/each}
  </ul>
  {#snippet buttons()}
    <Button onclick={() => close()}>Leave things as they are</Button>
    <Button variant="primary" onclick={() => close(true)}>Strike them out and go on</Button>
  {/snippet}
</Dialog>
