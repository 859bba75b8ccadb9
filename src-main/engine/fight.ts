import { DAMAGE_TYPES } from '@shared/body';
import type { Calendar } from '@shared/calendar/calendar';
import { invalid } from '@shared/errors';
import { sameLetters } from '@shared/spelling';
import { after } from '@shared/time';
import { listOf } from '@shared/words';
import type { Character, Down } from '../model/character';
import type { ActOf } from '../model/journal';
import { diceOf } from '../rules/dice-text';
import type { Row } from '../rules/effects';
import type { Ruleset, Table } from '../rules/schema';
import { asksWeapon, rowFor, suitsWeapon, tablesAt, tablesOf } from '../rules/tables';
import type { EffectContext } from './amounts';
import { sinkFurther } from './dying';
import { playEffects } from './effects';
import type { Subject } from './subject';
import { die, impose } from './vitals';

/** The seconds from the last hit until a fight ends by itself. */
export const fightTimeout = ({ general }: Ruleset, { units }: Calendar) => general.fightEndsAfterHours * units.hour;

const usesTotal = ({ effects }: Row) => JSON.stringify(effects).includes('"total"');

function rollTable(subject: Subject, table: Table, context: EffectContext, earlierRolls = 0): void {
  const { scope, kind, damage } = context;
  const { hitDie, maxHp, conAdjustment } = subject.sheet;
  const massive = damage !== undefined && damage >= maxHp ? table.massiveDice : null;
  const added = subject.addedBy(table.add, subject.world.rules(context.rules), context);
  const plus = {
    ...added,
    ...(table.addCon && { Con: (added.Con ?? 0) + conAdjustment }),
    'earlier rolls': table.perEarlierRoll * earlierRolls,
  };
  const band = (total: number) => {
    const row = rowFor(table.rows, total);
    return usesTotal(row) ? total : row;
  };
  const total = subject.roll({ scope, name: 'table', dice: diceOf(massive ?? table.dice, hitDie), kind, plus, band });
  playEffects(subject, rowFor(table.rows, total), { ...context, total });
}

function calledTable(rules: Ruleset, named: string): [string, Table] {
  const tables = tablesOf(rules);
  const found = tables.find(([name]) => sameLetters(name, named));
  if (found) return found;
  const names = tables.map(([name]) => name);
  const known = names.length > 0 ? `Choose ${listOf(names, 'or')}.` : 'They have none.';
  throw invalid(`These rules have no table "${named}". ${known}`, 'table');
}

/** While a table waits for them, or they lie dying of an earlier one, blows only add to what is below 0. */
const isPastTables = ({ down, dying }: Character, { general }: Ruleset) =>
  down !== null || (general.countsBelow && dying !== null && !dying.fatalWounds);

/** With no damage given, the blow goes straight to 1 below 0, unless the GM calls for a table. */
export function hit(
  subject: Subject,
  { damage, damageType, by, location, table: called }: ActOf<'hit'>,
  key: string,
): void {
  const { rules, state, now } = subject;
  const { mook } = state.sheet;
  const dealt = damage ?? (called ? 0 : state.hp + 1);
  const goesDown = dealt > 0 && dealt >= state.hp;
  const below = state.below + Math.max(0, dealt - state.hp);
  const reached = goesDown && !mook && !isPastTables(state, rules) ? tablesAt(rules, below) : [];
  const asked = called === undefined ? undefined : calledTable(rules, called);
  const mayRoll = asked ? [asked, ...reached] : reached;
  if (!damageType && mayRoll.some(([, one]) => asksWeapon(rules, one))) {
    throw invalid(`These rules need the kind of weapon: ${listOf(DAMAGE_TYPES, 'or')}.`, 'damageType');
  }
  const [name, table] = reached.find(([, one]) => suitsWeapon(one, damageType)) ?? [];
  const rolled = [...new Set([asked?.[1], table?.when === 'treatment' ? undefined : table])].filter(
    (one) => one !== undefined,
  );

  const begun = state.fight ?? { rules: state.rules, hpBefore: state.hp, tableRolls: 0 };
  const fight = {
    rules: begun.rules,
    hpBefore: begun.hpBefore,
    due: after(now, fightTimeout(subject.world.rules(begun.rules), subject.world.calendar)),
    tableRolls: begun.tableRolls + rolled.length,
  };
  const counted = (rules.general.countsBelow || state.below > 0) && !mook && below > 0 ? below : undefined;
  subject.emit({
    type: 'struck',
    damage: damage ?? (called ? 0 : undefined),
    damageType,
    by,
    hp: Math.max(0, state.hp - dealt),
    below: counted,
    fight,
  });

  if (mook && goesDown) {
    if (rules.mook === 'dies') die(subject, 'a killing blow');
    else impose(subject, { name: 'out-of-fight', until: 'hp' });
  }
  if (goesDown) sinkFurther(subject);
  const blow = { damageType, by, damage, rules: state.rules };
  for (const [index, one] of rolled.entries()) {
    const context = { ...blow, scope: index === 0 ? key : `${key}&`, kind: 'blow', below, chosen: location } as const;
    if (!state.death) rollTable(subject, one, context, begun.tableRolls + index);
  }
  if (name && table?.when === 'treatment' && table !== asked?.[1] && !state.death) {
    const due = table.waits ? after(now, subject.rollTime(table.waits, key, 'bookkeeping', rules)) : null;
    subject.emit({ type: 'downSet', down: { ...blow, location, key, table: name, since: now, due } });
  }
}

/** Rolls the table that waited for someone to tend them. With no `tended`, nobody came, and its wait has been passed. */
export function rollWaitingTable(subject: Subject, down: Down, tended?: { spellLevel?: number }): void {
  const { key, table: name, since, due: _, location, ...blow } = down;
  const [, table] = calledTable(subject.world.rules(down.rules), name);
  const elapsed = subject.now - since + (tended ? 0 : 1);
  subject.emit({ type: 'downSet', down: null });
  rollTable(subject, table, {
    ...blow,
    ...tended,
    scope: key,
    kind: tended ? 'blow' : 'bookkeeping',
    chosen: location,
    elapsed,
  });
}

export function endFight(subject: Subject, scope = `end@${subject.now}`): void {
  const { fight } = subject.state;
  if (!fight) return;
  playEffects(subject, subject.world.rules(fight.rules).fightEnd, { scope, rules: fight.rules, kind: 'bookkeeping' });
  for (const { until, then } of subject.state.conditions) if (until === 'fight' && then) subject.sequels.push(then);
  subject.emit({ type: 'fightEnded' });
}
