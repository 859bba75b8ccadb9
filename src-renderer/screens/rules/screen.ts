import Dices from '@lucide/svelte/icons/dices';
import type { Screen } from '../../app/extensions';
import Rules from './Rules.svelte';

export default { title: 'Rules', component: Rules, manual: 'rules', nav: { place: 7, icon: Dices } } satisfies Screen;
