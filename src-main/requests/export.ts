import type { exportRequests } from '@shared/protocol/export';
import type { Handlers } from './context';

export const exportHandlers: Handlers<typeof exportRequests> = {};
