<script lang="ts">
  import { useSession } from '../../app/context';
  import Checkbox from '../../ui/Checkbox.svelte';
  import type { Closable } from '../../ui/closable';
  import Dialog from '../../ui/Dialog.svelte';
  import KeyHint from '../../ui/KeyHint.svelte';

  let { close }: Closable = $props();

  const { shortcuts, singleKeys } = useSession();
  const keyed = shortcuts.all.flatMap(({ group, title, keys, keysInField }) => [
    ...(keys ? [{ group, title, keys }] : []),
    ...(keysInField ? [{ group, title: `${title}, while typing`, keys: keysInField }] : []),
  ]);
  const groups = new Set(keyed.map((action) => action.group));
</script>

<Dialog title="Keys" subtitle="Anything not listed here is in the command palette." size="large" onclose={close}>
  <Checkbox label="Use keys that need no Ctrl or ⌘" bind:checked={singleKeys.value} />
  <div class="columns">
    {#each groups as group (group)}
      <div class="group">
        <h3 class="rubric">{group}</h3>
        <dl>
          {#each keyed.filter((action) => action.group === group) as action, index (index)}
            <div>
              <dt>{action.title}</dt>
              <dd><KeyHint keys={action.keys} /></dd>
            </div>
          {/each}
        </dl>
      </div>
    {/each}
  </div>
</Dialog>

<style>
  .columns {
    columns: 14rem;
    column-gap: 2rem;
  }

  .group {
    padding-bottom: 1rem;
    break-inside: avoid;
  }

  h3 {
    margin-bottom: 0.25rem;
    padding-bottom: 0.25rem;
    border-bottom: var(--hairline);
  }

  dl div {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.125rem 0;
    font-size: 0.8125rem;
  }
</style>
