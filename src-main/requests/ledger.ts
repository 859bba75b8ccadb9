import type { ledgerRequests } from '@shared/protocol/ledger';
import type { Handlers } from './context';

export const ledgerHandlers: Handlers<typeof ledgerRequests> = {};
