import type { OptionValues } from '@shared/protocol/commands';
import { invalid } from '@shared/errors';
import { listOf } from '@shared/words';
import { own } from '@shared/records';
import { oneByOne, type Sliced } from '@shared/slices';
import { holderOf, type Adoption } from './adoption';
import { faultWith, shapedWith, withOption } from './faults';
import type { Ruleset } from './schema';

const SWITCH_WORDS: Record<string, boolean> = { true: true, on: true, yes: true, false: false, off: false, no: false };

function valueOf(ruleset: Ruleset, name: string, given: OptionValues[string]): boolean | number {
  const refuse = (message: string) => invalid(message, `options.${name}`);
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
  if (Object.keys(options).length === 0 || !faultWith({ ruleset, options })) return { ruleset, options };
  // They are added one at a time, so that of two which cannot go together, one is named.
  const chosen: OptionValues = {};
  for (const [name, value] of Object.entries(options)) {
    chosen[name] = value;
    const fault = faultWith({ ruleset, options: chosen });
    if (!fault) continue;
    const setting = typeof value === 'number' ? value : value ? 'on' : 'off';
    const message = `“${own(ruleset.options, name)?.label}” cannot be ${setting}. ${fault.message}.`;
    throw invalid(message, `options.${name}`);
  }
  return { ruleset, options };
}

const isSpeltOut = (setting: unknown) =>
  typeof setting === 'object' || (typeof setting === 'string' && setting !== '$value');

/** Fills in what a checked ruleset's options set, as the schema does for the rest: a row needs no empty `effects`. */
export function* fillingInOptions(ruleset: Ruleset): Sliced<Ruleset> {
  const options = yield* oneByOne(Object.entries(ruleset.options), ([name, option]) => {
    if (!Object.values(option.sets).some(isSpeltOut)) return [name, option] as const;
    const { played } = shapedWith(withOption(ruleset, name));
    const sets = Object.entries(option.sets).map(([path, setting]) => {
      const found = isSpeltOut(setting) && holderOf(played, path);
      return [path, found ? found[0][found[1]] : setting] as const;
    });
    return [name, { ...option, sets: Object.fromEntries(sets) }] as const;
  });
  return { ...ruleset, options: Object.fromEntries(options) };
}
