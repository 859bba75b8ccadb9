import ScrollText from '@lucide/svelte/icons/scroll-text';
import type { Screen } from '../../app/extensions';
import Chronicle from './Chronicle.svelte';

export default {
  title: 'Chronicle',
  component: Chronicle,
  manual: 'chronicle',
  nav: { place: 5, icon: ScrollText },
} satisfies Screen;
