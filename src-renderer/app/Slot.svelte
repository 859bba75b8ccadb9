<script lang="ts" generics="Name extends keyof SlotProps">
  import type { Component } from 'svelte';
  import { useSession } from './context';
  import type { SlotProps } from './extensions';

  let { name, props }: { name: Name; props: SlotProps[Name] } = $props();

  const { registry } = useSession();
  const fillers = $derived(registry.slots.flatMap((slots) => slots[name] ?? []) as Component<SlotProps[Name]>[]);
</script>

{#each fillers as Filler (Filler)}<Filler {...props} />{/each}
