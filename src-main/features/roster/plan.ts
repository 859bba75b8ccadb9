import { addCharacterSchema, nameSchema, type AddCharacter, type GivenSheet } from '@shared/protocol/acts';
import { attempt } from '@shared/errors';
import { parse } from '@shared/protocol/parse';
import type { Grid, RosterPlan, RosterProblem, RosterRow } from '@shared/protocol/roster';
import { ROSTER_FIELDS, type RosterField } from '@shared/roster';
import { between, oneByOne, type Sliced } from '@shared/slices';
import { lettersOf } from '@shared/spelling';
import { listOf } from '@shared/words';
import { changeGiven } from '../../engine/enrolment';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { characterCalled, foldedName } from '../../model/lookup';
import type { Ruleset } from '../../rules/schema';
import { classNamed, deriveSheet } from '../../rules/sheet';
import { readCell, classCountedAs, type CellValue } from './cells';
import { changesBetween } from './changes';
import { employersFirst } from './employers';

type Row = Grid['rows'][number];
type Values = Partial<Record<RosterField, CellValue>>;
type Complain = (field: RosterField | undefined, cause: string) => void;

function columnProblems({ columns }: Grid): RosterProblem[] {
  if (!columns.some(({ field }) => field === 'name')) return [{ message: 'Say which column holds the names.' }];
  return columns.flatMap(({ heading, field }, column) => {
    const first = columns.find((other) => other.field === field);
    if (!field || first === columns[column]) return [];
    return [
      {
        column,
        message: `Columns "${first?.heading}" and "${heading}" could both be ${ROSTER_FIELDS[field]}. Keep one.`,
      },
    ];
  });
}

interface Read {
  number: number;
  character: AddCharacter;
  /** Whoever has that name in the campaign. */
  known?: Character;
  countsAs?: string;
  place?: string;
  /** "dead" or "retired", where the row says so. */
  gone?: string;
}

const rowSchema = addCharacterSchema.extend({ place: nameSchema.optional() });

const DIE_SIZES = [4, 6, 8, 10, 12];

/** "HD 4" is four hit dice, and so a level. Only beside another level can it mean a d4. */
function withHitDice({ hitDice, ...values }: Values): Values {
  if (typeof hitDice !== 'number') return values;
  const { level = hitDice } = values;
  const isDie = level !== hitDice && DIE_SIZES.includes(hitDice);
  return { ...(isDie && { hitDie: hitDice }), ...values, level };
}

/** A class that the rules lack takes the hit die and saves of one that they have, unless it has its own. */
function withClassCounted(rules: Ruleset, character: AddCharacter, known: GivenSheet, chosen: string | undefined) {
  const given = changeGiven(known, character);
  if (!given.class || classNamed(rules, given.class) || (given.hitDie && !chosen)) return { character };
  const countsAs = chosen ?? classCountedAs(rules, given.class);
  const { hitDie, saves } = deriveSheet(rules, {
    ...given,
    class: countsAs,
    hitDie: character.hitDie,
    saves: character.saves,
  });
  // Saves that are left unstated follow the first class, and so go on improving with each level.
  const isFirst = countsAs === Object.keys(rules.classes)[0];
  return { character: { ...character, hitDie, saves: isFirst ? character.saves : saves }, countsAs };
}

/** An F/MU of level "3/2" counts as level 3. */
function highestOf(levels: string, classes: string): string {
  const each = levels.split('/');
  const isOneEach = each.length > 1 && each.length === classes.split('/').length && /^\d+( ?\/ ?\d+)+$/.test(levels);
  return isOneEach ? String(Math.max(...each.map(Number))) : levels;
}

function characterIn(
  rules: Ruleset,
  here: Character[],
  { columns }: Grid,
  row: Row,
  complain: Complain,
): Read | undefined {
  const values: Values = {};
  const classes = row.cells[columns.findIndex(({ field }) => field === 'class')] ?? '';
  for (const [index, { field }] of columns.entries()) {
    const cell = row.cells[index] ?? '';
    const read = field && attempt(() => readCell(rules, field, field === 'level' ? highestOf(cell, classes) : cell));
    if (!read) continue;
    if (!read.ok) {
      complain(field, read.error.message);
      if (field === 'name') return undefined;
    } else if (read.value.level !== undefined && (values.level ?? read.value.level) !== read.value.level)
      complain(field, 'the row gives two levels');
    else Object.assign(values, read.value);
  }
  const { countsAs, status, place, sex, kin, ...numbers } = withHitDice(values);
  const { save, poison = save, paralysis = save, death = save, ...fields } = numbers;
  const looks = { ...(sex && { sex }), ...(kin && { kin }) };
  const physique = (sex ?? kin) ? looks : undefined;
  const saves = (poison ?? paralysis ?? death) === undefined ? undefined : { poison, paralysis, death };
  const checked = attempt(() => {
    const written = { type: 'addCharacter', name: '', ...fields, saves, physique, place };
    const { place: where, ...character } = parse(rowSchema, written);
    const known = characterCalled(here, character.name);
    const chosen = typeof countsAs === 'string' ? countsAs : undefined;
    // The rest of the looks that the GM chose stay as they are.
    character.physique &&= { ...known?.given.physique, ...character.physique };
    const gone = typeof status === 'string' ? status : undefined;
    return {
      number: row.number,
      known,
      gone,
      place: where,
      ...withClassCounted(rules, character, known?.given ?? {}, chosen),
    };
  });
  if (checked.ok) return checked.value;
  const { field = '', message } = checked.error;
  const named = field.replace('saves.', '') as RosterField;
  complain(
    named in values || !field.startsWith('saves.') ? named : 'save',
    message.replace(`${field}: `, '').replace(/\.$/, ''),
  );
  return undefined;
}

