import type { Working } from '@shared/protocol/story';
import { spanWords } from '@shared/words';
import { totalOf, type Roll } from '../model/journal';
import { rollLabel } from '../rules/roll-labels';
import type { Ruleset } from '../rules/schema';

/** " + 2 Con − 1 helmet" */
export function termsOf({ plus }: Roll): string {
  let terms = '';
  for (const why in plus) {
    const value = plus[why] ?? 0;
    terms += ` ${value < 0 ? '−' : '+'} ${Math.abs(value)}${why && ` ${why}`}`;
  }
  return terms;
}

/** "Time to knit: 2d4 (2, 3) + 9 = 14 weeks" */
export function workingOf(roll: Roll, rules: Ruleset, result?: string): Working {
  const { name, dice, sum, faces, target, under, raisedTo, unit } = roll;
  const total = totalOf(roll);
  const amount = unit ? spanWords(total, unit) : String(total);
  const verdict =
    target === undefined
      ? result
      : `${(under ? total <= target : total >= target) ? 'made' : 'missed'} (needs ${target}${under ? ' or less' : ''})`;
  const text = `${rollLabel(name)}: ${dice} (${faces?.join(', ') ?? `${sum}, typed`})${termsOf(roll)} ${raisedTo === undefined ? '=' : 'raised to'} ${amount}`;
  return {
    text: verdict ? `${text}, ${verdict}` : text,
    ruling: rules.rulings.find(({ rolls }) => rolls?.includes(name))?.text,
  };
}
