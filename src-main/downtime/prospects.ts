import type { Fitness } from '@shared/protocol/downtime';
import { attempt } from '@shared/protocol/errors';
import type { Audience } from '@shared/protocol/request';
import { instant, type Instant } from '@shared/time';
import { listOf } from '@shared/words';
import { knownTo } from '../campaign/audience';
import type { Campaign } from '../campaign/campaign';
import type { Character } from '../campaign/character';
import { isBleeding, isUpAndAbout } from '../campaign/condition';
import type { Life } from '../campaign/life';
import { perLife } from '../replay/remember';
import { woundName } from '../story/describe';
import type { Sighting } from '../views/status';
import { latestOf, type Chances } from './forecast/chances';
import { fitDays } from './forecast/fit-days';
import { daysOfTrials, needsTime, runTrials } from './forecast/trials';
import { isStuck } from './forecast/wounds';
import type { Setting } from './imagine';
import { tell } from './wording';

/** The days on which someone may be fit, or why there are none to give. */
export type Prospect = { days: Chances; estimated: boolean } | { days?: undefined; obstacle: string };

export const sightingOf = (campaign: Campaign, audience: Audience, character: Readonly<Character>): Sighting => ({
  character: knownTo(audience, character),
  now: campaign.clockOf(character),
});

export const inPlay = (campaign: Campaign, audience: Audience) =>
  campaign.characters
    .filter(({ death, retired }) => !death && !retired)
    .map((one) => sightingOf(campaign, audience, one));

function obstacleOf({ wounds, infections }: Character): string | undefined {
  if (wounds.some(({ peril }) => peril?.kind === 'fatal')) return 'Will not live without a miracle';
  if (infections.some(({ severity }) => severity === 'terminal')) return 'Will not live without a cure';
  const stuck = wounds.find(isStuck);
  if (stuck) return `Cannot mend until the ${woundName(stuck)} is seen to`;
  return infections.some(({ due }) => due === null) ? 'Not fit until the fever passes' : undefined;
}

/** With no spell cast. It is exact unless house rules have too many dice to count. */
function prospectOf(setting: Setting, sighting: Sighting): Prospect {
  const { character } = sighting;
  const obstacle = obstacleOf(character);
  if (obstacle) return { obstacle };
  const counted = attempt(() => fitDays(setting, sighting));
  const alone = { ...sighting, character: { ...character, orders: [] } };
  const days = counted.ok ? counted.value : daysOfTrials(setting, [...runTrials(setting, [alone]).values()]);
  if (days) return { days, estimated: !counted.ok };
  const laidUp = !isUpAndAbout({ ...character, wounds: [], infections: [] });
  return { obstacle: laidUp ? 'Laid up until the GM says otherwise' : 'Will not be fit without rest' };
}

const remembered = { gm: perLife<Prospect>(), players: perLife<Prospect>() };

/** For a character as they now are in the campaign. */
export const rememberedProspect = (campaign: Campaign, audience: Audience, sighting: Sighting) =>
  remembered[audience](campaign.lives.get(sighting.character.id) as Life, String(sighting.now), () =>
    prospectOf(campaign, sighting),
  );

/** When the last of several is fit. Without spells their dice are independent. */
export function jointProspect(members: readonly { name: string; prospect: Prospect }[]): Prospect {
  const stuck = members.filter(({ prospect }) => !prospect.days).map(({ name }) => name);
  if (stuck.length > 0) return { obstacle: `No telling when ${listOf(stuck)} will be fit` };
  const known = members.flatMap(({ prospect }) => (prospect.days ? [prospect] : []));
  return { days: latestOf(known.map(({ days }) => days)), estimated: known.some(({ estimated }) => estimated) };
}

export function fitnessOf(
  { calendar, today }: Campaign,
  prospect: Prospect,
  now: Instant,
  { opening = 'Fit', provisos = [] }: { opening?: string; provisos?: string[] } = {},
): Fitness {
  if (!prospect.days) return { days: [], likeliest: null, text: prospect.obstacle, proviso: null };
  const { days, estimated } = prospect;
  const { when, day } = tell(calendar, days, [now, today], estimated);
  return {
    days: [...days].map(([at, chance]) => ({ at: instant(at), chance })),
    likeliest: day === undefined ? null : instant(day),
    text: `${opening} ${when}`,
    proviso: provisos.length > 0 ? provisos.join(', ') : null,
  };
}

/** What a forecast for these characters takes for granted. `orders` is said if their party has any. */
export function provisosFor(campaign: Campaign, hurt: readonly Sighting[], orders: string): string[] {
  const bleeds = hurt.some(({ character }) => character.wounds.some(isBleeding));
  const ordered = campaign.characters.some(
    (caster) =>
      caster.orders.length > 0 &&
      !caster.death &&
      !caster.retired &&
      hurt.some(({ character: { id, party } }) => id === caster.id || (party !== null && party === caster.party)),
  );
  return [...(bleeds ? ['if the bleeding is stopped'] : []), ...(ordered ? [orders] : [])];
}

const SPELLS_ASIDE = 'or sooner with standing orders';

export function characterFitness(campaign: Campaign, audience: Audience, character: Character): Fitness | null {
  const sighting = sightingOf(campaign, audience, character);
  if (character.death || !needsTime(sighting)) return null;
  const provisos = provisosFor(campaign, [sighting], SPELLS_ASIDE);
  return fitnessOf(campaign, rememberedProspect(campaign, audience, sighting), sighting.now, { provisos });
}

export function partyFitness(campaign: Campaign, audience: Audience) {
  const everyone = inPlay(campaign, audience).filter(needsTime);
  return campaign.parties.flatMap(({ name: party, at }) => {
    const hurt = everyone.filter(({ character }) => character.party === party);
    if (hurt.length === 0) return [];
    const prospect = jointProspect(
      hurt.map((one) => ({ name: one.character.name, prospect: rememberedProspect(campaign, audience, one) })),
    );
    const wording = { opening: 'All fit', provisos: provisosFor(campaign, hurt, SPELLS_ASIDE) };
    return [{ party, waitsFor: hurt.length, fitness: fitnessOf(campaign, prospect, at, wording) }];
  });
}
