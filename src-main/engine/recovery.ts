import { after, instant, later, type Instant } from '@shared/time';
import { restPaceOf } from '../model/affliction';
import type { Character } from '../model/character';
import { isRest } from '../model/events';
import { hpToRegain } from '../model/health';
import { diceOf, meanGainOf } from '../rules/dice-text';
import type { Subject } from './subject';
import { changeHp } from './vitals';

// Hit points that return with time.

type Patient = Pick<Subject, 'state' | 'rules' | 'world'>;

/** Infinity while an affliction bars recovery. */
function periodOf({ state, rules, world }: Patient): number {
  const { everyHours } = rules.recovery;
  const usual = everyHours === 'day' ? world.calendar.units.day : everyHours * world.calendar.units.hour;
  return Math.round(usual / restPaceOf(state.afflictions));
}

const anchorOf = ({ state, rules }: Patient) =>
  rules.recovery.unbroken ? later(state.recoverFrom, state.restingSince) : state.recoverFrom;

/** The first moment after `since` at which hit points return, while any are missing. */
export function nextRecovery(subject: Patient, since: Instant): Instant | undefined {
  const { state } = subject;
  if ((state.fight ?? state.down ?? state.dying) || hpToRegain(state) <= 0) return undefined;
  const period = periodOf(subject);
  if (meanRecovery(subject) <= 0 || period === Infinity) return undefined;
  const anchor = anchorOf(subject);
  return after(anchor, Math.max(1, Math.floor((since - anchor) / period) + 1) * period);
}

function meanRecovery({ state, rules }: Patient): number {
  const { resting, active } = rules.recovery;
  if (state.activity === 'active') return active;
  // A rest that restores all only brings someone who is below 0 back to it.
  return resting === 'all' ? state.below || state.sheet.maxHp : meanGainOf(diceOf(resting, state.sheet.hitDie));
}

export const hpPerDay = (subject: Subject) => (meanRecovery(subject) * subject.day) / periodOf(subject);

/** A rest that gave nothing leaves no die in the journal, so a correction reads it from the life, and lets it stand. */
function restedInVain({ life, livedUntil, now, state, rules, world }: Subject): boolean {
  const { resting } = rules.recovery;
  if (!life || livedUntil === undefined || now > livedUntil || state.activity === 'active' || resting === 'all')
    return false;
  const { count, add } = diceOf(resting, state.sheet.hitDie);
  if (count + add > 0) return false;
  const from = life.countAt({ at: now, position: 0 });
  const steps = [...life.walk(from, life.countAt({ at: now }))];
  if (steps.some(({ happening }) => happening.events.some(isRest))) return false;
  const wasDue = (then: Character) =>
    !then.death &&
    then.rules === state.rules &&
    then.activity === state.activity &&
    nextRecovery({ state: then, rules, world }, instant(now - 1)) === now;
  return wasDue(life.stateAfter(from)) || steps.some((step) => !step.happening.act && wasDue(step.after));
}

export function recover(subject: Subject): void {
  if (restedInVain(subject)) return;
  const { state, rules, now } = subject;
  const { resting, allAfterDays = Infinity } = rules.recovery;
  // Days in a sickbed count towards the long rest, at the pace that the affliction leaves.
  const rested = (now - state.restingSince) * restPaceOf(state.afflictions);
  if (state.activity === 'resting' && rested >= allAfterDays * subject.day)
    return changeHp(subject, hpToRegain(state), 'rest');
  const regained =
    state.activity === 'active' || resting === 'all'
      ? meanRecovery(subject)
      : subject.roll({
          scope: `rest@${now}`,
          name: 'recovery',
          dice: diceOf(resting, state.sheet.hitDie),
          kind: 'bookkeeping',
        });
  changeHp(subject, Math.max(0, regained), 'rest');
}
