import type { DamageType } from '@shared/body';
import { LIMITS } from '@shared/protocol/limits';
import { blankRow } from '@shared/protocol/draft-rows';
import type { DraftTable, PastedDraft } from '@shared/protocol/rules-editor';
import type { Sliced } from '@shared/slices';
import { capitalise, listOf } from '@shared/words';
import type { Term } from '../../rules/amounts';
import type { Row } from '../../rules/effects';
import type { PastedAmount, PastedTable } from './paste/pasted-table';
import { readPastedTable } from './paste/read';
import { totalsWords } from './paste/totals';
import { readTotals } from './ranges';

// What was read from a paste, as tables that can be played at once.

const WEAPON_WORDS: [DamageType, RegExp][] = [
  ['cutting', /\b(cut|slash|edge|blade|sharp|hack)/i],
  ['puncturing', /\b(punctur|pierc|stab|impal|missile)/i],
  ['crushing', /\b(crush|bludgeon|blunt|bash|impact)/i],
  ['burn', /\b(burn|fire|flame)/i],
];

const weaponsIn = (heading = '') => WEAPON_WORDS.flatMap(([weapon, words]) => (words.test(heading) ? weapon : []));

function termOf({ amount, times }: PastedAmount): Term[] {
  if (amount === 'earlierRolls') return [];
  const of = amount === 'con' ? 'conAdjustment' : amount;
  return [times === 1 ? of : { of, times }];
}

const OCCASION_DOUBTS = {
  'exactly-zero': 'The text says exactly 0 hp, so a blow that goes below 0 does not roll this table.',
  called: 'The text is about critical hits, so this table is rolled when you call for it, and not at 0 hp.',
};

const rollOf = ({ when, dice, added }: PastedTable) => ({
  ...(when && { when }),
  dice,
  add: added.flatMap(termOf),
  perEarlierRoll: added.find(({ amount }) => amount === 'earlierRolls')?.times ?? 0,
});

const rowsOf = ({ rows }: PastedTable) =>
  rows.map(({ name, text, ...totals }) => ({ ...blankRow(totalsWords(totals)), name, text: capitalise(text) }));

/** Columns for places are one table, whose every row rolls for its column. "3-4 Torso" says on what. */
function rowsOfColumns(columns: PastedTable[]): DraftTable['rows'] {
  const headings = columns.map(({ column = '' }) => /^(\S*\d)\W+(.+)$/.exec(column) ?? []);
  const stated = headings.map(([, totals = '']) => readTotals(totals)?.to ?? NaN);
  const isStated = stated.every((upTo, index) => upTo > (stated[index - 1] ?? 0));
  const faces = isStated ? stated : columns.map((_, index) => index + 1);
  return (columns[0]?.rows ?? []).map((totals, row) => {
    const rows = columns.map(({ column, rows }, index): Row => {
      const name = ((isStated ? headings[index]?.[2] : column) ?? `Column ${index + 1}`).slice(0, LIMITS.name);
      return { upTo: faces[index], name, text: rows[row]?.text || undefined, effects: [] };
    });
    const effects = [{ do: 'roll', roll: 'location', dice: `1d${faces.at(-1)}`, rows }];
    return { ...blankRow(totalsWords(totals)), name: `Total of ${totalsWords(totals)}`, effects };
  });
}

/** The columns of one table stay together. */
function grouped(tables: PastedTable[]): [PastedTable, ...PastedTable[]][] {
  const groups: [PastedTable, ...PastedTable[]][] = [];
  for (const table of tables) {
    const last = groups.at(-1);
    if (last && table.column && last[0].doubts === table.doubts) last.push(table);
    else groups.push([table]);
  }
  return groups;
}

/** The first table, or one for each weapon, is rolled at 0 hit points, and any other when the GM calls for it. */
export function* pastedDraft(text: string | undefined, beside: string[]): Sliced<PastedDraft> {
  const taken = new Set(beside);
  const tables: DraftTable[] = [];
  const isReached = (weapon: DamageType) =>
    beside.length > 0 ||
    tables.some(
      ({ roll }) => roll.when !== 'called' && (roll.weapons as DamageType[] | undefined)?.includes(weapon) !== false,
    );
  const add = (wanted: string, roll: DraftTable['roll'], rows: DraftTable['rows'], weapons: DamageType[] = []) => {
    const isCalled = roll.when === 'called';
    const isFirst = !isCalled && beside.length === 0 && tables.every((table) => table.roll.when === 'called');
    const isForWeapons = !isCalled && weapons.length > 0 && !weapons.some(isReached);
    const stem = wanted.slice(0, 60).trim() || (isCalled ? 'Critical hits' : '');
    let name = isFirst && !isForWeapons ? '' : stem || `Table ${taken.size + 1}`;
    for (let count = 2; taken.has(name); count++) name = `${stem || 'Table'} ${count}`;
    taken.add(name);
    const when = isFirst || isForWeapons ? (roll.when ?? 'at-zero') : 'called';
    tables.push({ name, roll: { ...(isForWeapons && { weapons }), ...roll, when }, rows });
  };
  if (text === undefined) {
    add('', { dice: '1d6' }, ['1-2', '3-4', '5-6'].map(blankRow));
    return { tables, doubts: [], leftOut: [] };
  }

  const pasted = yield* readPastedTable(text);
  const doubts = new Set<string>();
  for (const group of grouped(pasted.tables)) {
    const [first] = group;
    const weaponsOf = ({ column, title }: PastedTable) => weaponsIn(column ?? (pasted.tables.length > 1 ? title : ''));
    if (group.length === 1 || group.filter((table) => weaponsOf(table).length > 0).length > 1) {
      for (const table of group) add(table.column ?? table.title ?? '', rollOf(table), rowsOf(table), weaponsOf(table));
    } else {
      add(first.title ?? '', rollOf(first), rowsOfColumns(group));
      const columns = group.flatMap(({ column }) => column ?? []);
      doubts.add(`Each row rolls for its column: ${listOf(columns, 'or')}.`);
    }
    if (!first.diceStated)
      doubts.add(
        `The text names no dice${tables.length > 1 ? ` for “${tables.at(-1)?.name}”` : ''}. Scarbook took ${first.dice} from the rows.`,
      );
    if (first.when && first.when === tables.at(-1)?.roll.when) doubts.add(OCCASION_DOUBTS[first.when]);
    for (const doubt of first.doubts) doubts.add(doubt);
  }
  const title = pasted.tables[0]?.title?.slice(0, LIMITS.name);
  return { tables, title, doubts: [...doubts], leftOut: pasted.leftOut.map((line) => line.text) };
}
