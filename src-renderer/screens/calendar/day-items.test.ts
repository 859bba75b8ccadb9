import { expect, test } from 'vitest';
import { shareLines } from './day-items';

const BLOW = 'Aldric is struck down by an ogre. His left leg is broken.';

test.each([
  ['a narrow square tells one thing, not the start of three', [BLOW, BLOW, BLOW], 4, 12, [4]],
  ['a short holiday leaves room for a blow', ['Midwinter', BLOW, BLOW], 6, 12, [1, 5]],
  ['spare lines finish the first sentence', [BLOW, BLOW], 9, 12, [5, 4]],
  ['a wide square has a line for each', [BLOW, BLOW, BLOW], 2, 60, [1, 1]],
  ['a low square still begins the first', [BLOW, 'Midwinter'], 2, 8, [2]],
  ['a square with no room tells nothing', [BLOW], 0, 12, []],
])('%s', (_, texts, room, lettersInLine, shares) => {
  expect(shareLines(texts, room, lettersInLine)).toEqual(shares);
});
