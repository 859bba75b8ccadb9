import { isAbility, SCORE_NAMES, type Ability, type BodyLocation } from '@shared/body';
import type { Calendar } from '@shared/calendar/calendar';
import type { Sheet } from '@shared/protocol/campaign';
import { capitalise } from '@shared/words';
import type { Blow } from '../model/blow';
import type { Character } from '../model/character';
import { abilitiesOf, baseScoreOf, rollPenaltiesOf } from '../model/penalties';
import type { Quantity, Term, Timed, Unit } from '../rules/amounts';
import type { Ruleset } from '../rules/schema';
import { conAdjustmentFor } from '../rules/sheet';
import { stepValue } from '../rules/tables';
import type { RollSpec } from './dice';

// What the numbers that a ruleset names come to for one character.

export function secondsIn(unit: Unit, { units }: Calendar, rules: Ruleset): number {
  const { minute, hour, day } = units;
  return {
    rounds: rules.roundSeconds,
    turns: rules.general.turnMinutes * minute,
    hours: hour,
    days: day,
    weeks: rules.general.weekDays * day,
    months: rules.general.monthDays * day,
  }[unit];
}

export const halved = (count: number, half: Timed['half']) =>
  half ? (half === 'up' ? Math.ceil : Math.floor)(count / 2) : count;

export const scoreForRolls = (character: Character, ability: Ability, rules: Ruleset) =>
  rules.general.lossesAlterRolls
    ? abilitiesOf(character, rules, rollPenaltiesOf(character))[ability]
    : baseScoreOf(character, ability, rules);

/** The sheet with today's Constitution and Dexterity, if the rules use those. */
export function sheetForRolls(character: Character, rules: Ruleset): Sheet {
  const { sheet } = character;
  if (!rules.general.lossesAlterRolls) return sheet;
  const { con, dex } = abilitiesOf(character, rules, rollPenaltiesOf(character));
  if (con === sheet.con && dex === sheet.dex) return sheet;
  // An adjustment that the GM stated moves by as much as the table's would.
  const moved = conAdjustmentFor(rules, sheet.class, con) - conAdjustmentFor(rules, sheet.class, sheet.con);
  return { ...sheet, con, dex, conAdjustment: sheet.conAdjustment + moved };
}

/** What a roll may know beyond the character. */
export interface Facts extends Blow {
  /** How far past 0 the blow went, under rules that keep no count. */
  below?: number;
  spellLevel?: number;
  /** Seconds since the blow that dropped them. */
  elapsed?: number;
}

/** What a list of effects is played for: a blow, the end of a fight, or whatever they waited for. */
export interface EffectContext extends Facts {
  scope: string;
  /** Which adoption of rules. */
  rules: number;
  kind: RollSpec['kind'];
  /** The GM's choice, taken wherever the table could land there. */
  chosen?: BodyLocation;
  secret?: boolean;
}

function quantityOf(name: Quantity, character: Character, rules: Ruleset, facts: Facts): [why: string, value: number] {
  const below = facts.below ?? character.below;
  if (isAbility(name)) return [capitalise(name), scoreForRolls(character, name, rules)];
  switch (name) {
    case 'below':
      return ['below 0', below];
    case 'belowPercent':
      return ['below 0', Math.floor((100 * below) / character.sheet.maxHp)];
    case 'damage':
      return ['damage', facts.damage ?? below];
    case 'wounds':
      return ['open wounds', character.wounds.reduce((total, { counts = 1 }) => total + counts, 0)];
    case 'level':
      return [SCORE_NAMES.level, character.sheet.level];
    case 'spellLevel':
      return ['spell', facts.spellLevel ?? 0];
    case 'total':
      return ['total', facts.total ?? 0];
    case 'conAdjustment':
      return ['Con', sheetForRolls(character, rules).conAdjustment];
    default: {
      const ability = name.slice(0, 3) as Ability;
      return [capitalise(ability), stepValue(rules.conAdjustment, scoreForRolls(character, ability, rules))];
    }
  }
}

/** What each term adds, by the word that the working gives it. A plain number has no word. */
export function addedBy(
  terms: readonly Term[],
  character: Character,
  rules: Ruleset,
  calendar: Calendar,
  facts: Facts,
): Record<string, number> {
  const plus: Record<string, number> = {};
  const add = (why: string, value: number) => (plus[why] = (plus[why] ?? 0) + value);
  for (const term of terms) {
    if (typeof term === 'number') add('', term);
    else if (typeof term === 'string') add(...quantityOf(term, character, rules, facts));
    else if ('within' in term) {
      const step = term.within.find(
        ({ length, unit }) => (facts.elapsed ?? 0) <= length * secondsIn(unit, calendar, rules),
      );
      add('time', step?.add ?? term.later);
    } else {
      const [why, value] = quantityOf(term.of, character, rules, facts);
      // Beside a step's value, "below 0" would read as a depth.
      add(
        term.steps && term.of.startsWith('below') ? 'for hit points' : why,
        (term.steps ? stepValue(term.steps, value) : value) * (term.times ?? 1),
      );
    }
  }
  return plus;
}
