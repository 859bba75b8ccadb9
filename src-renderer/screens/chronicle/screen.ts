import ScrollText from '@lucide/svelte/icons/scroll-text';
import type { Screen } from '../../app/extensions';

export default {
  title: 'Chronicle',
  load: () => import('./Chronicle.svelte'),
  manual: 'chronicle',
  nav: { place: 5, icon: ScrollText },
} satisfies Screen;
