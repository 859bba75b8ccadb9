import type { StockAffliction } from '@shared/protocol/patient';
import { capitalise } from '@shared/words';
import { stockOf } from '../../engine/afflict';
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
