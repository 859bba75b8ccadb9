import { describe, expect, test } from 'vitest';
import { attempt } from '@shared/errors';
import { days, enrol, on } from '../commands/testing/commands';
import { Game } from '../commands/testing/game';
import { atOnce } from '@shared/slices';
import { checkingRuleset } from './check';
import { builtInRuleset } from './load';
import { ownRules, rulesIn } from './testing/own-rules';
import { rulesetYaml } from './write';

const mistakesIn = (text, base?) => attempt(() => ownRules(text, base)).error?.message.split('\n') ?? [];
const table = (fields) => `{ dice: 1d6, rows: [{ name: Hurt }], ${fields} }`;
const row = (effects) => `table: { when: at-zero, dice: 1d6, rows: [{ name: Hurt, effects: [${effects}] }] }`;
const stages = (list, more = '') => `afflictions: { pox: { kind: disease, stages: [${list}], ${more} } }`;
const save = (pass, fail) => `save: { roll: s, against: death, pass: ${pass}, fail: ${fail} }`;
const DAY = '{ dice: 1, unit: days }';
const HALF = '{ dice: 1, unit: days, half: down }';
const POX = '{ do: afflict, name: pox }';

test.each([
  [row(POX), 'no "pox" under `afflictions`. Choose rat fever'],
  [row(`{ do: condition, name: x, then: [{ do: save, roll: s, against: con, pass: [${POX}] }] }`), 'no "pox"'],
  [`spells: { zap: { name: Zap, level: 1, then: [${POX}] } }`, 'spells.zap.then.0: There is no "pox"'],
  [row('{ do: wound, then: [{ do: breakBone }] }'), 'belongs among the effects of a `wound`'],
  [row(`{ do: wound, effects: [{ do: later, name: x, for: ${DAY}, effects: [{ do: sever }] }] }`), 'belongs among'],
  [row('{ do: hurt, dice: 1d4 }'), 'Name this 1d4 with `roll`'],
  [row('{ do: losePart, part: teeth, count: { dice: 1d6 } }'), 'count.dice: Name this 1d6'],
  [row('{ do: condition, name: x, for: { unit: days } }'), 'Say how many days'],
  ['bones: { heals: { unit: weeks } }', 'bones.heals: Say how many weeks'],
  [row('{ do: hurt }'), 'Say how many hit points'],
  [row('{ do: roll, rows: [{ name: x }] }'), 'Say what chooses the row'],
  [row('{ do: lower, score: con, dice: 1, oneIn: 3 }'), 'not both'],
  [row('{ do: losePart, part: arm, count: { dice: 2 } }'), 'Only fingers, toes and teeth'],
  [row('{ do: losePart, part: nose, both: true }'), 'come in pairs'],
  [row(`{ do: condition, name: x, forGood: true, for: ${DAY} }`), 'no other length'],
  [row('{ do: dying, cause: x }'), 'Say when they die'],
  [row('{ do: dying, cause: x, deadAtBelow: 10 }'), 'needs `general: { countsBelow: true }`'],
  [row(`{ do: dying, cause: x, for: ${DAY}, needsHp: true, fatalWounds: { dice: 1 } }`), 'Give one of them'],
  [row(`{ do: dying, cause: x, for: ${DAY}, rally: { roll: r, dice: 2d6, upTo: 1 } }`), '2d6 never comes to 1'],
  [`table: ${table(`when: at-zero, waits: ${DAY}`)}`, 'Only a table with `when: treatment` waits'],
  [`table: ${table('when: at-zero, add: [total]')}`, '`total` is known only in the rows'],
  [`table: ${table('when: at-zero, add: [spellLevel]')}`, '`spellLevel` is known only'],
  [`table: ${table('when: treatment, add: [below]')}`, 'Nothing counts the damage below 0'],
  [`table: ${table('when: called, weapons: [burn]')}`, 'whatever the weapon'],
  [
    `table: ${table('when: treatment, add: [{ later: 0, within: [{ length: 1, unit: days, add: 1 }, { length: 1, unit: hours, add: 2 }] }]')}`,
    'within.1: Times go from short to long',
  ],
  [`tables: { a: ${table('when: at-zero')}, b: ${table('when: below-zero')} }`, 'tables.b: No blow would roll'],
  [
    `tables: { a: ${table('when: exactly-zero')}, b: ${table('when: below-zero')}, c: ${table('when: treatment')} }`,
    'go to "a" and "b" first',
  ],
  [`table: ${table('when: at-zero')}\ntables: { Table: ${table('when: called')} }`, 'taken for the table "table"'],
  ['table: { when: at-zero, dice: d66, rows: [{ upTo: 6, name: a }, { name: b }] }', 'No d66 lands on this row'],
  [stages('{}', 'curedBy: [prayer]'), 'no "prayer" under `spells`'],
  [stages(`{ for: ${DAY}, ${save('recovery', 'worse')} }`), 'No later stage is called "worse"'],
  [stages(`{}, { for: ${DAY} }`), 'the next would never come'],
  [stages('{}', 'ends: death'), '`ends: death` would never come'],
  [stages(`{ ${save('again', 'death')} }`), 'its save would never be rolled'],
  [stages(`{ for: ${DAY}, ${save('recovery', 'death')} }, {}`), 'stages.1: No save leads to this stage'],
  [stages(`{ for: ${HALF}, ${save('again', 'again')} }`), 'comes `again` must take time'],
  [stages(`{ each: { every: ${HALF} } }`), 'Time must pass between tolls'],
  [stages('{ each: { every: { dice: 0, unit: days } } }'), 'Time must pass between tolls'],
  [stages(`{ for: ${HALF}, then: [${POX}] }`), 'with no time passing'],
  [stages(`{ for: ${DAY}, then: [${POX}, ${POX}] }`), 'multiply without end'],
  [stages(`{ each: { every: ${DAY}, effects: [${POX}] } }`), 'multiply without end'],
  ['afflictions: { Rat Fever: { kind: disease, stages: [{}] } }', 'taken for "rat fever"'],
  ['conditions: { unconscious: { laysUp: false } }', 'Under all rules, someone who is unconscious is laid up'],
  ['conditions: { Knocked down: { laysUp: true } }', 'taken for "knocked-down"'],
])('%s is refused: %s', (text, cause) => {
  expect(mistakesIn(text)).toEqual([expect.stringContaining(cause)]);
});

