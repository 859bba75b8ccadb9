import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '@shared/errors';
import { runs } from '@shared/testing/depth';
import { days, enrol, on } from '../commands/testing/commands';
import { Game } from '../commands/testing/game';
import { asPlayed } from './adoption';
import { parseDice, sumChances } from './dice-text';
import { builtInRuleset, RULESET_NAMES } from './load';
import { adopt } from './options';
import { refusalOf, rulesIn } from './testing/own-rules';
import { rulesetJsonSchema, rulesetYaml } from './write';

const manual = readFileSync('docs/house-rules.md', 'utf8');
const [, EXAMPLE] = /```yaml\n(.*?)```/s.exec(manual);

test('the manual’s table plays', () => {
  const game = new Game({ ruleset: rulesIn(EXAMPLE) });
  game.play(enrol(), on('hit', { rolls: { table: 3, joint: 1, side: 2, mending: 4, grit: 1 } }));
  expect(game.see()).toMatchObject({ unusable: ['left-leg'], wounds: [{ name: 'sprain (left leg)', daysLeft: 5 }] });
  game.play(on('hit', { rolls: { table: 1, bleed: 2, mending: 2 } }));
  expect(game.see()).toMatchObject({ diesIn: 1200, conditions: expect.arrayContaining(['incapacitated']) });
  game.play(on('treat'), days(14));
  expect(game.see().fit).toBe(true);
});

test.each(RULESET_NAMES)('%s is the same after saving and loading', (name) => {
  const ruleset = builtInRuleset(name);
  expect(rulesIn(rulesetYaml({ ruleset, options: {} }))).toEqual(ruleset);
});

test('a saved ruleset keeps the options that were chosen', () => {
  const saved = rulesetYaml(adopt(builtInRuleset('middle-sea'), { gentleInfection: 'on', gripTarget: '15' }));
  expect(asPlayed(adopt(rulesIn(saved)))).toMatchObject({
    infection: { modifier: 0 },
    checks: { grip: { target: 15 } },
  });
});

test('a file saved on Windows is the same ruleset', () => {
  expect(rulesIn(`\uFEFF${EXAMPLE.replaceAll('\n', '\r\n')}`)).toEqual(rulesIn(EXAMPLE));
});

test.each([
  ['1d6+1', '2d4+', /^mine.yaml, line 24: .*"2d4\+" are not dice/],
  ['dice: 1d4', 'dice: 9999d4', /line 14: .*at most 100 dice/],
  ['upTo: 4', 'upTo: 1', /line 17: .*low to high/],
  ['do: save', 'do: safe', /line 25: .*Choose wound, condition, dying/],
  ['against: paralysis', 'against: paralysis\n              fial: []', /line 28: .*fial/],
  ['{ do: condition, name: stunned }', '{ do: breakBone }', /line 30: .*belongs among the effects of a `wound`/],
  ['extends: plain', 'extends: plane', /line 1: There are no rules called "plane"/],
  ['  when: at-zero', '\twhen: at-zero', /line 5: Indent with spaces/],
])('writing %s as %s is refused with file, line and cause', (right, wrong, message) => {
  expect(refusalOf(EXAMPLE.replace(right, wrong))).toMatch(message);
});

test('aliases that multiply, or never end, are refused', () => {
  const levels = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${Array(9).fill(`*l${n}`)}]`);
  expect(refusalOf(['l0: &l0 x', ...levels].join('\n'))).toMatch(/alias/);
  expect(refusalOf('fightEnd: &loop [{ do: if, when: {}, then: *loop }]')).toMatch(/too deeply nested/);
  for (const depth of [500, 20_000])
    expect(refusalOf(`a: ${'['.repeat(depth)}${']'.repeat(depth)}`)).toMatch(/^mine.yaml.*too deeply nested/);
});

test('a field given twice is refused by its line, however many there are', () => {
  const fields = Array.from({ length: 20_000 }, (_, n) => `k${n}: 1\n`).join('');
  expect(refusalOf(`${fields}k7: 2`)).toBe('mine.yaml, line 20001: "k7" is given twice.');
  expect(refusalOf('table: { dice: d6, dice: d8 }')).toMatch(/"dice" is given twice/);
});

test('there are only so many aliases, and no merge key to multiply them', () => {
  expect(refusalOf(`a: &a 1\nb: [${'*a, '.repeat(1_001)}]`)).toMatch(/line 2: .*at most 1,000 aliases/);
  const levels = Array.from({ length: 60 }, (_, n) => `l${n + 1}: &l${n + 1} { <<: [*l${n}, *l${n}] }`);
  expect(refusalOf(['%YAML 1.1', '---', 'l0: &l0 { a: 1 }', ...levels].join('\n'))).toMatch(/too large/);
});

test('an option that would break the rules is refused', () => {
  expect(attempt(() => adopt(builtInRuleset('middle-sea'), { incubationDays: -1 })).error.message).toMatch(
    /“Days of incubation” cannot be -1/,
  );
});

test('any text is dice or is not, and the chances of real dice add up', () => {
  const text = fc.oneof(fc.string(), fc.stringMatching(/^\d{0,2}d\d{1,2}([+-]\d{0,3})?$/));
  fc.assert(
    fc.property(text, (written) => {
      const dice = parseDice(written);
      expect(dice ? sumChances(dice).reduce((a, b) => a + b) : 1).toBeCloseTo(1, 9);
    }),
    { seed: 24, numRuns: runs(300) },
  );
});

test('the published JSON Schema is the one generated from the definition', async () => {
  await expect(rulesetJsonSchema()).toMatchFileSnapshot('../../docs/ruleset.schema.json');
});

const withOptions = (...settings) =>
  `${EXAMPLE}options:\n${settings.map((sets, n) => `  o${n}: { label: O, about: '', default: false, sets: { ${sets} } }`).join('\n')}`;

test('an option can replace the rows, written as they are in the table', () => {
  const ruleset = rulesIn(withOptions('table.rows: [{ name: Nothing }]'));
  const { lines } = new Game({ ruleset, options: { o0: true } }).play(enrol(), on('hit'));
  expect(lines[0].text).toBe('Ann is struck down. Nothing.');
});

test('options that cannot go together are refused', () => {
  const text = withOptions('table.rows.0.upTo: 3', 'table.rows.1.upTo: 2');
  const { error } = attempt(() => adopt(rulesIn(text), { o0: true, o1: true }));
  expect(error.message).toMatch(/“O” cannot be on. Rows go from low to high/);
});

test('an option sets only what is written in the file, and there are only so many', () => {
  expect(refusalOf(withOptions('table.rows.length: -1'))).toMatch(/line 32: .*no "table.rows.length"/);
  expect(refusalOf(withOptions(...Array(51).fill('mook: dies')))).toMatch(/at most 50 options/);
});

test('a house table with no title does not borrow its base’s', () => {
  expect(rulesIn('extends: harman\nname: kinder').title).toBe('kinder');
});

test('a number option keeps to the limits of what it sets', () => {
  const { error } = attempt(() => adopt(builtInRuleset('middle-sea'), { gripTarget: -400 }));
  expect(error.message).toBe('“Grip target” cannot be -400. Give a number of at least 0.');
});
