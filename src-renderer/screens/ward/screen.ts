import BedSingle from '@lucide/svelte/icons/bed-single';
import type { Screen } from '../../app/extensions';
import Ward from './Ward.svelte';

export default { title: 'Ward', component: Ward, manual: 'ward', nav: { place: 1, icon: BedSingle } } satisfies Screen;
