import type { chronicleRequests } from '@shared/protocol/chronicle';
import type { Handlers } from './context';

export const chronicleHandlers: Handlers<typeof chronicleRequests> = {};
