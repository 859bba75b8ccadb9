import PersonStanding from '@lucide/svelte/icons/person-standing';
import type { Screen } from '../../app/extensions';
import ScarsScreen from './ScarsScreen.svelte';

export default {
  title: 'Scars',
  component: ScarsScreen,
  manual: 'replay',
  nav: { place: 6, icon: PersonStanding },
} satisfies Screen;
