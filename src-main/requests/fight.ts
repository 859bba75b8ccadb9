import type { fightRequests } from '@shared/protocol/fight';
import { instant } from '@shared/time';
import { castingsOf } from '../fight/castings';
import { fightOf, partyInView } from '../fight/fight-view';
import { readLine } from '../fight/line/read-line';
import { patientOf } from '../fight/patient';
import { sight } from '../fight/trial';
import type { Context, Handlers } from './context';

const seen = ({ character, at }: { character: string | number; at?: number }, { campaign, audience }: Context) =>
  sight(campaign, audience, character, at === undefined ? undefined : instant(at));

export const fightHandlers: Handlers<typeof fightRequests> = {
  patient: (who, context) => patientOf(context.campaign, seen(who, context)),
  castings: (who, context) => castingsOf(context.campaign, seen(who, context)),
  fight: ({ party }, { campaign, audience }) => fightOf(campaign, audience, party),
  readLine: ({ party, ...line }, { campaign, audience }) =>
    readLine(campaign, audience, { ...line, party: partyInView(campaign, party).name }),
};
