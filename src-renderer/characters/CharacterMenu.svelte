<!-- @component Everything that can be done to one character. Other props go to the menu's button. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { useSession } from '../app/context';
  import Menu from '../ui/Menu.svelte';

  let { character: id, ...button }: Omit<ComponentProps<typeof Menu>, 'items'> & { character: number } = $props();

  const session = useSession();
  const items = $derived.by(() => {
    const character = session.character(id);
    if (!character) return [];
    return session.shortcuts.forCharacter(character).map(({ title, icon, keys, order, run }) => ({
      label: title,
      icon,
      keys,
      group: String(Math.floor(order / 100)),
      run: () => run(character, session),
    }));
  });
</script>

<Menu {items} data-character={id} {...button} />
