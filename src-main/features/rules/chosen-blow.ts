import { DAMAGE_TYPES } from '@shared/body';
import { invalid } from '@shared/errors';
import type { BlowChoices, ChosenBlow } from '@shared/protocol/rules';
import { instant } from '@shared/time';
import { plural, spanWords } from '@shared/words';
import { secondsIn } from '../../engine/amounts';
import type { DiceSource } from '../../engine/dice';
import { perform } from '../../engine/perform';
import { standIn, type CalendarAndRules } from '../../engine/stand-in';
import type { Subject } from '../../engine/subject';
import type { Character, Down, Wound } from '../../model/character';
import { factIn, usualSeconds } from '../../rules/amount-faults';
import type { Quantity, Term } from '../../rules/amounts';
import { listsIn, type Effect } from '../../rules/effects';
import type { Ruleset, Table } from '../../rules/schema';
import { MAIN_TABLE, tablesAt, tablesOf } from '../../rules/tables';

// One blow on one table, as the GM describes it, played by the engine on a stand-in.

const withinAtOnce = (effects: Effect[]): Effect[] =>
  effects.flatMap((effect) => [
    effect,
    ...listsIn(effect).flatMap((list) => (list.now ? withinAtOnce(list.effects) : [])),
  ]);

/** Every effect that a roll on the table can play at once, those of a graded wound's cells among them. */
export function effectsOf({ cells = {} }: Ruleset, { rows }: Table): Effect[] {
  const own = withinAtOnce(rows.flatMap(({ effects }) => effects));
  if (!own.some((effect) => effect.do === 'wound' && effect.grade)) return own;
  const byGrade = Object.values(cells).flatMap((region) => Object.values(region));
  return [...own, ...withinAtOnce(byGrade.flatMap((grades) => Object.values(grades).flatMap(({ blow }) => blow)))];
}

/** Those that bear on what happens, and not only on how long it lasts. */
const termsOf = (rules: Ruleset, table: Table): Term[] =>
  [table, ...effectsOf(rules, table)].flatMap((holder) => ('add' in holder && holder.add) || []);

/** The times since the blow at which anything changes, shortest first. */
function spansOf(rules: Ruleset, table: Table) {
  const spans = termsOf(rules, table).flatMap((term) =>
    typeof term === 'object' && 'within' in term ? term.within : [],
  );
  const bySeconds = new Map(spans.map((span) => [span.length * usualSeconds(span.unit, rules), span]));
  return [...bySeconds].sort(([a], [b]) => a - b).map(([, span]) => span);
}

const uses = (terms: Term[], name: Quantity) =>
  terms.some((term) => term === name || (typeof term === 'object' && 'of' in term && term.of === name));

export function blowChoicesOf(rules: Ruleset, table: Table): BlowChoices {
  const { when } = table;
  const [effects, terms] = [effectsOf(rules, table), termsOf(rules, table)];
  const facts = terms.map(factIn);
  const isTended = when === 'treatment';
  const usesBelow =
    facts.includes('below') ||
    (rules.general.countsBelow && effects.some((one) => one.do === 'dying' && (isTended || one.deadAtBelow)));
  const usesWeapon = effects.some(
    (one) => (one.do === 'if' && one.when.weapon !== undefined) || (one.do === 'wound' && one.grade && rules.cells),
  );
  const within = spansOf(rules, table).map(({ length, unit }) => `within ${spanWords(length, unit)}`);
  const cures = Object.entries(rules.spells).filter(([, { hp, restoresAllBut }]) => hp ?? restoresAllBut);
  return {
    belowFrom: usesBelow && when !== 'exactly-zero' && when !== 'called' ? Number(when === 'below-zero') : undefined,
    damage: facts.includes('damage') || table.massiveDice !== null,
    wounds: uses(terms, 'wounds'),
    weapons: usesWeapon ? [...(table.weapons ?? DAMAGE_TYPES)] : [],
    since: within.length > 0 ? [...within, 'later'] : [],
    spells: isTended ? cures.map(([key, { name }]) => ({ key, name })) : [],
  };
}

