import type { DraftEffect, DraftTable, RulesDraft } from '@shared/protocol/rules-editor';
import { isObject } from '@shared/records';
import type { Sliced } from '@shared/slices';
import { holderOf } from '../../rules/adoption';
import { BUILT_IN_RULESETS } from '../../rules/built-in-rulesets';
import { rulesetSchema, type Ruleset, type Table } from '../../rules/schema';
import { MAIN_TABLE, tablesOf } from '../../rules/tables';
import { totalAfter } from '../rules/amount-words';
import { nameOf } from './paste/names';
import { totalsWords } from './paste/totals';
import { nameRolls } from './roll-names';
import { placedRows, thrownIn, type PlacedRow } from './ranges';
import { readingRows, rowInPlay, suggestedFor } from './suggestions';

// A ruleset as the editor holds it, and back again.

const OWN_TITLE = 'My own table';
/** Settled in the rows of finished rules, where a wound that closes once it is bound is taken as meant. */
export const NO_HEALING_TIME = 'no-healing-time';

/** What a table leaves unsaid is written out, since an option can set only a field that is there. */
const {
  when: _when,
  dice: _dice,
  rows: _rows,
  ...USUAL_ROLL
} = rulesetSchema.shape.table.unwrap().parse({ when: 'called', dice: 1, rows: [{ name: 'Row' }] });

function draftTableOf(name: string, { rows, ...roll }: Table): DraftTable {
  return {
    name: name === MAIN_TABLE ? '' : name,
    roll,
    rows: rows.map(({ upTo, name, text = '', effects }, index) => {
      const before = rows[index - 1]?.upTo;
      const from = before === undefined ? null : Math.min(totalAfter(before, thrownIn(roll)), upTo ?? Infinity);
      const settled = effects.length > 0 ? [...suggestedFor(text, name).map(({ key }) => key), NO_HEALING_TIME] : [];
      return { totals: totalsWords({ from, to: upTo ?? null }), name, text, effects, settled };
    }),
  };
}

export function* draftOf(ruleset: Ruleset): Sliced<RulesDraft> {
  yield* readingRows(tablesOf(ruleset).flatMap(([, { rows }]) => rows));
  const { table: _, tables: __, ...rest } = ruleset;
  const tables = tablesOf(ruleset).map(([name, table]) => draftTableOf(name, table));
  return structuredClone({ tables, rest, firstTitle: ruleset.title });
}

/** The options that still have something to set. */
function optionsFor(written: object, options: Ruleset['options']): Ruleset['options'] {
  const isOfTables = (path: string) => /^(tables?|cells)\b/.test(path);
  const applies = ({ sets }: Ruleset['options'][string]) =>
    Object.keys(sets ?? {}).every((path) => !isOfTables(path) || holderOf(written, path));
  return Object.fromEntries(Object.entries(options).filter(([, option]) => applies(option ?? {})));
}

/** Without those that only bear on a roll which nothing calls for: a check, or a wound's risk of infection. */
function optionsInUse({ cells, ...others }: Record<string, unknown>, options: Ruleset['options']): Ruleset['options'] {
  const effectsOf = (part: unknown) => [...effectsIn(part, '')].map(([, effect]) => effect);
  const effects = effectsOf(others);
  if (effects.some((effect) => effect.grade)) effects.push(...effectsOf(cells));
  const isUsed = (path: string) => {
    const [section, name] = path.split('.');
    if (section === 'checks') return effects.some((effect) => effect.do === 'check' && effect.roll === name);
    const isOfTheRisk = /^infection\.(against|dice|modifier|conModifier|from|lightWoundAtWorst)\b/.test(path);
    return !isOfTheRisk || effects.some((effect) => effect.do === 'infect');
  };
  const isIdle = (paths: string[]) => paths.length > 0 && !paths.some(isUsed);
  return Object.fromEntries(Object.entries(options).filter(([, option]) => !isIdle(Object.keys(option?.sets ?? {}))));
}

/** Whether a ruling is surely about no table: rules without one have it too, or its rolls are still made. */
function outlastsTables({ text, rolls = [] }: Ruleset['rulings'][number], rest: object): boolean {
  const isIn = (rules: Ruleset) => tablesOf(rules).length === 0 && rules.rulings.some((one) => one.text === text);
  const kept = JSON.stringify(rest);
  return BUILT_IN_RULESETS.some(isIn) || (rolls.length > 0 && rolls.every((roll) => kept.includes(`"roll":"${roll}"`)));
}

/** Classes, spells and healing, ready for the GM's own table. */
export function* bareDraftOf(ruleset: Ruleset): Sliced<RulesDraft> {
  const { table: _, tables: __, cells: ___, about: ____, ...rest } = ruleset;
  const options = optionsFor(rest, rest.options);
  const rulings = rest.rulings.filter(
    (one) => tablesOf(ruleset).length === 0 || outlastsTables(one, { ...rest, options }),
  );
  const rulingsLeftOut = rest.rulings.flatMap((one) => (rulings.includes(one) ? [] : one.text));
  return { ...(yield* draftOf({ ...rest, name: OWN_TITLE, title: OWN_TITLE, options, rulings })), rulingsLeftOut };
}

/** Every effect in a part of a draft, however deep, with its path. What an option sets is not the editor's. */
export function* effectsIn(value: unknown, path: string): Generator<[path: string, effect: DraftEffect]> {
  if (!isObject(value) || path === 'rest.options') return;
  if ('do' in value && typeof value.do === 'string') yield [path, value];
  for (const [key, inner] of Object.entries(value)) yield* effectsIn(inner, path ? `${path}.${key}` : key);
}

export const tableKey = ({ name }: DraftTable) => name.trim() || MAIN_TABLE;

function rowWritten({ upTo, row }: PlacedRow) {
  const { text, effects } = rowInPlay(row);
  return {
    ...(upTo !== undefined && { upTo }),
    name: row.name || nameOf(row.text) || row.totals,
    ...(text && { text }),
    effects,
  };
}

/** A copy of a table, to be rolled from a row of another. */
export function furtherTableOf(table: DraftTable): DraftEffect {
  const { dice, add } = table.roll;
  const rows = placedRows(table, '').placed.map(rowWritten);
  return { do: 'roll', dice, ...(Array.isArray(add) && add.length > 0 && { add }), rows };
}

/** The draft in the shape of a ruleset, not yet checked, with the place of each table's rows. */
export function written(draft: RulesDraft) {
  const { rest, tables, firstTitle } = structuredClone(draft);
  nameRolls({ rest, tables });
  const placings = tables.map((table, index) => ({ table, ...placedRows(table, `tables.${index}`) }));
  const { [MAIN_TABLE]: table, ...further } = Object.fromEntries(
    placings.map(({ table, placed }) => [
      tableKey(table),
      { ...USUAL_ROLL, ...table.roll, rows: placed.map(rowWritten) },
    ]),
  );
  const sections = {
    ...rest,
    ...(rest.title !== firstTitle && rest.title !== undefined && { name: rest.title }),
    ...(table && { table }),
    ...(Object.keys(further).length > 0 && { tables: further }),
  };
  const options = optionsInUse(sections, optionsFor(sections, (rest.options ?? {}) as Ruleset['options']));
  return { sections: { ...sections, options }, placings };
}
