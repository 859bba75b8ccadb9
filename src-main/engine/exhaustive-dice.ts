import type { Character } from '../model/character';
import { canShow, lowestSum, sumChances } from '../rules/dice-text';
import { addedTo, ANY_AMOUNT, diceName, type DiceSource, type RollSpec } from './dice';

interface Branch {
  sum: number;
  chance: number;
}

/** One sum for each different result of a roll, with the chance of that result. */
function branchesOf(spec: RollSpec, chances: number[], amountsMatter: boolean): Branch[] {
  const { target, under, dice } = spec;
  const given = amountsMatter && spec.band === ANY_AMOUNT ? undefined : spec.band;
  const band = given ?? ((total: number) => (target === undefined ? total : under ? total <= target : total >= target));
  const branches = new Map<unknown, Branch>();
  const added = addedTo(spec);
  for (const [sum, chance] of chances.entries()) {
    if (!canShow(sum, dice)) continue;
    const result = band(sum + added);
    const branch = branches.get(result) ?? { sum, chance: 0 };
    branch.chance += chance;
    branches.set(result, branch);
  }
  return [...branches.values()];
}

/** Dice for exact odds: play the same thing until `nextPath` is false, and each way that it can fall comes once. */
export class ExhaustiveDice implements DiceSource {
  private readonly path: Branch[][] = [];
  private depth = 0;
  /** The same few dice come up on every path. */
  private readonly chances = new Map<string, number[]>();

  /** Without `amounts`, a roll that only says how much or how long is tried once. */
  constructor(private readonly wanted = { amounts: false }) {}

  roll(_: Character, __: string, spec: RollSpec) {
    const [branch] = (this.path[this.depth++] ??= branchesOf(spec, this.chancesOf(spec.dice), this.wanted.amounts));
    return { sum: branch?.sum ?? lowestSum(spec.dice) };
  }

  private chancesOf(dice: RollSpec['dice']): number[] {
    const key = diceName(dice);
    const chances = this.chances.get(key) ?? sumChances(dice);
    this.chances.set(key, chances);
    return chances;
  }

  get chance(): number {
    return this.path.reduce((chance, [branch]) => chance * (branch?.chance ?? 0), 1);
  }

  /** Moves to the next path. False when there is none. */
  nextPath(): boolean {
    this.depth = 0;
    while (this.path.at(-1)?.length === 1) this.path.pop();
    return this.path.at(-1)?.shift() !== undefined;
  }
}
