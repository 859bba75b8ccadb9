import { attempt, valueOf } from '@shared/errors';
import type { NewCampaign } from '@shared/protocol/library';
import { BUILT_IN_RULESETS } from './built-in-rulesets';
import { readRuleset, RULESET_LIMITS, rulesetCalled } from './read';
import type { Ruleset } from './schema';
import { withoutTypography } from './yaml';

export const RULESET_NAMES = BUILT_IN_RULESETS.map(({ name }) => name);

export const builtInRuleset = (name: string) => rulesetCalled(BUILT_IN_RULESETS, name);

/**
 * Reads a ruleset file. Its mistakes are refused together, each with file, line and cause. The spaces and quotes of a web page are
 * straightened only where the file makes no sense with them, since in a sound one they are the GM's own text.
 */
export function parseRuleset(text: string, fileName: string): Ruleset {
  const asWritten = attempt(() => readRuleset(text, fileName, BUILT_IN_RULESETS));
  if (asWritten.ok || text.length > RULESET_LIMITS.characters) return valueOf(asWritten);
  const straightened = withoutTypography(text);
  return straightened === text ? valueOf(asWritten) : readRuleset(straightened, fileName, BUILT_IN_RULESETS);
}

export const chosenRuleset = (rules: NonNullable<NewCampaign['rules']>) =>
  typeof rules === 'string' ? builtInRuleset(rules) : parseRuleset(rules.text, rules.fileName);
