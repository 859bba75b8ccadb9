import { hash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { readModifiedDie } from '@shared/modified-die';
import type { DiceOrders } from '@shared/protocol/commands';
import { invalid, Refusal } from '@shared/errors';
import { own } from '@shared/records';
import type { Character } from '../model/character';
import type { Roll } from '../model/journal';
import { canShow, highestSum, lowestSum, sumOfFaces, type Dice } from '../rules/dice-text';
import { rollLabel } from '../rules/roll-labels';

/** The name under which a modifier of the GM's is recorded. */
export const GM_MODIFIER = 'GM';

export interface RollSpec {
  /** What the roll is for. With the name it keys the roll, so it never holds a wound's number or due time. */
  scope: string;
  name: string;
  dice: Dice;
  /** Those of the blow are thrown at the table; the rest are bookkeeping, some of it hidden from players. */
  kind: 'blow' | 'bookkeeping' | 'secret';
  plus?: Record<string, number>;
  target?: number;
  /** The total must be at or under the target. */
  under?: boolean;
  choices?: string[];
  /** Maps a total to its result, so that working out odds need try only one total for each result. */
  band?: (total: number) => unknown;
}

/** The `band` of a roll that only says how much or how long, and so changes nothing that the odds count. */
export const ANY_AMOUNT = () => 'any';

/** What is added to a roll's sum before any modifier of the GM's. */
export const addedTo = ({ dice, plus = {} }: RollSpec) =>
  Object.values(plus).reduce((total, part) => total + part, dice.add);

/** Where a command's dice come from. Odds are found by playing a blow with a source that tries every sum. */
export interface DiceSource {
  roll(character: Character, key: string, spec: RollSpec): Pick<Roll, 'sum' | 'faces'> & { modifier?: number };
}

export const diceName = ({ count, sides, digits }: Dice) => (digits ? 'd66' : `${count}d${sides}`);

/** The app's dice are a pure function of the seed and the key: a preview equals its commit, and undo is no re-roll. */
export function generatorFor(seed: string, key: string) {
  const digest = hash('sha256', `${seed}\n${key}`, 'buffer');
  return xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
}

function seededFaces(seed: string, key: string, { count, sides }: Dice): number[] {
  const generator = generatorFor(seed, key);
  return Array.from({ length: count }, () => uniformInt(generator, 1, sides));
}

/** The campaign's seed, and whether a die that players must not know of may be asked for aloud. */
export interface DiceSettings {
  seed: string;
  secretsAsked: boolean;
}

/** The dice of one command: those the GM typed, then those of the enclosing batch, then the app's. */
export class CommandDice implements DiceSource {
  private readonly used = new Map<string, number>();
  private usedInOrder = 0;

  constructor(
    private readonly diceSettings: DiceSettings,
    private readonly orders: DiceOrders,
    private readonly batch?: CommandDice,
    /** Other commands whose named rolls also serve. */
    private readonly lenders: CommandDice[] = batch ? [batch] : [],
  ) {}

  roll(character: Character, key: string, spec: RollSpec) {
    const given = (spec.kind === 'blow' ? this.nextInOrder() : undefined) ?? this.named(spec.name);
    const modified = typeof given === 'string' ? readModifiedDie(given) : undefined;
    const sum = modified ? modified.sum : given;
    const byName = this.modifier(spec.name);
    const modifier = modified ? modified.modifier + (byName ?? 0) : byName;
    if (typeof sum === 'number') {
      if (canShow(sum, spec.dice)) return { sum, modifier };
      const range = `${lowestSum(spec.dice)} to ${highestSum(spec.dice)}${spec.dice.digits ? ', with digits from 1 to 6' : ''}`;
      const message = `${sum} is not a roll of ${diceName(spec.dice)}: ${spec.name} takes ${range}.`;
      throw invalid(message, `rolls.${spec.name}`);
    }
    if (sum === undefined && this.asks(spec)) throw needsRoll(character, spec, modifier);
    const faces = seededFaces(this.diceSettings.seed, `${character.id}/${key}`, spec.dice);
    return { sum: sumOfFaces(faces, spec.dice), faces, modifier };
  }

  private nextInOrder(): number | undefined {
    return this.orders.dice?.[this.usedInOrder++] ?? this.batch?.nextInOrder();
  }

  /** Null is the GM's "roll for me". */
  private named(name: string): number | string | null | undefined {
    const given = own(this.orders.rolls ?? {}, name);
    if (typeof given === 'number') return given;
    const used = this.used.get(name) ?? 0;
    if (given && used < given.length) {
      this.used.set(name, used + 1);
      return given[used];
    }
    for (const lender of this.lenders) {
      const lent = lender.named(name);
      if (lent !== undefined) return lent;
    }
    return undefined;
  }

  private modifier(name: string): number | undefined {
    return own(this.orders.modifiers ?? {}, name) ?? this.batch?.modifier(name);
  }

  private asks(spec: RollSpec): boolean {
    const { ask } = this.orders;
    if (spec.kind === 'secret' && !this.diceSettings.secretsAsked) return false;
    if (ask === undefined) return this.batch?.asks(spec) ?? false;
    return ask === 'all' || (ask === 'blow' ? spec.kind === 'blow' : ask.includes(spec.name));
  }
}

/** In a correction the dice already rolled stand. Only a die newly needed, or being edited, comes from `fresh`. */
export class RecordedDice implements DiceSource {
  constructor(
    private readonly recorded: ReadonlyMap<string, Roll>,
    private readonly edited: ReadonlySet<Roll>,
    private readonly fresh: DiceSource,
  ) {}

  roll(character: Character, key: string, spec: RollSpec) {
    const roll = this.recorded.get(key);
    if (!roll) return this.fresh.roll(character, key, spec);
    const modifier = roll.plus?.[GM_MODIFIER];
    // A sum thrown at the table still serves other dice that could have shown it.
    const stands = roll.dice === diceName(spec.dice) || (!roll.faces && canShow(roll.sum, spec.dice));
    if (stands && !this.edited.has(roll)) return { sum: roll.sum, faces: roll.faces, modifier };
    const rolled = this.fresh.roll(character, key, spec);
    return { ...rolled, modifier: rolled.modifier ?? modifier };
  }
}

function needsRoll(character: Character, spec: RollSpec, modifier = 0) {
  const { name, dice, kind, target, choices } = spec;
  const label = rollLabel(name);
  const added = addedTo(spec) + modifier;
  return new Refusal('needs-roll', `Roll ${diceName(dice)} for ${character.name}: ${label} (${name}).`, {
    roll: {
      name,
      label,
      character: character.name,
      dice: diceName(dice),
      min: lowestSum(dice),
      max: highestSum(dice),
      needs: target === undefined ? undefined : target - added,
      under: spec.under,
      choices,
      secret: kind === 'secret' || undefined,
    },
  });
}
