import type { EventOf } from '../model/events';
import { hasCondition } from '../model/health';
import { penaltiesText } from './character-phrases';
import { conditionEndText, stateOf } from './condition-phrases';
import { harm, has, span, stop, type Scene, type Sentence } from './scene';

export function conditionBegan(scene: Scene, { condition }: EventOf<'conditionBegan'>): Sentence {
  const { name, until, fleeting, effect, penalties = {} } = condition;
  const costs = [...(effect ? [effect] : []), ...penaltiesText(penalties)].join(', ');
  const cost = costs && ` (${costs})`;
  const length =
    typeof until === 'number' && !fleeting ? ` for ${span(scene, until)}` : until === null ? ' for good' : '';
  const state = stateOf(name);
  const told = state ? `is ${state}${cost}${length}` : `has a condition${length}: ${name}${cost}`;
  return harm(stop(`${scene.after.name} ${told}`));
}

export function conditionEnded(scene: Scene, { name }: EventOf<'conditionEnded'>): Sentence | undefined {
  const { before, after } = scene;
  if (has(scene, 'conditionBegan')?.condition.name === name) return undefined;
  // Nobody comes round from a knock while a broken skull keeps them under.
  if (hasCondition(after, name)) return undefined;
  const rises = name === 'knocked-down' && !hasCondition(after, 'crawling');
  const told = rises ? `${after.name} is back on their feet` : conditionEndText(after.name, name);
  const ended = before.conditions.find((condition) => condition.name === name);
  return { text: stop(told), tone: 'heal', routine: ended?.fleeting };
}
