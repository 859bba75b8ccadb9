import { z } from 'zod';
import type { ImportedCalendar } from '../calendar/file';
import { request } from './request';

export const calendarRequests = {
  /** Writes nothing: the GM looks the result over first. */
  readCalendarFile: request(z.object({ fileName: z.string(), text: z.string() })).returning<ImportedCalendar>(),
};
