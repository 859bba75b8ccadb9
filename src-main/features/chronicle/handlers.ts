import type { chronicleRequests } from '@shared/protocol/chronicle';
import { invalid } from '@shared/errors';
import type { Handlers } from '../../workspace/context';
import { entryFormOf } from './entry-form';
import { pageOf } from './rows';
import { searchIndexOf } from './search-index';

export const chronicleHandlers: Handlers<typeof chronicleRequests> = {
  chronicle: async ({ filter, first, count }, context) => {
    const progress = (fraction: number) => context.progress(fraction, 'Reading the chronicle');
    return pageOf(await searchIndexOf(context.campaign, context.audience, progress), filter, count, first);
  },

  entryForm: ({ entry, character, step }, { campaign, audience }) => {
    if (audience !== 'gm') throw invalid('Make corrections out of the players’ sight.');
    return entryFormOf(campaign, entry, character, step);
  },
};
