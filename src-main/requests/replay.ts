import type { replayRequests } from '@shared/protocol/replay';
import type { Handlers } from './context';

export const replayHandlers: Handlers<typeof replayRequests> = {};
