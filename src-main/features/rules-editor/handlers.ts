import type { rulesEditorRequests } from '@shared/protocol/rules-editor';
import { inSlices } from '@shared/slices';
import { loadingRuleset } from '../../rules/load';
import { standingAlone } from '../../rules/write';
import type { Handlers } from '../../workspace/context';
import { fileOfRules } from '../rules/file';
import { checkDraft, rulesetOf } from './check';
import { bareDraftOf, draftOf, furtherTableOf } from './draft';
import { formFor } from './form/form';
import { pastedDraft } from './pasted';
import { draftOdds, tryDraft } from './trial';

export const rulesEditorHandlers: Handlers<typeof rulesEditorRequests> = {
  async rulesDraft({ rules, bare }, context) {
    const { pause } = context;
    const ruleset =
      rules === undefined ? standingAlone(context.campaign.adoption()) : await inSlices(loadingRuleset(rules), pause);
    return inSlices(bare ? bareDraftOf(ruleset) : draftOf(ruleset), pause);
  },

  draftTables: ({ text, beside }, { pause }) => inSlices(pastedDraft(text, beside), pause),
  draftFurtherTable: ({ table }) => furtherTableOf(table),
  draftForm: (names) => formFor(names),
  checkDraft: ({ draft }, { pause }) => inSlices(checkDraft(draft), pause),
  draftOdds: (blow, { pause }) => draftOdds(blow, pause),
  tryDraft: (blow, { pause }) => inSlices(tryDraft(blow), pause),

  async draftFile({ draft }, { pause }) {
    const ruleset = await inSlices(rulesetOf(draft), pause);
    const file = await inSlices(fileOfRules({ ruleset, options: {} }), pause);
    // A file past the loader's limits is refused while the draft is still there to mend.
    await inSlices(loadingRuleset(file), pause);
    return file;
  },
};
