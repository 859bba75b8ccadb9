import type { rosterRequests } from '@shared/protocol/roster';
import { inSlices } from '@shared/slices';
import type { Handlers } from '../../workspace/context';
import { planningRoster } from './plan';

export const rosterHandlers: Handlers<typeof rosterRequests> = {
  async readRoster(source) {
    const { readRosterFile, readRosterText } = await import('./read');
    if ('pasted' in source) return readRosterText(source.pasted, 'What was pasted');
    return readRosterFile(Buffer.from(source.base64, 'base64'), source.fileName);
  },
  readCells: async ({ pasted }) => (await import('./read')).readCells(pasted, 'What was pasted'),
  planRoster: (grid, { campaign, pause }) => inSlices(planningRoster(campaign, grid), pause),
};
