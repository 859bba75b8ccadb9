import Hourglass from '@lucide/svelte/icons/hourglass';
import type { Screen } from '../../app/extensions';

export default {
  title: 'Downtime',
  load: () => import('./Downtime.svelte'),
  manual: 'downtime',
  nav: { place: 4, icon: Hourglass },
} satisfies Screen;
