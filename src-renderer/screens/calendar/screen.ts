import CalendarDays from '@lucide/svelte/icons/calendar-days';
import type { Screen } from '../../app/extensions';
import CalendarScreen from './CalendarScreen.svelte';

export default {
  title: 'Calendar',
  component: CalendarScreen,
  manual: 'calendars',
  nav: { place: 3, icon: CalendarDays },
} satisfies Screen;
