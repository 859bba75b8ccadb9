import { LOCATIONS, regionOf } from '@shared/body';
import type { DeclaredCondition, NamedRoll, RulesInPlay } from '@shared/protocol/patient';
import { isObject } from '@shared/records';
import { capitalise } from '@shared/words';
import { declaredCondition } from '../../../model/conditions';
import { conditionName } from '../../../rules/standard-conditions';
import { parseDice } from '../../../rules/dice-text';
import type { EffectOf } from '../../../rules/effects';
import { rollLabel } from '../../../rules/roll-labels';
import type { Ruleset } from '../../../rules/schema';
import { MAIN_TABLE, needsWeapon, tablesOf } from '../../../rules/tables';
import { penaltiesText } from '../../../wording/character-phrases';

/** Every object within part of a ruleset, however deep. */
function* within(part: unknown): Generator<Record<string, unknown>> {
  if (!isObject(part)) return;
  yield part;
  for (const inner of Object.values(part)) yield* within(inner);
}

const rollsIn = (...parts: unknown[]) => [...within(parts)].flatMap(({ roll, save }) => [roll, save]);

const named = (names: unknown[]): NamedRoll[] =>
  [...new Set(names)].filter((name) => typeof name === 'string').map((name) => ({ name, label: rollLabel(name) }));

export const locatesOf = (rules: Ruleset) =>
  [...within(tablesOf(rules))].filter((effect): effect is EffectOf<'locate'> => effect.do === 'locate');

function declaredIn(rules: Ruleset): DeclaredCondition[] {
  return Object.entries(rules.conditions ?? {}).map(([key, { about }]) => {
    const { name, laysUp = false, penalties = {} } = declaredCondition(rules, key);
    const does = [...(laysUp ? ['laid up'] : []), ...penaltiesText(penalties)].join(', ');
    return {
      name: conditionName(name),
      about: [about, does && `${capitalise(does)}.`].filter(Boolean).join(' '),
      laysUp,
    };
  });
}

function readOff(rules: Ruleset): RulesInPlay {
  const { cells, grades, bones, infection, spells, afflictions = {} } = rules;
  const tables = tablesOf(rules);
  const locates = locatesOf(rules);
  const places: string[] = locates.flatMap((locate) => locate.places);
  const staunching = [...within([tables, cells])].map(({ staunch }) => staunch);
  const illness = infection ? ['infection', 'severity', ...rollsIn(infection)] : [];
  const injuries = Object.values(afflictions).filter(({ kind }) => kind === 'injury');
  const waiting = tables.filter(([, { when }]) => when === 'treatment');
  const onTending = waiting.length > 0 ? ['table', ...rollsIn(waiting, injuries)] : [];
  return {
    blowsRoll: tables.some(([, { when, dice }]) => when !== 'treatment' && parseDice(dice)?.count !== 0),
    needsDamageType: needsWeapon(rules),
    rollsIllness: infection !== undefined,
    tables: tables.some(([name, { when }]) => name !== MAIN_TABLE || when === 'called')
      ? tables.map(([name]) => name)
      : [],
    conditions: declaredIn(rules),
    places: LOCATIONS.filter((place) => places.includes(place) || places.includes(regionOf(place))),
    placeIsChosen: locates.some(({ chosen }) => chosen),
    rolls: {
      blow: tables.length > 0 ? named(['table', ...rollsIn(tables, cells, grades, bones, injuries), ...illness]) : [],
      treatment: named([...onTending, ...rollsIn(staunching)]),
      spell: named(['cure', ...rollsIn(staunching, grades, grades && bones, spells), ...onTending]),
    },
  };
}

const known = new WeakMap<Ruleset, RulesInPlay>();

/** Worked out once for each ruleset, since every letter of a line asks for it. */
export function rulesInPlay(rules: Ruleset): RulesInPlay {
  let inPlay = known.get(rules);
  if (!inPlay) known.set(rules, (inPlay = readOff(rules)));
  return inPlay;
}
