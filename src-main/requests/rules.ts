import type { rulesRequests } from '@shared/protocol/rules';
import type { Handlers } from './context';

export const rulesHandlers: Handlers<typeof rulesRequests> = {};
