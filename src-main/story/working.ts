import type { Working } from '@shared/protocol/story';
import { capitalise, plural, spaced } from '@shared/words';
import { totalOf, type Roll } from '../campaign/journal';
import { own } from '../rules/rulebook';
import type { Ruleset } from '../rules/schema';

const LABELS: Record<string, string> = {
  table: 'Table',
  location: 'Where it lands',
  boneSite: 'Which bone',
  limb: 'Which limb',
  side: 'Which side',
  bleed: 'Bleeds for',
  fatal: 'Time to live',
  deathSave: 'Save or worse',
  boneSave: 'Save or break a bone',
  blindSave: 'Save or be blinded',
  blindRounds: 'Blinded for',
  treatSave: 'Save to stop the bleeding',
  sever: 'Keep the part',
  grip: 'Keep a grip',
  knockout: 'Unconscious for',
  faint: 'Faints for',
  stun: 'Stunned for',
  bone: 'Time to knit',
  healLight: 'Time at Light',
  healSerious: 'Time at Serious',
  healCritical: 'Time at Critical',
  infection: 'Save against infection',
  illness: 'Ill for',
  convalescence: 'Convalescent for',
};

export const rollLabel = (name: string) => own(LABELS, name) ?? capitalise(spaced(name));

/** "Time to knit: 2d4 (2, 3) + 9 = 14 weeks" */
export function workingOf(roll: Roll, rules: Ruleset, result?: string): Working {
  const { name, dice, sum, faces, plus = {}, target, raisedTo, unit } = roll;
  const total = totalOf(roll);
  const terms = Object.entries(plus).map(
    ([why, value]) => ` ${value < 0 ? '−' : '+'} ${Math.abs(value)}${why && ` ${why}`}`,
  );
  const amount = unit ? plural(total, unit.slice(0, -1)) : String(total);
  const verdict = target === undefined ? result : `${total >= target ? 'made' : 'missed'} (needs ${target})`;
  const text = `${rollLabel(name)}: ${dice} (${faces?.join(', ') ?? `${sum}, typed`})${terms.join('')} ${raisedTo === undefined ? '=' : 'raised to'} ${amount}`;
  return {
    text: verdict ? `${text}, ${verdict}` : text,
    ruling: rules.rulings.find(({ rolls }) => rolls?.includes(name))?.text,
  };
}
