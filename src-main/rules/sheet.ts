import type { GivenSheet } from '@shared/protocol/acts';
import { invalid } from '@shared/errors';
import type { Sheet } from '@shared/protocol/campaign';
import { own } from '@shared/records';
import { sameLetters } from '@shared/spelling';
import { listOf } from '@shared/words';
import { averageHp } from './hit-points';
import type { CharacterClass, Ruleset } from './schema';
import { stepValue } from './tables';

/** The ruleset's spelling of a class: "Magic User" is magic-user. */
export const classNamed = (rules: Ruleset, name: string | null | undefined) =>
  name ? Object.keys(rules.classes).find((known) => sameLetters(known, name)) : undefined;

const classIn = (rules: Ruleset, name: string | null | undefined) => own(rules.classes, classNamed(rules, name) ?? '');

/** A class that the rules lack is welcome with its own numbers. Without them it is more likely a slip of the pen. */
export function checkClass(rules: Ruleset, given: GivenSheet): void {
  if (!given.class || classNamed(rules, given.class) || given.hitDie) return;
  const known = listOf(Object.keys(rules.classes), 'or');
  const message = `These rules have no class "${given.class}". Choose ${known}, or give its hit die and saves.`;
  throw invalid(message, 'class');
}

/** The first class serves a character with none, or with one that the rules lack. */
export function tablesFor(rules: Ruleset, name: string | null | undefined): CharacterClass {
  const tables = classIn(rules, name) ?? Object.values(rules.classes)[0];
  if (!tables) throw new Error('The ruleset was not checked: it has no class');
  return tables;
}

export const conAdjustmentFor = (rules: Ruleset, name: string | null | undefined, con: number) =>
  stepValue(classIn(rules, name)?.conAdjustment ?? rules.conAdjustment, con);

/** Fills in from class and level whatever the GM has not stated. */
export function deriveSheet(rules: Ruleset, given: GivenSheet): Sheet {
  const className = classNamed(rules, given.class);
  const tables = tablesFor(rules, className);

  const level = given.level ?? 1;
  const con = given.con ?? rules.general.unstatedScore;
  const hitDie = given.hitDie ?? tables.hitDie;
  const conAdjustment = given.conAdjustment ?? conAdjustmentFor(rules, className, con);
  const save = (steps = tables.save) => stepValue(steps, level);
  return {
    class: className ?? given.class ?? null,
    level,
    maxHp: given.maxHp ?? averageHp(tables, { level, hitDie, conAdjustment }),
    con,
    dex: given.dex ?? rules.general.unstatedScore,
    str: given.str ?? undefined,
    int: given.int ?? undefined,
    wis: given.wis ?? undefined,
    cha: given.cha ?? undefined,
    hitDie,
    conAdjustment,
    saves: {
      poison: given.saves?.poison ?? save(tables.poisonSave),
      paralysis: given.saves?.paralysis ?? save(tables.paralysisSave),
      death: given.saves?.death ?? save(tables.deathSave),
    },
    helmet: given.helmet ?? false,
    armoured: given.armoured ?? false,
    mook: given.mook ?? false,
    immuneToDisease: given.immuneToDisease ?? classIn(rules, className)?.immuneToDisease ?? false,
    player: given.player ?? null,
    employer: typeof given.employer === 'number' ? given.employer : undefined,
  };
}
