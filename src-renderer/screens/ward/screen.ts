import BedSingle from '@lucide/svelte/icons/bed-single';
import type { Screen } from '../../app/extensions';
import Ward from './Ward.svelte';

// Most launches open here, so it comes with the frame.
export default {
  title: 'Ward',
  load: () => ({ default: Ward }),
  manual: 'ward',
  nav: { place: 1, icon: BedSingle },
} satisfies Screen;
