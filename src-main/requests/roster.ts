import type { rosterRequests } from '@shared/protocol/roster';
import { planRoster } from '../roster/plan';
import type { Handlers } from './context';

export const rosterHandlers: Handlers<typeof rosterRequests> = {
  async readRoster(source) {
    const { readRosterFile, readRosterText } = await import('../roster/read');
    if ('pasted' in source) return readRosterText(source.pasted, 'What was pasted');
    return readRosterFile(Buffer.from(source.base64, 'base64'), source.fileName);
  },
  planRoster: (grid, { campaign }) => planRoster(campaign, grid),
};
