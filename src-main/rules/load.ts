import { Refusal } from '@shared/errors';
import type { NewCampaign } from '@shared/protocol/library';
import { atOnce, type Sliced } from '@shared/slices';
import { BUILT_IN_RULESETS } from './built-in-rulesets';
import { readingRuleset, RULESET_LIMITS, rulesetCalled } from './read';
import type { Ruleset } from './schema';
import { withoutTypography } from './yaml';

export const RULESET_NAMES = BUILT_IN_RULESETS.map(({ name }) => name);

export const builtInRuleset = (name: string) => rulesetCalled(BUILT_IN_RULESETS, name);

/**
 * Reads a ruleset file. Its mistakes are refused together, each with file, line and cause. The spaces and quotes of a web page are
 * straightened only where the file makes no sense with them, since in a sound one they are the GM's own text.
 */
function* parsingRuleset(text: string, fileName: string): Sliced<Ruleset> {
  try {
    return yield* readingRuleset(text, fileName, BUILT_IN_RULESETS);
  } catch (thrown) {
    const mayBeMended = thrown instanceof Refusal && text.length <= RULESET_LIMITS.characters;
    const straightened = mayBeMended ? withoutTypography(text) : text;
    if (straightened === text) throw thrown;
    return yield* readingRuleset(straightened, fileName, BUILT_IN_RULESETS);
  }
}

/** A built-in ruleset's name, or a file. */
type RulesSource = NonNullable<NewCampaign['rules']>;

export function* loadingRuleset(rules: RulesSource): Sliced<Ruleset> {
  return typeof rules === 'string' ? builtInRuleset(rules) : yield* parsingRuleset(rules.text, rules.fileName);
}

export const chosenRuleset = (rules: RulesSource) => atOnce(loadingRuleset(rules));
