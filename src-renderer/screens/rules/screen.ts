import Dices from '@lucide/svelte/icons/dices';
import type { Screen } from '../../app/extensions';

export default {
  title: 'Rules',
  load: () => import('./Rules.svelte'),
  manual: 'rules',
  nav: { place: 7, icon: Dices },
} satisfies Screen;
