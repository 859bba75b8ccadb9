<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { FieldProps } from './field';
  import Field from './Field.svelte';

  /** An empty field is `undefined`, which a command leaves out. */
  type Props = FieldProps & Omit<HTMLInputAttributes, 'value' | 'name' | 'type'> & { value: number | undefined };

  let { value = $bindable(), label, name, hint, error, hideLabel, ...rest }: Props = $props();
</script>

<Field {label} {name} {hint} {error} {hideLabel}>
  {#snippet children(control)}
    <!-- Given `undefined`, Svelte would wipe a half-typed number, such as the minus of -1. -->
    <input
      type="number"
      bind:value={() => value ?? null, (typed: number | null | undefined) => (value = typed ?? undefined)}
      {...control}
      {...rest}
    />
  {/snippet}
</Field>
