import { expect, test } from 'vitest';
import { afflict, days, enrol, inflicted, merge, move, on } from '../commands/testing/commands';
import { after } from '../commands/testing/game';

const batch = (...commands) => ({ type: 'batch', commands });
const bob = { character: 'Bob' };

test.each([
  ['the affliction of Ann', [afflict('spider venom')]],
  ['the wound to Ann', [inflicted('light')]],
  ['the wound to Ann and Bob', [batch(inflicted('light'), inflicted('light', bob))]],
  ['the last changes', [batch(inflicted('light'), on('retire', bob))]],
  ['adding $& WHO', [enrol({ name: '$& WHO' })]],
  ['the advance of 2 days', [days(2)]],
  ['moving Ann', [move('Ann', null), days(2), move('Ann', 'The party')]],
  ['the merging or renaming of a party', [merge('The party', 'Scouts')]],
  ['the correction', [inflicted('light'), { type: 'edit', entry: 3, changes: { location: 'body' } }]],
  ['the end of the game night', [{ type: 'startNight' }, { type: 'endNight' }]],
])('Undo says what it took back: %s', (words, commands) => {
  const game = after(enrol(), enrol({ name: 'Bob' }), ...commands);
  expect(game.play({ type: 'undo' }).lines[0].text).toBe(`Undone: ${words}.`);
});
