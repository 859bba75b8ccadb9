import CalendarDays from '@lucide/svelte/icons/calendar-days';
import type { Screen } from '../../app/extensions';

export default {
  title: 'Calendar',
  load: () => import('./CalendarScreen.svelte'),
  manual: 'calendars',
  nav: { place: 3, icon: CalendarDays },
} satisfies Screen;
