import type { downtimeRequests } from '@shared/protocol/downtime';
import type { Handlers } from './context';

export const downtimeHandlers: Handlers<typeof downtimeRequests> = {};
