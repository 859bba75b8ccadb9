import { expect, test } from 'vitest';
import { days, enrol, fever } from '../commands/testing/commands';
import { gameAfter } from '../commands/testing/game';
import { knownTo } from '../model/audience';
import { burdensOf } from './can-play';

test.each([
  ['mild', 0, 'Mild infection', 'Feverish'],
  ['severe', 0, 'Severe infection', 'Bedridden with fever'],
  ['terminal', 0, 'Terminal infection', 'Bedridden with fever'],
  ['severe', 5, 'Convalescent', 'Convalescent'],
])('a %s infection after %i days is “%s” to the GM and “%s” to players', (severity, count, ...words) => {
  const { campaign } = gameAfter([enrol(), fever(severity, { days: 4 }), ...(count ? [days(count)] : [])]);
  const [ann] = campaign.characters;
  expect([ann, knownTo('players', ann)].map((one) => burdensOf(one)[0])).toEqual(words);
});
