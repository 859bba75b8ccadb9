import type { rosterRequests } from '@shared/protocol/roster';
import type { Handlers } from './context';

export const rosterHandlers: Handlers<typeof rosterRequests> = {};
