import Users from '@lucide/svelte/icons/users';
import type { Screen } from '../../app/extensions';

export default {
  title: 'Roster',
  load: () => import('./Roster.svelte'),
  manual: 'roster',
  nav: { place: 9, icon: Users },
} satisfies Screen;
