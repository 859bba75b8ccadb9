<script lang="ts" generics="Value">
  import type { HTMLSelectAttributes } from 'svelte/elements';
  import type { Choice, FieldProps } from './field';
  import Field from './Field.svelte';

  type Props = FieldProps &
    Omit<HTMLSelectAttributes, 'value' | 'name'> & { value: Value; options: readonly Choice<Value>[] };

  let { value = $bindable(), options, label, name, hint, error, hideLabel, ...rest }: Props = $props();
</script>

<Field {label} {name} {hint} {error} {hideLabel}>
  {#snippet children(control)}
    <select bind:value {...control} {...rest}>
      {#each options as option (option.value)}
        <option value={option.value} disabled={option.disabled}>{option.label}</option>
      {/each}
    </select>
  {/snippet}
</Field>
