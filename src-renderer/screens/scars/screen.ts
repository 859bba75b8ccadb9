import PersonStanding from '@lucide/svelte/icons/person-standing';
import type { Screen } from '../../app/extensions';

export default {
  title: 'Scars',
  load: () => import('./ScarsScreen.svelte'),
  manual: 'replay',
  nav: { place: 6, icon: PersonStanding },
} satisfies Screen;