/** "riders" and "Riders." are one party: spelt as the campaign has it, or else as a name is usually written. */
function partySpeller(campaign: Campaign, rows: Read[]): (party: string) => string {
  const oddness = (name: string) =>
    Number(name === name.toUpperCase() || name === name.toLowerCase()) + Number(name.endsWith('.'));
  const written = rows.flatMap(({ character }) => character.party ?? []).sort((a, b) => oddness(a) - oddness(b));
  const bestLast = [...campaign.parties.map(({ name }) => name), ...written].reverse();
  const spellings = new Map(bestLast.map((name) => [lettersOf(name), name]));
  return (party) => (lettersOf(party) && spellings.get(lettersOf(party))) || party;
}

function planRow(
  campaign: Campaign,
  { number, character, known, countsAs, place, gone }: Read,
  aside?: string,
): RosterRow {
  const { name, party, type: _, ...given } = character;
  const rules = campaign.rules();
  // Henchmen have rows of their own.
  const setPlace = (to: string) =>
    ({ type: 'setPlace', character: known?.id ?? name, place: to, henchmen: false }) as const;
  if (!known && gone) return { number, name, verdict: 'same', text: `is ${gone}, and is not brought in` };
  if (!known) {
    const { level, class: className, maxHp } = deriveSheet(rules, given);
    const text = [
      `${className ?? 'level'} ${level}, ${maxHp} hp`,
      countsAs && `counted as ${countsAs}`,
      given.physique && [given.physique.kin, given.physique.sex].filter(Boolean).join(' '),
      given.employer && `serves ${given.employer}`,
      place && `at ${place}`,
      aside,
    ]
      .filter(Boolean)
      .join(', ');
    return { number, name, verdict: 'add', text, countsAs, commands: [character, ...(place ? [setPlace(place)] : [])] };
  }
  if (known.death) {
    return { number, name: known.name, verdict: 'same', text: 'is dead. A new character needs another name' };
  }
  const changes = changesBetween(campaign, known.given, changeGiven(known.given, given));
  const commands: RosterRow['commands'] =
    changes.length > 0 ? [{ type: 'editCharacter', character: known.id, ...given }] : [];
  if (place && place !== known.place && !known.retired) {
    changes.push(`Place ${known.place ?? 'none'} → ${place}`);
    commands.push(setPlace(place));
  }
  // A move between parties passes time, so a roster never makes one.
  const stays =
    party !== undefined && party !== known.party
      ? [`stays ${known.party === null ? 'on the bench' : `with ${known.party}`}`]
      : [];
  const text = listOf([...changes, ...stays, ...(aside ? [aside] : [])]);
  if (changes.length === 0) return { number, name: known.name, verdict: 'same', text };
  return { number, name: known.name, verdict: 'update', text, countsAs, commands };
}

/** What importing a grid would do, or everything that is wrong with it. */
export function* planningRoster(campaign: Campaign, grid: Grid): Sliced<RosterPlan> {
  const problems = columnProblems(grid);
  if (problems.length > 0) return { rows: [], problems };

  const complainOf =
    (row: number): Complain =>
    (field, cause) => {
      const column = grid.columns.findIndex((one) => one.field === field);
      const where = column < 0 ? '' : `, column ${grid.columns[column]?.heading}`;
      problems.push({ row, column: column < 0 ? undefined : column, message: `Row ${row}${where}: ${cause}.` });
    };
  const here = campaign.characters;
  const byName = new Map<string, Read>();
  const readRow = (row: Row) => {
    if (grid.columns.every(({ field }, index) => !field || !row.cells[index]?.trim())) return;
    const complain = complainOf(row.number);
    const one = characterIn(campaign.rules(), here, grid, row, complain);
    if (!one) return;
    const { name } = one.character;
    const twin = byName.get(foldedName(name));
    if (twin) complain('name', `${name} is also in row ${twin.number}`);
    else byName.set(foldedName(name), one);
  };
  yield* between(0, 0.5, oneByOne(grid.rows, readRow));

  const spell = partySpeller(campaign, [...byName.values()]);
  const planning = oneByOne(employersFirst(here, byName), ({ row, employer, stranger, loop }) => {
    if (loop) complainOf(row.number)('employer', loop);
    const character = { ...row.character, employer, party: row.character.party && spell(row.character.party) };
    return planRow(campaign, { ...row, character }, stranger && `no employer called ${stranger} is here`);
  });
  const rows = yield* between(0.5, 1, planning);
  return { rows: problems.length > 0 ? rows.map((row) => ({ ...row, commands: undefined })) : rows, problems };
}
