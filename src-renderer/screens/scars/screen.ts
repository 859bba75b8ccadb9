import PersonStanding from '@lucide/svelte/icons/person-standing';
import type { Screen } from '../../app/extensions';
import Scars from './Scars.svelte';

export default { title: 'Scars', component: Scars, nav: { place: 6, icon: PersonStanding } } satisfies Screen;
