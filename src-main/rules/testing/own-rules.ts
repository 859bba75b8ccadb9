import { attempt } from '@shared/errors';
import { parseRuleset } from '../load';

/** House rules that add these lines to a built-in ruleset. */
export const ownRules = (lines: string, base = 'plain') =>
  parseRuleset(`extends: ${base}\nname: own\n${lines}`, 'mine.yaml');

export const refusalOf = (file: string) => attempt(() => parseRuleset(file, 'mine.yaml')).error?.message;
