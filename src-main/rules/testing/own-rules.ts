import { attempt } from '@shared/errors';
import { chosenRuleset } from '../load';

export const rulesIn = (text: string) => chosenRuleset({ text, fileName: 'mine.yaml' });

/** House rules that add these lines to a built-in ruleset. */
export const ownRules = (lines: string, base = 'plain') => rulesIn(`extends: ${base}\nname: own\n${lines}`);

export const refusalOf = (text: string) => attempt(() => rulesIn(text)).error?.message;