/** With no name, it is the table that the usual blow rolls. */
export function chosenTable(rules: Ruleset, named?: string): Table | undefined {
  const tables = tablesOf(rules);
  if (named === undefined) return (tablesAt(rules, 1)[0] ?? tables[0])?.[1];
  const [, table] = tables.find(([name]) => name === named) ?? [];
  if (!table) throw invalid(`These rules have no table "${named}".`, 'table');
  return table;
}

function belowOf({ when }: Table, { below = 1 }: ChosenBlow): number {
  if (when === 'exactly-zero' || when === 'called') return 0;
  return Math.max(below, Number(when === 'below-zero'));
}

const damageOf = (table: Table, blow: ChosenBlow) =>
  Math.max(blow.damage ?? belowOf(table, blow) + 1, belowOf(table, blow), 1);

/** "3 below 0, with 2 open wounds". It says only what the table asks. */
export function blowWords(rules: Ruleset, table: Table, blow: ChosenBlow, maxHp: number): string {
  const { belowFrom, damage, wounds, since, spells } = blowChoicesOf(rules, table);
  const below = belowOf(table, blow);
  const spell = spells.find(({ key }) => key === blow.spell)?.name ?? 'no spell';
  const tended = ['tended', since[blow.since ?? 0] ?? since.at(-1), 'with', spell].filter(Boolean).join(' ');
  const parts = [
    uses(termsOf(rules, table), 'belowPercent') && `with a maximum of ${maxHp} hp`,
    damage && `taking ${damageOf(table, blow)} damage`,
    belowFrom !== undefined && (below > 0 ? `${below} below 0` : 'at exactly 0'),
    wounds && blow.wounds !== undefined && `with ${plural(blow.wounds, 'open wound')}`,
    table.when === 'treatment' && tended,
  ];
  return parts.filter(Boolean).join(', ');
}

/** Their own wounds keep what they do, and one more stands for the count. */
function withWoundCount({ wounds, rules, at }: Character, counts: number): Wound[] {
  const tally: Wound = { number: 0, key: 'tally', rules, at, location: 'body', holdsBack: 0, lasting: [], counts };
  return [...wounds.map((wound) => ({ ...wound, counts: 0 })), tally];
}

/** The blow is moved back, so that nothing else that ails them runs on meanwhile. */
function tend(subject: Subject, down: Down, table: Table, { since = 0, spell }: ChosenBlow): void {
  const { rules, now, world } = subject;
  const ends = spansOf(rules, table).map(({ length, unit }) => length * secondsIn(unit, world.calendar, rules));
  const elapsed = ends[since] ?? (ends.at(-1) ?? -1) + 1;
  subject.state = { ...subject.state, down: { ...down, since: instant(now - elapsed) } };
  // After a fixed wait the table has been rolled, before any spell could come.
  const isTooLate = down.due !== null && !table.waits?.roll && elapsed > down.due - now;
  perform(subject, spell === undefined || isTooLate ? { type: 'treat' } : { type: 'cast', spell }, {});
}

/** Makes a function that plays the blow on `table` alone, up to the moment when that has been rolled. */
export function blowPlayer(world: CalendarAndRules, character: Character, table: Table) {
  const rules = { ...world.rules(character.rules), table, tables: undefined };
  const alone = { calendar: world.calendar, rules: (id: number) => (id === character.rules ? rules : world.rules(id)) };
  const isCalled = table.when === 'called';
  return (blow: ChosenBlow, dice: DiceSource): Subject => {
    const damage = damageOf(table, blow);
    const struck = {
      ...character,
      hp: isCalled ? Math.max(character.hp, damage + 1) : damage - belowOf(table, blow),
      below: 0,
      down: null,
      dying: null,
      wounds: blow.wounds === undefined ? character.wounds : withWoundCount(character, blow.wounds),
    };
    const subject = standIn(alone, { character: struck, now: character.at }, dice);
    const [usual] = table.weapons ?? DAMAGE_TYPES;
    const damageType = table.weapons?.every((one) => one !== blow.damageType) ? usual : (blow.damageType ?? usual);
    perform(subject, { type: 'hit', damage, damageType, table: isCalled ? MAIN_TABLE : undefined }, {});
    if (subject.state.down) tend(subject, subject.state.down, table, blow);
    return subject;
  };
}
