import { invalid } from '@shared/errors';
import type { DiceSource } from '../../../engine/dice';
import { ExhaustiveDice } from '../../../engine/exhaustive-dice';
import type { Dice } from '../../../rules/dice-text';

/** The chance of each value. */
export type Chances = Map<number, number>;

export const surely = (value: number): Chances => new Map([[value, 1]]);

export function addChance(chances: Chances, value: number, chance: number): void {
  chances.set(value, (chances.get(value) ?? 0) + chance);
}

export const mostLikely = <One extends { chance: number }>(all: readonly One[]) =>
  all.toSorted((a, b) => b.chance - a.chance)[0];

const MOST_STEPS = 3_000_000;
/** Playing one outcome through the engine costs about this many multiplications. */
const STEPS_IN_A_PLAY = 300;
const MOST_SUMS = 2_000;

export const isCountable = ({ count, sides }: Dice) => count * sides <= MOST_SUMS;

const tooMany = () => invalid('These dice can fall in too many ways to count exactly.');

/** Counts the work of one forecast, so that house rules with enormous dice cannot hold up the app. */
export class WorkBudget {
  private steps = 0;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MOST_STEPS) throw tooMany();
  }

  /** The chances of `join(a, b)`, for independent a and b. */
  convolve(first: Chances, second: Chances, join: (a: number, b: number) => number): Chances {
    this.spend(first.size * second.size);
    const joined: Chances = new Map();
    for (const [a, p] of first) for (const [b, q] of second) addChance(joined, join(a, b), p * q);
    return joined;
  }

  /** Plays something once for every way in which the dice that it calls for can fall. */
  everyWay<Result>(play: (dice: DiceSource) => Result): { result: Result; chance: number }[] {
    const ways = [];
    const dice = new ExhaustiveDice({ amounts: true });
    const watched: DiceSource = {
      roll: (character, key, spec) => {
        if (!isCountable(spec.dice)) throw tooMany();
        return dice.roll(character, key, spec);
      },
    };
    do {
      this.spend(STEPS_IN_A_PLAY);
      ways.push({ result: play(watched), chance: dice.chance });
    } while (dice.nextPath());
    return ways;
  }

  chancesOf(play: (dice: DiceSource) => number): Chances {
    const chances: Chances = new Map();
    for (const { result, chance } of this.everyWay(play)) addChance(chances, result, chance);
    return chances;
  }
}

export const chanceUpTo = (chances: Chances, most: number) =>
  [...chances].reduce((total, [value, chance]) => (value <= most ? total + chance : total), 0);

/** The chances of the greatest of several independent values, in ascending order. */
export function latestOf(all: readonly Chances[]): Chances {
  const values = [...new Set(all.flatMap((chances) => [...chances.keys()]))].sort((a, b) => a - b);
  const latest: Chances = new Map();
  const below = all.map(() => 0);
  for (const value of values) {
    // Summed by which is the first to equal it: a difference of products would lose the smallest chances.
    let reached = 0;
    let under = 1;
    all.forEach((chances, index) => {
      const less = below[index] ?? 0;
      const equal = chances.get(value) ?? 0;
      reached = reached * (less + equal) + under * equal;
      under *= less;
      below[index] = less + equal;
    });
    if (reached > 0) latest.set(value, reached);
  }
  return latest;
}
