import type { ledgerRequests } from '@shared/protocol/ledger';
import { findCharacter, instantFrom } from '../campaign/lookup';
import { statusOf } from '../views/status';
import { summaryOf } from '../views/summary';
import type { Handlers } from './context';

export const ledgerHandlers: Handlers<typeof ledgerRequests> = {
  command: (command, context) => context.submit(command),
  status: ({ at }, { campaign, audience }) =>
    statusOf(
      campaign,
      at === undefined ? undefined : instantFrom(campaign.calendar, at, 'at', campaign.today, 'past'),
      audience,
    ),
  summary: (_, { campaign, audience }) => summaryOf(campaign, audience),
  characterSheet: ({ character }, { campaign }) => {
    const { id, name, party, given, sheet, activity, care, aid } = findCharacter(campaign.characters, character);
    return { id, name, party, given, sheet, activity, care, aid };
  },
};
