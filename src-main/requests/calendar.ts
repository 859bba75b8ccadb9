import type { calendarRequests } from '@shared/protocol/calendar';
import type { Handlers } from './context';

export const calendarHandlers: Handlers<typeof calendarRequests> = {};
