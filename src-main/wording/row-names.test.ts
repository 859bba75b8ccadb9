import { expect, test } from 'vitest';
import { Game } from '../commands/testing/game';
import { rulesIn } from '../rules/testing/own-rules';

function toldOf(name, effect, words?) {
  const table = { when: 'at-zero', dice: '1d6', rows: [{ name, text: words, effects: [effect] }] };
  const text = JSON.stringify({ extends: 'plain', name: 'own', table });
  const game = new Game({ ruleset: rulesIn(text) });
  const { lines } = game.play(
    { type: 'addCharacter', name: 'Ann', class: 'fighter' },
    { type: 'hit', character: 'Ann' },
  );
  return lines.map((line) => line.text).join(' ');
}

const EYE = { do: 'losePart', part: 'left-eye' };

test.each([
  ['Lose an eye', EYE, 'Ann loses the left eye.'],
  ['Teeth knocked out', { do: 'losePart', part: 'teeth' }, 'Ann loses 1 tooth.'],
  ['Permanent scar', { do: 'scar' }, 'Ann is marked for good on the body.'],
  ['Lose 1 Dex', { do: 'lower', score: 'dex' }, 'Ann loses 1 Dexterity, for good.'],
])('a row called "%s" is not said twice', (name, effect, sentence) => {
  const told = toldOf(name, effect);
  expect(told).toContain(sentence);
  expect(told).not.toContain(name);
});

test.each([
  ['Grievously wounded', EYE],
  ['Concussion', { do: 'lower', score: 'con' }],
])('a row called "%s" says more than its effect, and is read out', (name, effect) => {
  expect(toldOf(name, effect)).toContain(`${name}. Ann loses`);
});

test.each([
  ['Nasty scar', undefined, { do: 'scar', name: 'nasty scar' }],
  ['Nasty scar', 'A nasty scar across the cheek', { do: 'scar', name: 'nasty scar' }],
  ['Gash', 'Gash.', { do: 'wound', name: 'gash', effects: [{ do: 'heals', for: { dice: 3, unit: 'days' } }] }],
])('"%s" is said once where the row’s words are %s', (name, words, effect) => {
  expect(toldOf(name, effect, words).match(new RegExp(name, 'gi'))).toHaveLength(1);
});
