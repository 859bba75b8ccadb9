<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { FieldProps } from './field';
  import Field from './Field.svelte';

  type Props = FieldProps & Omit<HTMLInputAttributes, 'value' | 'name'> & { value: string };

  let { value = $bindable(), label, name, hint, error, hideLabel, ...rest }: Props = $props();
</script>

<Field {label} {name} {hint} {error} {hideLabel}>
  {#snippet children(control)}
    <input type="text" autocomplete="off" bind:value {...control} {...rest} />
  {/snippet}
</Field>
