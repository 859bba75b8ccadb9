import { hpCapOf } from '../model/health';
import { diceOf } from '../rules/dice-text';
import type { EffectOf } from '../rules/effects';
import type { EffectContext } from './amounts';
import { ANY_AMOUNT } from './dice';
import type { Subject } from './subject';
import { changeHp } from './vitals';

/** Hit points that a table's row or the end of a fight gives back. */
export function regain(subject: Subject, effect: EffectOf<'regain'>, context: EffectContext): void {
  const { roll: name = 'recovery', perLevels, plusOnePerLevels, upToFightStart } = effect;
  const { scope, kind } = context;
  const { state } = subject;
  const { level, hitDie } = state.sheet;
  const most = Math.min(hpCapOf(state), (upToFightStart ? state.fight?.hpBefore : undefined) ?? Infinity);
  const room = most - state.hp + state.below;
  if (room <= 0) return;
  const times = perLevels ? Math.max(1, Math.ceil(level / perLevels)) : 1;
  const once = diceOf(effect.dice ?? '0', hitDie);
  const dice = { ...once, count: once.count * times, add: once.add * times };
  const plus = {
    level: plusOnePerLevels ? Math.floor(level / plusOnePerLevels) : 0,
    ...subject.addedBy(effect.add, subject.world.rules(context.rules), context),
  };
  const regained = subject.roll({ scope, kind, name, dice, plus, band: ANY_AMOUNT });
  changeHp(subject, Math.min(room, Math.max(0, regained)), kind === 'blow' ? 'rally' : 'rest');
}
