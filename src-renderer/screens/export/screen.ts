import BookUp from '@lucide/svelte/icons/book-up';
import type { Screen } from '../../app/extensions';
import Export from './Export.svelte';

export default {
  title: 'Export',
  component: Export,
  manual: 'exports',
  nav: { place: 8, icon: BookUp },
} satisfies Screen;
