import type { chronicleRequests } from '@shared/protocol/chronicle';
import { Refusal } from '@shared/protocol/errors';
import { concordanceOf } from '../chronicle/concordance';
import { entryFormOf } from '../chronicle/entry-form';
import { pageOf } from '../chronicle/rows';
import type { Handlers } from './context';

export const chronicleHandlers: Handlers<typeof chronicleRequests> = {
  chronicle: async ({ filter, first, count }, context) => {
    const progress = (fraction: number) => context.progress(fraction, 'Reading the chronicle');
    return pageOf(await concordanceOf(context.campaign, context.audience, progress), filter, count, first);
  },

  entryForm: ({ entry, character, step }, { campaign, audience }) => {
    if (audience !== 'gm') throw new Refusal('invalid', 'Make corrections out of the players’ sight.');
    return entryFormOf(campaign, entry, character, step);
  },
};
