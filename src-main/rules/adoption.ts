import type { OptionValues } from '@shared/protocol/commands';
import { isObject, own } from '@shared/records';
import { valueAt } from './fault';
import type { Ruleset } from './schema';

/** A ruleset as written and the options chosen for it: what the journal holds. */
export interface Adoption {
  ruleset: Ruleset;
  options: OptionValues;
}

/** The object that holds a dotted path's last field, or undefined when there is no such field. */
export function holderOf(root: object, path: string): [Record<string, unknown>, string] | undefined {
  const names = path.split('.');
  const field = names.pop() ?? '';
  const holder = valueAt(root, names);
  return isObject(holder) && Object.keys(holder).includes(field) ? [holder, field] : undefined;
}

/** The ruleset as played, with its options written in. The interpreter never asks about an option. */
export function asPlayed({ ruleset, options }: Adoption): Ruleset {
  const played = structuredClone(ruleset);
  for (const [name, option] of Object.entries(ruleset.options)) {
    const value = own(options, name) ?? option.default;
    if (value === false) continue;
    for (const [path, setting] of Object.entries(option.sets)) {
      const found = holderOf(played, path);
      if (found) found[0][found[1]] = setting === '$value' ? value : setting;
    }
  }
  return played;
}
