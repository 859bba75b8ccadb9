import { expect, test } from 'vitest';
import { Game } from '../commands/testing/game';
import { canPlayOf } from './can-play';

function told(commands, audience: any = 'gm') {
  const game = new Game({});
  game.play({ type: 'addCharacter', name: 'Ann', maxHp: 30 }, ...commands.map((one) => ({ character: 'Ann', ...one })));
  const { answer, reasons } = canPlayOf(game.campaign, game.snapshot(audience));
  return [answer, ...reasons];
}

test.each([
  [[], ['yes']],
  [[{ type: 'adjustHp', amount: -3 }], ['hurt', '27 of 30 hit points']],
  [[{ type: 'afflict', name: 'mummy rot' }], ['hurt', 'Mummy rot']],
  [[{ type: 'afflict', name: 'rat fever', rolls: { deadly: 2 } }], ['no', 'Rat fever, bedridden']],
  [[{ type: 'addCondition', name: 'unconscious' }], ['no', 'Unconscious']],
  [[{ type: 'setAway', why: 'taken by goblins' }], ['no', 'Away: taken by goblins']],
  [
    [{ type: 'startProject', kind: 'training', name: 'Fencing', days: 9 }],
    ['no', 'Training: Fencing, until 10 January'],
  ],
  [[{ type: 'inflict', location: 'left-leg', grade: 'serious', brokenBone: true }], ['no', 'Broken left leg, Serious']],
])('after %j the answer is %j', (commands, expected) => expect(told(commands)).toEqual(expected));

test('players are not told of a secret condition', () => {
  const secret = [{ type: 'addCondition', name: 'bedridden', secret: true }];
  expect(told(secret)).toEqual(['no', 'Bedridden']);
  expect(told(secret, 'players')).toEqual(['yes']);
});
