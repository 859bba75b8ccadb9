import { isDeepStrictEqual } from 'node:util';
import { BUILT_IN_RULESETS } from './built-in-rulesets';
import type { Ruleset } from './schema';

/** As the journal holds it, with nothing undefined. */
const stored = (ruleset: Ruleset): unknown => JSON.parse(JSON.stringify(ruleset));

/** A built-in ruleset as campaigns of format 1 hold it: with a die at every level, one save, none for level 21, and no afflictions. */
function asInFormat1(ruleset: Ruleset, { general }: Ruleset): Ruleset {
  const classes = Object.entries(ruleset.classes).map(([name, tables]) => {
    const { 21: _, ...save } = tables.save;
    return [name, { ...tables, hitDice: undefined, paralysisSave: undefined, save }] as const;
  });
  const spells = Object.fromEntries(Object.entries(ruleset.spells).filter(([, { ends }]) => !ends));
  return {
    ...ruleset,
    classes: Object.fromEntries(classes),
    spells,
    general,
    conditions: undefined,
    afflictions: undefined,
  };
}

/** Compared by content, since an edited file keeps the name and title that it was saved with. */
export function isHouseRules(ruleset: Ruleset): boolean {
  const builtIn = BUILT_IN_RULESETS.find(({ name }) => name === ruleset.name);
  if (!builtIn) return true;
  return ![builtIn, asInFormat1(builtIn, ruleset)].some((edition) =>
    isDeepStrictEqual(stored(ruleset), stored(edition)),
  );
}

/** Marks edited rules that have kept a built-in table's name or title. */
export function rulesLabel(ruleset: Ruleset, by: 'name' | 'title'): string {
  const borrowed = isHouseRules(ruleset) && BUILT_IN_RULESETS.some((builtIn) => builtIn[by] === ruleset[by]);
  return borrowed ? `${ruleset[by]} (house rules)` : ruleset[by];
}