describe('what begins itself', () => {
  const leading = (to, length) => `{ kind: curse, stages: [{ for: ${length}, then: [{ do: afflict, name: ${to} }] }] }`;

  test('by way of another, at once, is refused in each', () => {
    const ring = `afflictions:\n  a: ${leading('b', HALF)}\n  b: ${leading('a', HALF)}\n  c: ${leading('a', HALF)}`;
    expect(mistakesIn(ring).map((line) => /line \d: \S+/.exec(line)[0])).toEqual([
      'line 4: afflictions.a:',
      'line 5: afflictions.b:',
    ]);
  });

  test('through a wound’s cell is refused', () => {
    const rules = structuredClone(builtInRuleset('middle-sea'));
    const then = [{ do: 'wound', grade: 'light' }];
    rules.cells.body.burn.light.blow = [{ do: 'dying', cause: 'x', for: { dice: '1', unit: 'days' }, then }];
    expect(atOnce(checkingRuleset(rules, [], {})).faults).toEqual([
      { path: ['cells'], message: expect.stringContaining('no time') },
    ]);
  });

  test('once, after a time, is a relapse and plays', () => {
    const game = new Game({ ruleset: ownRules(`afflictions: { a: ${leading('b', HALF)}, b: ${leading('a', DAY)} }`) });
    game.play(enrol(), on('afflict', { name: 'a' }), days(10));
    expect(game.life().now.afflictions.map(({ name }) => name)).toEqual(['b']);
  });
});

test('mistakes of every kind are told together, in order, each with its line', () => {
  const text = `table:
  when: at-zero
  waits: ${DAY}
  dice: 2d
  rows:
    - { upTo: 4, name: A, colour: red, size: 2 }
    - { upTo: 3, name: B, effects: [{ do: explode }] }
    - { name: C, effects: [${POX}] }
recovery: { everyHours: 8, resting: d666, active: 0, unbroken: true }`;
  expect(mistakesIn(text).map((line) => /^mine.yaml, line (\d+): (\S+):/.exec(line).slice(1).join(' '))).toEqual([
    '5 table.waits',
    '6 table.dice',
    '8 table.rows.0.colour',
    '8 table.rows.0.size',
    '9 table.rows.1.upTo',
    '9 table.rows.1.effects.0.do',
    '10 table.rows.2.effects.0',
    '11 recovery.resting',
  ]);
});

test.each([
  ['mook: flees', 'mook'],
  [`table: ${table('when: sometimes')}`, 'table.when'],
  ['table: { when: at-zero, dice: 1d6, rows: [{}] }', 'table.rows.0.name'],
  [`afflictions: { pox: { kind: plague, stages: [{ then: [${POX}] }] } }`, 'afflictions.pox.kind'],
  ['recovery: { everyHours: 8, resting: all, active: lots, unbroken: true }', 'recovery.active'],
])('%s hides no other mistake, and invents none', (text, path) => {
  const paths = mistakesIn(`${text}\nfightEnd: [{ do: hurt }]`).map((line) => line.split(': ')[1]);
  expect(paths).toEqual([path, 'fightEnd.0']);
});

test('a mistake that an alias repeats is told once, where it is written', () => {
  const text = 'fightEnd:\n  - &ouch { do: hurt, dice: 1d4 }\n  - *ouch\n  - *ouch';
  expect(mistakesIn(text)).toEqual([expect.stringMatching(/^mine.yaml, line 4: fightEnd.0.dice/)]);
});

test('a great many mistakes are counted and not all told', () => {
  const lines = mistakesIn(`fightEnd:\n${'  - { do: hurt }\n'.repeat(100)}`);
  expect([lines.length, lines.at(-1)]).toEqual([31, 'And 70 more mistakes.']);
});

test('a file with spells of its own need not have those that cure its base’s afflictions', () => {
  const ruleset = ownRules('spells: { mend: { name: Mend, level: 1, hp: 1d6 } }', 'adnd');
  expect(rulesIn(rulesetYaml({ ruleset, options: {} }))).toEqual(ruleset);
});
