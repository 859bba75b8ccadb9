import Swords from '@lucide/svelte/icons/swords';
import type { Screen } from '../../app/extensions';
import Fight from './Fight.svelte';

export default {
  title: 'Fight',
  component: Fight,
  manual: 'game-night',
  nav: { place: 2, icon: Swords },
} satisfies Screen;
