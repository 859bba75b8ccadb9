import { between, type Sliced } from '@shared/slices';
import { faultAt, type Fault } from './fault';
import { findingFaults } from './faults';
import { misreadingsOf, withEditsInOptions, type SavedNumbers } from './misreadings';
import { fillingInOptions } from './options';
import type { Ruleset } from './schema';
import { shapeOf } from './shape';

const MOST = { options: 50, tables: 100 };

/**
 * Every mistake in a whole ruleset, each with its path, or else the ruleset as it is to be kept.
 * `saved` has the numbers that its options stood at before it was edited, where they were not the built-in ones.
 */
export function* checkingRuleset(
  written: unknown,
  builtIns: Ruleset[],
  saved: SavedNumbers,
): Sliced<{ ruleset?: Ruleset; faults: Fault[] }> {
  yield 0;
  const { ruleset: shaped, faults: misshapen, isUpset } = shapeOf(written);
  if (!shaped) return { faults: misshapen };
  // Each option is checked by playing the whole ruleset with it on, and each table against all before it.
  const tooMany = (['options', 'tables'] as const)
    .filter((section) => Object.keys(shaped[section] ?? {}).length > MOST[section])
    .map((section) => faultAt([section], `A ruleset has at most ${MOST[section]} ${section}`));
  if (tooMany.length > 0) return { faults: [...misshapen, ...tooMany] };

  yield 0.1;
  const unplayable = yield* between(0.1, 0.8, findingFaults(shaped));
  const filledIn = unplayable.length > 0 ? shaped : yield* between(0.8, 1, fillingInOptions(shaped));
  const ruleset = withEditsInOptions(filledIn, builtIns, saved);
  const further = [...unplayable, ...misreadingsOf(ruleset, builtIns, saved)];
  // An option may set what a patch has taken away.
  const isSure = (fault: Fault) => !isUpset(fault) && (misshapen.length === 0 || fault.path[0] !== 'options');
  const faults = [...misshapen, ...further.filter(isSure)];
  return faults.length > 0 ? { faults } : { ruleset, faults };
}
