import { isDeepStrictEqual } from 'node:util';
import { GRADES, SEVERITIES } from '@shared/body';
import { plainWording } from '@shared/protocol/wording';
import { keysIn, own } from '@shared/records';
import { oneByOne, type Sliced } from '@shared/slices';
import { asPlayed, holderOf, type Adoption } from './adoption';
import { afflictionFaults, conditionFaults, cureFaults } from './affliction-faults';
import { lengthFaults, type Setting } from './amount-faults';
import { effectFaults } from './effect-faults';
import { faultAt, type Fault } from './fault';
import { loopFaults } from './loops';
import { rulesetSchema, type Ruleset } from './schema';
import { tableFaults } from './table-faults';

function* woundFaults(rules: Ruleset): Generator<Fault> {
  const { cells = {}, grades, bones, infection } = rules;
  const atTheBlow: Setting = { rules, knows: ['total', 'damage', 'below', 'spellLevel', 'time'] };
  const later: Setting = { rules, knows: [] };
  for (const [region, byDamage] of Object.entries(cells)) {
    for (const [damageType, byGrade] of Object.entries(byDamage)) {
      for (const grade of GRADES)
        yield* effectFaults(atTheBlow, byGrade[grade].blow, ['cells', region, damageType, grade, 'blow'], true);
    }
  }
  for (const grade of GRADES) yield* lengthFaults(later, grades?.[grade].heals, ['grades', grade, 'heals']);
  yield* lengthFaults(atTheBlow, bones.heals, ['bones', 'heals']);
  for (const severity of SEVERITIES)
    yield* lengthFaults(later, infection?.course[severity], ['infection', 'course', severity]);
  yield* lengthFaults(later, infection?.convalescence, ['infection', 'convalescence']);
}

function* playFaults(rules: Ruleset): Generator<Fault> {
  if (Object.keys(rules.classes).length === 0) yield faultAt(['classes'], 'Give at least one class');
  yield* tableFaults(rules);
  yield* woundFaults(rules);
  yield* effectFaults({ rules, knows: [] }, rules.fightEnd, ['fightEnd']);
  for (const [name, { then = [] }] of Object.entries(rules.spells))
    yield* effectFaults({ rules, knows: ['spellLevel'] }, then, ['spells', name, 'then']);
  yield* conditionFaults(rules);
  yield* afflictionFaults(rules);
  yield* loopFaults(rules);
}

/** The rules as these options make them. Only the sections that they set are read again by the schema. */
export function shapedWith(adoption: Adoption): { played: Ruleset; misshapen: Fault[] } {
  const played = asPlayed(adoption);
  const misshapen = keysIn(rulesetSchema.shape).flatMap((section) => {
    if (isDeepStrictEqual(played[section], adoption.ruleset[section])) return [];
    const { data, error } = rulesetSchema.shape[section].safeParse(played[section], { error: plainWording });
    Object.assign(played, { [section]: data });
    return error?.issues.map(({ path, message }) => faultAt([section, ...path], message)) ?? [];
  });
  return { played, misshapen };
}

function faultsWith(adoption: Adoption): Iterable<Fault> {
  const { played, misshapen } = shapedWith(adoption);
  return misshapen.length > 0 ? misshapen : playFaults(played);
}

/** The first thing that is wrong with the rules as these options make them. */
export function faultWith(adoption: Adoption): Fault | undefined {
  const [fault] = faultsWith(adoption);
  return fault;
}

/** The ruleset with one option on, at its usual value. */
export function withOption(ruleset: Ruleset, name: string): Adoption {
  const usual = own(ruleset.options, name)?.default;
  return { ruleset, options: { [name]: typeof usual === 'number' ? usual : true } };
}

/** All in a well-shaped ruleset that cannot be played, or would be silently ignored, with or without each option. */
export function* findingFaults(ruleset: Ruleset): Sliced<Fault[]> {
  const wordsOf = ({ path, message }: Fault) => `${path.join('.')} is wrong: ${message}`;
  const inPlay = [...playFaults(ruleset)];
  const told = new Set(inPlay.map(wordsOf));
  const faults = [...inPlay, ...cureFaults(ruleset)];
  yield* oneByOne(Object.entries(ruleset.options), ([name, option]) => {
    const path = ['options', name, 'sets'];
    for (const target of Object.keys(option.sets))
      if (!holderOf(ruleset, target)) faults.push(faultAt([...path, target], `This file has no "${target}"`));
    for (const fault of faultsWith(withOption(ruleset, name))) {
      if (!told.has(wordsOf(fault))) faults.push(faultAt(path, `With this option on, ${wordsOf(fault)}`));
      told.add(wordsOf(fault));
    }
  });
  return faults;
}
