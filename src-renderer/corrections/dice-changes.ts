import { invalid } from '@shared/errors';
import { readModifiedDie } from '@shared/modified-die';
import type { RecordedDie } from '@shared/protocol/chronicle';
import { plain } from '@shared/spelling';

/** As it is typed in a fight: "12", or "12+2" with a modifier of the GM's. */
export const dieText = ({ sum, modifier = 0 }: RecordedDie) => `${sum}${modifier > 0 ? '+' : ''}${modifier || ''}`;

/** The `rolls` and `modifiers` of an edit: only those that differ. An emptied field changes nothing. */
export function diceChangesIn(dice: readonly RecordedDie[], typed: Record<string, string | undefined>) {
  const rolls: Record<string, number> = {};
  const modifiers: Record<string, number> = {};
  for (const { key, sum, modifier = 0 } of dice) {
    const text = plain(typed[key] ?? '').replace(/ ?([+-]) ?/, '$1');
    if (text === '') continue;
    const die = /^\d{1,6}$/.test(text) ? { sum: Number(text), modifier: 0 } : readModifiedDie(text);
    if (!die) throw invalid('Give the roll and any modifier, such as 12 or 12+2.', `rolls.${key}`);
    if (die.sum !== null && die.sum !== sum) rolls[key] = die.sum;
    if (die.modifier !== modifier) modifiers[key] = die.modifier;
  }
  return { rolls, modifiers };
}
