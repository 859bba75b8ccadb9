import BookUp from '@lucide/svelte/icons/book-up';
import type { Screen } from '../../app/extensions';

export default {
  title: 'Export',
  load: () => import('./Export.svelte'),
  manual: 'exports',
  nav: { place: 8, icon: BookUp },
} satisfies Screen;
