import { expect, test } from 'vitest';
import { Game } from '../../commands/testing/game';
import { builtInRuleset, RULESET_NAMES } from '../../rules/load';
import { rulesetYaml } from '../../rules/write';
import { rulesView } from './view';

const { title } = builtInRuleset('middle-sea');
const saved = (name) => rulesetYaml({ ruleset: builtInRuleset(name), options: {} });

function after(change) {
  const game = new Game();
  game.play({ type: 'changeRules', ...change });
  return rulesView(game.campaign);
}

test('edited rules are the GM’s own, though they keep the built-in name and title', () => {
  const yaml = saved('middle-sea').replace('2d4+9', '1d4');
  expect(after({ yaml })).toMatchObject({ isOwn: true, title: `${title} (house rules)` });
  expect(after({ yaml: 'name: Ours\nextends: fisher' })).toMatchObject({ isOwn: true, title: 'Ours' });
});

test('choosing an option makes no house rules', () => {
  expect(after({ options: { gentleInfection: true } })).toMatchObject({ isOwn: false, title });
});

test.each(RULESET_NAMES)('%s is built in, also when saved and loaded unchanged', (rules) => {
  expect([after({ rules }).isOwn, after({ yaml: saved(rules) }).isOwn]).toEqual([false, false]);
});
