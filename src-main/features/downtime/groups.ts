import type { Stretch } from '@shared/protocol/downtime';
import type { Audience } from '@shared/protocol/request';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import type { Snapshot } from '../../model/snapshot';
import { inPlay, rememberedOutlook, type WithOutlook } from './fitness';
import { daysOf, fitAt, type Fate } from './forecast/fates';
import { outlookOfTrials, type DayChances } from './forecast/outlook';
import { UNHURRIED, type GiveWay } from './forecast/give-way';
import { needsTime, runTrials } from './forecast/trials';
import { likelyStretches } from './stretches';

export interface MemberForecast extends WithOutlook {
  stretches: Stretch[];
}

/** Those who live their days together: a party, or one character on the bench. */
interface GroupForecast {
  members: MemberForecast[];
  /** When the last is fit, where standing orders tie their dice together. */
  allFit?: DayChances;
}

function lastFitInTrials(campaign: Campaign, all: readonly Fate[][]): DayChances | undefined {
  const days = daysOf(campaign, all[0] ?? [], (_, trial) =>
    Math.max(...all.map((fates) => fitAt(fates[trial] as Fate))),
  );
  return days.size > 0 ? { days, estimated: true } : undefined;
}

function groupForecastOf(
  campaign: Campaign,
  audience: Audience,
  snapshots: Snapshot[],
  giveWay: GiveWay,
): GroupForecast {
  const hurt = snapshots.filter(needsTime);
  const ordered = hurt.length > 0 && snapshots.some(({ character }) => character.orders.length > 0);
  const trials = ordered ? runTrials(campaign, snapshots, giveWay) : undefined;
  const fatesOf = (one: Snapshot) => (needsTime(one) ? trials?.get(one.character.id) : undefined);
  const stretches = likelyStretches(campaign, snapshots);
  const members = snapshots.map((one, index) => {
    const fates = fatesOf(one);
    const outlook = fates ? outlookOfTrials(campaign, fates) : rememberedOutlook(campaign, audience, one);
    return { ...one, outlook, stretches: stretches[index] ?? [] };
  });
  const hurtFates = hurt.map(fatesOf).filter((fates) => fates !== undefined);
  return { members, allFit: lastFitInTrials(campaign, hurtFates) };
}

/** By party, and by id on the bench. Each holds the revisions that it was worked out from. */
const remembered = new WeakMap<Campaign, Map<string, { key: string; group: GroupForecast }>>();

function rememberedGroup(
  campaign: Campaign,
  audience: Audience,
  name: string | number,
  snapshots: Snapshot[],
  giveWay: GiveWay,
) {
  const known = remembered.get(campaign) ?? new Map<string, { key: string; group: GroupForecast }>();
  remembered.set(campaign, known);
  const place = JSON.stringify([audience, name]);
  const key = snapshots.map(({ character: { id }, now }) => [id, campaign.lives.get(id)?.revision, now]).join();
  const kept = known.get(place);
  if (kept?.key === key) return kept.group;
  const group = groupForecastOf(campaign, audience, snapshots, giveWay);
  known.set(place, { key, group });
  giveWay();
  return group;
}

/** For someone in play, with the standing orders of their party carried out. */
export function memberForecastOf(campaign: Campaign, audience: Audience, { id, party }: Character): MemberForecast {
  const company = inPlay(campaign, audience, (one) => (party === null ? one.id === id : one.party === party));
  const { members } = rememberedGroup(campaign, audience, party ?? id, company, UNHURRIED);
  return members.find(({ character }) => character.id === id) as MemberForecast;
}

/** Everyone in play, party by party, and last the bench: there the days are those that joining a party would bring. */
export function groupForecastsOf(campaign: Campaign, audience: Audience, giveWay: GiveWay) {
  const everyone = inPlay(campaign, audience);
  const membersOf = (party: string | null) => everyone.filter(({ character }) => character.party === party);
  const bench = membersOf(null).flatMap(
    (one) => rememberedGroup(campaign, audience, one.character.id, [one], giveWay).members,
  );
  return [
    ...campaign.parties.map(({ name, at }) => ({
      party: name,
      at,
      ...rememberedGroup(campaign, audience, name, membersOf(name), giveWay),
    })),
    { party: null, at: null, members: bench, allFit: undefined },
  ].filter(({ members }) => members.length > 0);
}
