import { placeName } from '@shared/body';
import type { DiceOrders } from '@shared/protocol/commands';
import type { InterpretedDie, NextDie } from '@shared/protocol/fight';
import { spanWords } from '@shared/words';
import { addedTo, CommandDice, diceName, type DiceSource, type RollSpec } from '../../../engine/dice';
import { LOWEST_DICE } from '../../../engine/stand-in';
import type { Character } from '../../../model/character';
import { totalOf, type Happening, type Roll } from '../../../model/journal';
import { canShow, highestSum, lowestSum, type Dice } from '../../../rules/dice-text';
import { rollLabel } from '../../../rules/roll-labels';
import type { Ruleset } from '../../../rules/schema';
import { locatesOf } from '../preview/rules-in-play';
import { unclear } from './tokens';

export interface TypedDie {
  sum: number;
  modifier?: number;
}

/** Not the campaign's seed: interpreting a line must not tell how the app's dice will fall. */
const UNSEEDED = { seed: '', secretsAsked: false };

/** The dice given by name, for one character or for all those of a line. */
export const namedDice = (orders: DiceOrders, shared?: CommandDice) => new CommandDice(UNSEEDED, orders, shared);

export function checkCanShow(sum: number, dice: Dice, what: string): void {
  if (canShow(sum, dice)) return;
  const digits = dice.digits ? ' Type its two dice as one number: 35 for a 3 and a 5.' : '';
  throw unclear(`${what}: ${diceName(dice)} gives ${lowestSum(dice)} to ${highestSum(dice)}, not ${sum}.${digits}`);
}

const needsText = (spec: RollSpec) =>
  spec.target === undefined ? undefined : `${spec.target - addedTo(spec)} or ${spec.under ? 'less' : 'more'}`;

/** The name of the row that a total falls in, where the roll has rows. */
function rowNamed(spec: RollSpec | undefined, total: number): string | undefined {
  const row = spec?.band?.(total);
  return typeof row === 'object' && row && 'name' in row ? String(row.name) : undefined;
}

/** Deals the dice that the GM typed, and notes what each served for and where they ran out. */
export class TypedDice implements DiceSource {
  /** Those joined to a die, by the roll that it turned out to be. */
  readonly modifiers: Record<string, number> = {};
  /** The sums dealt, by roll. A command takes only a blow's dice in order, and any others by name. */
  readonly dealt: Record<string, number[]> = {};
  /** The first die of the blow that was not typed. */
  next?: NextDie;
  private readonly left: TypedDie[];
  /** The rolls whose sums are the GM's, by key. */
  private readonly known = new Map<string, RollSpec>();
  private readonly rolled = new Set<string>();
  /** A die that nobody has thrown decides what else is rolled. */
  undecided = false;

  constructor(
    inOrder: readonly TypedDie[],
    private readonly named: CommandDice,
    /** Every roll takes a typed die, and not only those of a blow. */
    private readonly dealsAll = false,
  ) {
    this.left = [...inOrder];
  }

  roll(character: Character, key: string, spec: RollSpec) {
    const { name, dice, kind } = spec;
    this.rolled.add(name);
    const isThrown = kind === 'blow' || this.dealsAll;
    const typed = isThrown ? this.left.shift() : undefined;
    if (typed) {
      checkCanShow(typed.sum, dice, `${rollLabel(name)}, for ${character.name}`);
      (this.dealt[name] ??= []).push(typed.sum);
      if (typed.modifier) this.modifiers[name] = typed.modifier;
      this.known.set(key, spec);
      return { sum: typed.sum, modifier: typed.modifier ?? this.named.roll(character, key, spec).modifier };
    }
    const given = this.next ? undefined : this.named.roll(character, key, spec);
    if (given && !given.faces) {
      this.known.set(key, spec);
      return given;
    }
    if (isThrown) this.next ??= { label: rollLabel(name), dice: diceName(dice), needs: needsText(spec) };
    this.undecided ||= kind !== 'bookkeeping';
    return LOWEST_DICE.roll(character, key, spec);
  }

  /** What was typed to no purpose, given the names of the rolls that the line mentions. */
  surplus(mentioned: readonly string[]): string[] {
    const idle = this.undecided ? [] : mentioned.filter((name) => !this.rolled.has(name));
    return [...this.left.map(({ sum }) => String(sum)), ...idle.map((name) => `“${name}”`)];
  }

  interpret({ dice = [], events }: Happening, rules: Ruleset): InterpretedDie[] {
    const locating = ['side', ...locatesOf(rules).map(({ roll }) => roll)];
    const located = dice.filter(({ name }) => locating.includes(name));
    const meaningOf = (roll: Roll): string | undefined => {
      const total = totalOf(roll);
      const row = rowNamed(this.known.get(roll.key), total);
      if (row) return row;
      if (roll.name === 'table') return events.find((event) => event.type === 'tableRolled')?.result;
      if (roll.target !== undefined)
        return (roll.under ? total <= roll.target : total >= roll.target) ? 'made' : 'missed';
      if (roll.unit) return spanWords(total, roll.unit);
      const wound = roll === located.at(-1) ? events.find((event) => event.type === 'woundOpened')?.wound : undefined;
      return wound ? placeName(wound.location) : this.known.get(roll.key)?.choices?.[total - 1];
    };
    return dice
      .filter(({ key }) => this.known.has(key))
      .map((roll) => ({
        label: rollLabel(roll.name),
        sum: roll.sum,
        total: totalOf(roll),
        meaning: meaningOf(roll) ?? null,
      }));
  }
}
