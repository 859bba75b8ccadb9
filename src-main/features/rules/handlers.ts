import type { rulesRequests } from '@shared/protocol/rules';
import { inSlices } from '@shared/slices';
import { knownTo } from '../../model/audience';
import { findCharacter } from '../../model/lookup';
import { asPlayed } from '../../rules/adoption';
import { loadingRuleset } from '../../rules/load';
import { adopt } from '../../rules/options';
import { rulesetJsonSchema } from '../../rules/write';
import type { Handlers } from '../../workspace/context';
import { fileOfRules } from './file';
import { oddsFor, oddsForNovice } from './odds';
import { rulesView } from './view';

export const rulesHandlers: Handlers<typeof rulesRequests> = {
  rules: (_, { campaign, audience }) => rulesView(campaign, audience),

  odds({ character: named, ...blow }, { campaign, audience, pause }) {
    if (named === undefined) return inSlices(oddsForNovice(campaign.rules(), blow), pause);
    const character = findCharacter(campaign.characters, named);
    return inSlices(oddsFor(campaign, knownTo(audience, character), character.name, blow), pause);
  },

  async oddsUnder({ rules, options }, { pause }) {
    const ruleset = await inSlices(loadingRuleset(rules), pause);
    return inSlices(oddsForNovice(asPlayed(adopt(ruleset, options))), pause);
  },

  async rulesFiles(_, { campaign, pause }) {
    const file = await inSlices(fileOfRules(campaign.adoption()), pause);
    await pause();
    return { ...file, schema: rulesetJsonSchema() };
  },
};
