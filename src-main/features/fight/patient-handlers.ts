import type { patientRequests } from '@shared/protocol/patient';
import { instant } from '@shared/time';
import { findCharacter } from '../../model/lookup';
import { ownAfflictionsOf } from '../../model/own-afflictions';
import { snapshotOf } from '../../model/snapshot';
import type { Context, Handlers } from '../../workspace/context';
import { patientOf } from './patient';
import { castingsOf } from './preview/castings';

const snapshotAsked = (
  { character, at }: { character: string | number; at?: number },
  { campaign, audience }: Context,
) =>
  snapshotOf(
    campaign,
    audience,
    findCharacter(campaign.characters, character),
    at === undefined ? undefined : instant(at),
  );

export const patientHandlers: Handlers<typeof patientRequests> = {
  patient: (who, context) => patientOf(context.campaign, snapshotAsked(who, context)),
  castings: (who, context) => castingsOf(context.campaign, snapshotAsked(who, context)),
  afflictionChoices: (_, { campaign, audience }) =>
    audience === 'gm' ? ownAfflictionsOf(campaign.lives.values()) : [],
};
