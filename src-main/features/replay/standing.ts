import { ABILITIES } from '@shared/body';
import type { AbilityScore } from '@shared/protocol/looks';
import type { Instant } from '@shared/time';
import { capitalise, listOf } from '@shared/words';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { abilitiesOf, baseScoreOf, penaltiesOf } from '../../model/penalties';

// How a character stands apart from what ails them, for their page and for exports.

/** The abilities that the GM has stated, or that are not as they should be. */
export function abilityScoresOf(campaign: Campaign, character: Character, at: Instant): AbilityScore[] {
  const rules = campaign.rules(character.rules);
  const scores = abilitiesOf(character, rules, penaltiesOf(character, at, campaign.calendar.units));
  return ABILITIES.map((ability) => ({
    ability,
    score: scores[ability],
    usual: baseScoreOf(character, ability, rules),
  })).filter(({ ability, score, usual }) => character.given[ability] ?? score !== usual);
}

/** "Str 12 (usually 15), Dex 13" */
export const abilitiesText = (scores: readonly AbilityScore[]) =>
  scores
    .map(
      ({ ability, score, usual }) => `${capitalise(ability)} ${score}${score === usual ? '' : ` (usually ${usual})`}`,
    )
    .join(', ');

/** "henchman of Tamsin", "employer of Wat and Hob" */
export function serviceOf({ lives }: Campaign, { id, sheet }: Character): string[] {
  const employer = lives.get(sheet.employer ?? 0)?.now.name;
  const henchmen: string[] = [];
  for (const { now } of lives.values()) if (now.sheet.employer === id) henchmen.push(now.name);
  return [
    ...(employer ? [`henchman of ${employer}`] : []),
    ...(henchmen.length > 0 ? [`employer of ${listOf(henchmen)}`] : []),
  ];
}
