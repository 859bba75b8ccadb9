import type { Fitness, Forecast, When } from '@shared/protocol/downtime';
import { dateJson } from '@shared/calendar/format';
import type { Audience } from '@shared/protocol/request';
import { instant, type Instant } from '@shared/time';
import { listOf } from '@shared/words';
import { stageOf, type Affliction } from '../../model/affliction';
import type { Campaign } from '../../model/campaign';
import { isInPlay, type Character } from '../../model/character';
import { isBleeding, isFit } from '../../model/health';
import type { Life } from '../../model/life';
import { cachePerLife } from '../../model/cache-per-life';
import { snapshotOf, type Snapshot } from '../../model/snapshot';
import { chanceUpTo, latestOf } from './forecast/chances';
import { canPlay, endOf } from './forecast/fates';
import { outlookOf, type DayChances, type Outlook } from './forecast/outlook';
import { needsTime } from './forecast/trials';
import { woundsClosed } from './forecast/wounds';
import { ifEver, isSure, percentText, whenText } from './wording';

export const inPlay = (campaign: Campaign, audience: Audience, isWanted: (one: Character) => boolean = () => true) =>
  campaign.characters.filter((one) => isInPlay(one) && isWanted(one)).map((one) => snapshotOf(campaign, audience, one));

const remembered = { gm: cachePerLife<Outlook>(), players: cachePerLife<Outlook>() };

/** For a character as they now are in the campaign, with no spell cast. */
export const rememberedOutlook = (campaign: Campaign, audience: Audience, snapshot: Snapshot) =>
  remembered[audience](campaign.lives.get(snapshot.character.id) as Life, String(snapshot.now), () =>
    outlookOf(campaign, snapshot),
  );

export interface WithOutlook extends Snapshot {
  outlook: Outlook;
}

/** When the last of several is fit. Without spells their dice are independent. */
function lastFit(members: readonly WithOutlook[]): DayChances {
  const stuck = members.filter(({ outlook }) => !outlook.fit.days).map(({ character }) => character.name);
  if (stuck.length > 0) return { obstacle: `No telling when ${listOf(stuck)} will be fit` };
  const known = members.map(({ outlook }) => outlook.fit).filter((chances) => chances.days !== undefined);
  return { days: latestOf(known.map(({ days }) => days)), estimated: known.some(({ estimated }) => estimated) };
}

/** `first` is what must come first: it would be true but absurd to be most likely fit before being most likely able to play. */
export function whenOf(
  { calendar, today }: Campaign,
  chances: DayChances,
  now: Instant,
  opening: string,
  first?: DayChances,
): When {
  if (!chances.days) return { days: [], likeliest: null, text: chances.obstacle };
  const { days, estimated } = chances;
  const earlier = first?.days && whenText(calendar, ifEver(first.days), [now, today], first.estimated).day;
  const { when, day } = whenText(calendar, ifEver(days), [now, today], estimated, earlier);
  const ever = chanceUpTo(days, Infinity);
  const hedged = `If all goes well (${percentText(ever, estimated)}), ${opening.toLowerCase()}`;
  return {
    days: [...days].map(([at, chance]) => ({ at: instant(at), chance })),
    likeliest: day === undefined ? null : instant(day),
    text: `${isSure(ever) ? opening : hedged} ${when}`,
  };
}

export const ABLE = 'Able to play';
export const IF_BANDAGED = 'if the bleeding is stopped';

const provisoOf = (provisos: string[]) => (provisos.length > 0 ? provisos.join(', ') : null);

/** What becomes permanent stops counting against them, which should not read as a cure. */
function stayingFor({ character, outlook: { fates, fit } }: WithOutlook): string[] {
  const stays = ({ id }: Affliction) =>
    fates.every((fate) => endOf(fate).character.afflictions.some((one) => one.id === id && stageOf(one).forGood));
  const staying = character.afflictions.filter((one) => !stageOf(one).forGood && stays(one));
  return fit.days && staying.length > 0 ? [`but with ${listOf(staying.map(({ name }) => name))} for good`] : [];
}

