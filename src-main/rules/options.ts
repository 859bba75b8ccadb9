import type { OptionValues } from '@shared/protocol/commands';
import { Refusal } from '@shared/protocol/errors';
import { plainWording } from '@shared/protocol/wording';
import { listOf } from '@shared/words';
import { asPlayed, own, type Adoption } from './rulebook';
import { rulesetSchema, type Ruleset } from './schema';

const SWITCH_WORDS: Record<string, boolean> = { true: true, on: true, yes: true, false: false, off: false, no: false };

function valueOf(ruleset: Ruleset, name: string, given: OptionValues[string]): boolean | number {
  const refuse = (message: string) => new Refusal('invalid', message, { field: `options.${name}` });
  const option = own(ruleset.options, name);
  if (!option) {
    const known = listOf(Object.keys(ruleset.options)) || 'none';
    throw refuse(`${ruleset.name} has no option "${name}". Its options: ${known}.`);
  }
  const text = String(given).trim().toLowerCase();
  if (typeof option.default === 'number') {
    if (text === '' || !Number.isFinite(Number(text))) throw refuse(`${name} takes a number, not "${given}".`);
    return Number(text);
  }
  const on = own(SWITCH_WORDS, text);
  if (on === undefined) throw refuse(`${name} is true or false, not "${given}".`);
  return on;
}

/** Checks the chosen options, which the command line gives as text, and the rules that they make. */
export function adopt(ruleset: Ruleset, given: OptionValues = {}): Adoption {
  const options = Object.fromEntries(
    Object.entries(given).map(([name, value]) => [name, valueOf(ruleset, name, value)]),
  );
  for (const [name, value] of Object.entries(options)) {
    const [issue] =
      rulesetSchema.safeParse(asPlayed({ ruleset, options: { [name]: value } }), { error: plainWording }).error
        ?.issues ?? [];
    if (issue)
      throw new Refusal('invalid', `${name} cannot be ${value}. ${issue.message}.`, { field: `options.${name}` });
  }
  return { ruleset, options };
}
