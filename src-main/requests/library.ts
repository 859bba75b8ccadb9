import type { libraryRequests } from '@shared/protocol/library';
import type { Handlers } from './context';

export const libraryHandlers: Handlers<typeof libraryRequests> = {};