/** Null for those who are fit, and whom nothing known will make otherwise. */
export function fitnessOf(campaign: Campaign, member: WithOutlook, orders: string): Fitness | null {
  const { outlook, now } = member;
  if (!waitsToBeFit(member)) return null;
  const waitsToPlay = !canPlay(member);
  const told = (chances: DayChances) => whenOf(campaign, chances, now, '').text;
  const isOneDay = waitsToPlay && told(outlook.able) === told(outlook.fit);
  return {
    ...whenOf(campaign, outlook.fit, now, isOneDay ? `${ABLE} and fit` : 'Fit', outlook.able),
    able: waitsToPlay && !isOneDay ? whenOf(campaign, outlook.able, now, ABLE) : null,
    proviso: provisoOf([...provisosFor(campaign, [member], orders), ...stayingFor(member)]),
  };
}

/** An affliction that never shows makes nobody unfit. */
export const waitsToBeFit = (member: WithOutlook) =>
  needsTime(member) &&
  (!isFit(member.character) ||
    member.outlook.fates.some(({ states }) => states.some(({ character }) => !isFit(character))));

/** `fit` is given where the members' dice are not independent. */
export function jointFitness(
  campaign: Campaign,
  hurt: readonly WithOutlook[],
  now: Instant,
  orders: string,
  fit = lastFit(hurt),
): Fitness {
  return {
    ...whenOf(campaign, fit, now, 'All fit'),
    able: null,
    proviso: provisoOf(provisosFor(campaign, hurt, orders)),
  };
}

/** What a forecast for these characters takes for granted. `orders` is said if their party has any. */
function provisosFor(campaign: Campaign, hurt: readonly Snapshot[], orders: string): string[] {
  const bleeds = hurt.some(({ character }) => character.wounds.some(isBleeding));
  const ordered = campaign.characters.some(
    (caster) =>
      caster.orders.length > 0 &&
      !caster.death &&
      !caster.retired &&
      hurt.some(({ character: { id, party } }) => id === caster.id || (party !== null && party === caster.party)),
  );
  return [...(bleeds ? [IF_BANDAGED] : []), ...(ordered ? [orders] : [])];
}

const SPELLS_ASIDE = 'or sooner with standing orders';

const withOutlook = (campaign: Campaign, audience: Audience, snapshot: Snapshot): WithOutlook => ({
  ...snapshot,
  outlook: rememberedOutlook(campaign, audience, snapshot),
});

export function characterFitness(campaign: Campaign, audience: Audience, character: Character): Fitness | null {
  const snapshot = snapshotOf(campaign, audience, character);
  if (character.death || !needsTime(snapshot)) return null;
  return fitnessOf(campaign, withOutlook(campaign, audience, snapshot), SPELLS_ASIDE);
}

export function partyFitness(campaign: Campaign, audience: Audience) {
  const everyone = inPlay(campaign, audience)
    .filter((one) => one.character.party !== null && needsTime(one))
    .map((one) => withOutlook(campaign, audience, one))
    .filter(waitsToBeFit);
  return campaign.parties.flatMap(({ name: party, at }) => {
    const hurt = everyone.filter(({ character }) => character.party === party);
    if (hurt.length === 0) return [];
    return [{ party, waitsFor: hurt.length, fitness: jointFitness(campaign, hurt, at, SPELLS_ASIDE) }];
  });
}

export function forecastOf(campaign: Campaign, audience: Audience, character: Character): Forecast {
  const snapshot = snapshotOf(campaign, audience, character);
  const closed = woundsClosed(campaign, snapshot);
  if (character.death) {
    const estimated = { able: false, fit: false };
    return { woundsClosed: closed, fit: [], text: 'Dead', able: [], ableText: 'Dead', estimated };
  }
  const member = withOutlook(campaign, audience, snapshot);
  const told = (chances: DayChances, opening: string, isSoNow: boolean) => {
    const { days, text } = isSoNow
      ? { days: [{ at: snapshot.now, chance: 1 }], text: opening }
      : whenOf(campaign, chances, snapshot.now, opening, member.outlook.able);
    const dates = days.map(({ at, chance }) => ({ date: dateJson(campaign.calendar, at), chance }));
    return { dates, text, estimated: !isSoNow && chances.days !== undefined && chances.estimated };
  };
  const fit = told(member.outlook.fit, 'Fit', !waitsToBeFit(member));
  const able = told(member.outlook.able, ABLE, canPlay(member));
  return {
    woundsClosed: closed,
    fit: fit.dates,
    text: fit.text,
    able: able.dates,
    ableText: able.text,
    estimated: { able: able.estimated, fit: fit.estimated },
  };
}
