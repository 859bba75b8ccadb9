import type { RulesChoice, wardRequests } from '@shared/protocol/ward';
import { inSlices } from '@shared/slices';
import { findCharacter, instantFrom } from '../../model/lookup';
import { BUILT_IN_RULESETS } from '../../rules/built-in-rulesets';
import type { Ruleset } from '../../rules/schema';
import { deriveSheet } from '../../rules/sheet';
import { tablesOf } from '../../rules/tables';
import type { Handlers } from '../../workspace/context';
import { deathClocksOf } from './due';
import { nextLevelOf } from './next-level';
import { wardOf } from './ward';

const choiceOf = (rules: Ruleset): RulesChoice => ({
  name: rules.name,
  title: rules.title,
  about: rules.about ?? '',
  author: (tablesOf(rules).length > 0 ? rules.credits[0]?.author.replace(/ \(.*\)$/, '') : undefined) ?? null,
  options: Object.entries(rules.options).map(([key, option]) => ({
    name: key,
    label: option.label,
    about: option.about,
    default: option.default,
  })),
});

export const wardHandlers: Handlers<typeof wardRequests> = {
  ward: ({ at, party }, { campaign, audience }) =>
    wardOf(campaign, audience, {
      at: at === undefined ? undefined : instantFrom(campaign.calendar, at, 'at', campaign.today, 'past'),
      party,
    }),

  deathClocks: (_, { campaign, audience }) => deathClocksOf(campaign, audience),

  rulesChoices: () => BUILT_IN_RULESETS.map(choiceOf),

  async ownRules(file, { pause }) {
    const { loadingRuleset } = await import('../../rules/load');
    return choiceOf(await inSlices(loadingRuleset(file), pause));
  },

  previewSheet: (given, { campaign }) => deriveSheet(campaign.rules(), given),

  nextLevel: ({ character }, { campaign }) =>
    nextLevelOf(campaign.rules(), findCharacter(campaign.characters, character).given),
};
