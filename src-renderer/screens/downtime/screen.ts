import Hourglass from '@lucide/svelte/icons/hourglass';
import type { Screen } from '../../app/extensions';
import Downtime from './Downtime.svelte';

export default {
  title: 'Downtime',
  component: Downtime,
  manual: 'downtime',
  nav: { place: 4, icon: Hourglass },
} satisfies Screen;
