import ScrollText from '@lucide/svelte/icons/scroll-text';
import type { CharacterAction } from '../../app/extensions';

export default [
  {
    id: 'chronicle.character',
    title: 'Find in the Chronicle',
    order: 390,
    icon: ScrollText,
    run: ({ id }, { router }) => router.go('chronicle', { character: id }),
  },
] satisfies CharacterAction[];
