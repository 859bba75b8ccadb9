import { describe, expect, test } from 'vitest';
import { asPlayed } from './adoption';
import { builtInRuleset } from './load';
import { adopt } from './options';
import { refusalOf, rulesIn } from './testing/own-rules';
import { rulesetYaml } from './write';

const played = (text) => asPlayed(adopt(rulesIn(text)));
const saved = (options = {}) => rulesetYaml({ ruleset: builtInRuleset('middle-sea'), options });
const incubating = (text, days) => text.replace(/^( {2}incubationDays:) \d+$/m, `$1 ${days}`);
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;

describe('a value that an option sets', () => {
  test('applies when edited, and still does when saved again with another number chosen', () => {
    const ruleset = rulesIn(incubating(saved(), 5));
    expect(asPlayed(adopt(ruleset)).infection.incubationDays).toBe(5);
    expect(played(rulesetYaml({ ruleset, options: { incubationDays: 7 } })).infection.incubationDays).toBe(7);
  });

  test('is saved as it is played, and can then be edited in either place, even back to the built-in figure', () => {
    const file = saved({ incubationDays: 3 });
    const days = (text) => played(text).infection.incubationDays;
    const byDefault = (text, number) => text.replace('default: 3\n', `default: ${number}\n`);
    expect(file).toContain('\n  incubationDays: 3\n');
    expect([file, incubating(file, 1), incubating(file, 5)].map(days)).toEqual([3, 1, 5]);
    expect([byDefault(file, 1), byDefault(file, 7), byDefault(incubating(file, 7), 7)].map(days)).toEqual([1, 7, 7]);
    expect(refusalOf(byDefault(incubating(file, 1), 7))).toMatch(/would not be played/);
    expect(days(saved().replace('default: 1\n', 'default: 4\n'))).toBe(4);
  });

  test('applies in a section that replaces its base’s', () => {
    const checks = 'checks: { grip: { dice: d20, add: [], target: 14 }, sever: { dice: d20, add: [], target: 12 } }';
    expect(played(`extends: middle-sea\nname: x\n${checks}`).checks.grip.target).toBe(14);
  });

  test('is refused by line where the option has been given another number, or is switched on', () => {
    const both = incubating(saved(), 5).replace('default: 1\n', 'default: 3\n');
    expect(refusalOf(both)).toMatch(
      `line ${lineOf(both, 'incubationDays: 5')}: infection.incubationDays: This would not be played`,
    );
    expect(refusalOf(saved({ gentleInfection: true }).replace('modifier: 1', 'modifier: 2'))).toMatch(
      /option gentleInfection sets it to 0/,
    );
  });

  test('must agree with a number of the GM’s own, but is what their own switch goes back to', () => {
    const own = (option) => `extends: plain\nname: x\noptions: { o: { label: O, about: O, ${option} } }`;
    expect(refusalOf(own('default: 6, sets: { roundSeconds: $value }'))).toMatch(/option o sets it to 6/);
    expect(played(own('default: true, sets: { roundSeconds: 6 }')).roundSeconds).toBe(6);
  });
});

describe('dice', () => {
  const table = (dice) =>
    `extends: plain\nname: d66\ntable:\n  when: at-zero\n  dice: ${dice}\n  rows: [{ name: Winded }]\n`;
  const option = (dice) =>
    `${table('d6')}options: { o: { label: O, about: O, default: true, sets: { table.dice: ${dice} } } }`;

  test.each(['d66+1', '2d66', 'd666', 'd44', 'd88'])('%s is refused, as it is read as digits', (dice) => {
    expect(refusalOf(table(dice))).toMatch(/line 5: table.dice: .* as digits/);
    expect(refusalOf(option(dice))).toMatch(/line 7: .* as digits/);
  });

  test.each([
    ['d66', 'd66'],
    ['d 66', 'd66'],
    ['d100', 'd100'],
    ['d%', 'd100'],
    ['1D%', '1d100'],
    ['d00', 'd100'],
    ['1d4 – 3', '1d4-3'],
    ['2 d6', '2d6'],
  ])('%s is %s', (dice, meant) => {
    expect([played(table(dice)).table.dice, played(option(dice)).table.dice]).toEqual([meant, meant]);
  });

  test.each(['1 2d6', 'd6 6', '2d6+1d4', 'd6x10', '4dF'])('%s is not taken for other dice', (dice) => {
    expect(refusalOf(table(dice))).toMatch(/are not dice/);
  });
});

test('rules copied from a web page are read as they look', () => {
  const text =
    'extends: plain\nname: "Ours: grim"\ntable:\n  when: at-zero\n  dice: "2d6"\n  rows:\n    - { name: "Winded, badly" }\n';
  const copied = text
    .replaceAll(' ', '\u00a0')
    .replace(/"(.*?)"/g, '“$1”')
    .replace('-\u00a0', '–\u00a0');
  expect(played(copied)).toEqual(played(text));
});

test('the spaces and quotes in a sound file are the GM’s own', () => {
  expect(played('extends: plain\nname: “Grim”\nabout: Aïe\u00a0! oui')).toMatchObject({
    name: '“Grim”',
    about: 'Aïe\u00a0! oui',
  });
});

test('UTF-16 is refused as such', () => {
  expect(refusalOf(Buffer.from('name: x', 'utf16le').toString())).toMatch(/not UTF-8/);
});
