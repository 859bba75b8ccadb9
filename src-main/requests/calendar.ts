import type { calendarRequests } from '@shared/protocol/calendar';
import type { Handlers } from './context';

export const calendarHandlers: Handlers<typeof calendarRequests> = {
  async readCalendarFile({ text, fileName }) {
    const { readCalendar } = await import('../calendar-import/read-calendar');
    return readCalendar(text, fileName);
  },
};
