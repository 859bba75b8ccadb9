<script lang="ts">
  import type { RosterEntry } from '@shared/protocol/ward';
  import Checkbox from '../../../ui/Checkbox.svelte';

  let {
    label,
    characters,
    chosen = $bindable(),
  }: { label: string; characters: RosterEntry[]; chosen: number[] } = $props();

  const choose = (id: number, on: boolean) => (chosen = on ? [...chosen, id] : chosen.filter((other) => other !== id));
</script>

<fieldset>
  <legend>{label}</legend>
  <div>
    {#each characters as { id, name } (id)}
      <Checkbox label={name} title={name} bind:checked={() => chosen.includes(id), (on) => choose(id, on)} />
    {/each}
  </div>
</fieldset>

<style>
  legend {
    color: var(--ink-soft);
    font-size: var(--text-small);
    font-weight: 550;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    align-items: start;
    gap: 0.5rem 0.75rem;
    padding-top: 0.375rem;

    :global(label) {
      min-width: 0;
      overflow-x: clip;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
</style>
