import type { AfflictionChoices, StockAffliction } from '@shared/protocol/patient';
import type { Audience } from '@shared/protocol/request';
import { capitalise } from '@shared/words';
import { stockOf } from '../../engine/afflict';
import type { Campaign } from '../../model/campaign';
import { ownAfflictionsOf } from '../../model/own-afflictions';
import type { AfflictionRule } from '../../rules/afflictions';
import type { Ruleset } from '../../rules/schema';

function aboutOf({ about, kind, stages }: AfflictionRule): string {
  const effects = stages.flatMap(({ effect }) => (effect ? `${capitalise(effect.replace(/\.$/, ''))}.` : []));
  return [about ?? `A ${kind}.`, ...effects].join(' ');
}

export const stockAfflictionsOf = (rules: Ruleset): StockAffliction[] =>
  stockOf(rules).map(([name, rule]) => ({
    name,
    about: aboutOf(rule),
    nameKnown: rule.nameKnown ?? true,
    endKnown: rule.endKnown ?? false,
  }));

export const afflictionChoicesOf = (campaign: Campaign, audience: Audience): AfflictionChoices => ({
  stock: stockAfflictionsOf(campaign.rules()),
  own: audience === 'gm' ? ownAfflictionsOf(campaign.lives.values()) : [],
});
