import type { wardRequests } from '@shared/protocol/ward';
import type { Handlers } from './context';

export const wardHandlers: Handlers<typeof wardRequests> = {};
