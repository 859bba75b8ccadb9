import Users from '@lucide/svelte/icons/users';
import type { Screen } from '../../app/extensions';
import Roster from './Roster.svelte';

export default {
  title: 'Roster',
  component: Roster,
  manual: 'roster',
  nav: { place: 9, icon: Users },
} satisfies Screen;
