import type { Unit } from '../../../rules/amounts';
import { parseDice, respelt } from '../../../rules/dice-text';

export interface Length {
  dice: string;
  unit: Unit;
}

const IN_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];
const UNITS = { r: 'rounds', t: 'turns', h: 'hours', d: 'days', w: 'weeks', m: 'months' } as const;

/** Patterns, for text in lower case with plain dashes. */
export const AMOUNT = `(?:\\d{1,3} ?\\+ ?\\d{0,2}d\\d{1,3}|\\d{0,2}d\\d{1,3}(?: ?[+-] ?\\d{1,3})?|\\d{1,3}(?:-\\d{1,3})?|${IN_WORDS.join('|')}|an?)`;
export const LENGTH = `${AMOUNT}(?: ?[x×*] ?10)?(?: (?:full|more|combat|melee))? ?(?:rounds?|rds?|turns?|minutes?|mins?|hours?|hrs?|h|days?|weeks?|wks?|months?)`;

/** An amount as a ruleset's dice. The oldest books write 2d6 as "2-12". */
export function diceIn(amount: string): string | undefined {
  const counted = /^an?$/.test(amount) ? 1 : IN_WORDS.indexOf(amount) + 1;
  if (counted) return String(counted);
  const [, low = 0, high = 0] = (/^(\d+)-(\d+)$/.exec(amount) ?? []).map(Number);
  if (high) {
    const isDie = (sides: number) => [2, 3, 4, 6, 8, 10, 12, 20].includes(sides);
    if (high > 2 * low && isDie(high / low)) return `${low}d${high / low}`;
    return low > 0 && isDie(high - low + 1) ? `1d${high - low + 1}${low > 1 ? `+${low - 1}` : ''}` : undefined;
  }
  const text = respelt(amount.replaceAll(' ', '')).replace(/^d/, '1d');
  const { count = 0, sides = 0, add = 0 } = parseDice(text) ?? {};
  return count * sides + add > 0 && !/d(\d)\1/.test(text) ? text : undefined;
}

/** Minutes are read only where they make whole turns or hours: a round's length is the ruleset's to say. */
export function lengthIn(words = ''): Length | undefined {
  const [, amount = '', tens, unit = ''] =
    new RegExp(`^(${AMOUNT})( ?[x×*] ?10)?(?: (?:full|more|combat|melee))? ?([a-z]+)$`).exec(words) ?? [];
  const dice = diceIn(amount);
  if (!dice) return undefined;
  if (!unit.startsWith('min')) return tens ? undefined : { dice, unit: UNITS[unit[0] as keyof typeof UNITS] };
  if (tens) return { dice, unit: 'turns' };
  return Number(dice) % 10 === 0 ? { dice: String(Number(dice) / 10), unit: 'turns' } : undefined;
}
