<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  type Props = Omit<HTMLInputAttributes, 'checked' | 'type'> & { checked: boolean; label: string; hint?: string };

  let { checked = $bindable(), label, hint, ...rest }: Props = $props();

  const id = $props.id();
</script>

<div class="checkbox">
  <input {id} type="checkbox" bind:checked aria-describedby={hint && `${id}-hint`} {...rest} />
  <label for={id}>{label}</label>
  {#if hint}<p id="{id}-hint" class="small muted">{hint}</p>{/if}
</div>

<style>
  .checkbox {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 0.5rem;
    min-height: 1.5rem;
  }

  label {
    cursor: pointer;
  }

  p {
    grid-column: 2;
  }
</style>
