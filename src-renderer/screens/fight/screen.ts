import Swords from '@lucide/svelte/icons/swords';
import type { Screen } from '../../app/extensions';

export default {
  title: 'Fight',
  load: () => import('./Fight.svelte'),
  manual: 'game-night',
  nav: { place: 2, icon: Swords },
} satisfies Screen;
