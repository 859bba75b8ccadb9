import type { RulesFile } from '@shared/protocol/rules';
import type { Sliced } from '@shared/slices';
import type { Adoption } from '../../rules/adoption';
import { writingRuleset } from '../../rules/write';
import { safeName } from '../../storage/names';

export function* fileOfRules(adoption: Adoption): Sliced<RulesFile> {
  return { fileName: `${safeName(adoption.ruleset.name, 'rules')}.yaml`, text: yield* writingRuleset(adoption) };
}
