import type { fightRequests } from '@shared/protocol/fight';
import type { Handlers } from './context';

export const fightHandlers: Handlers<typeof fightRequests> = {};
