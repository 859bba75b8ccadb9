import { invalid, Refusal } from '@shared/errors';
import { after, type Instant } from '@shared/time';
import { possessive } from '@shared/words';
import type { Character, Condition, Wound } from '../model/character';
import { declaredCondition } from '../model/conditions';
import { conditionCalled } from '../rules/standard-conditions';
import { hasLostLeg } from '../model/health';
import type { ActOf } from '../model/journal';
import { sameName } from '../model/lookup';
import { woundName } from '../model/names';
import type { Ruleset } from '../rules/schema';
import { changeAffliction, openAffliction } from './afflictions';
import { catchInfection } from './infection';
import type { Subject } from './subject';
import { endCondition, impose } from './vitals';
import { changeWound, openWound, paceOf } from './wounds';

// Commands with which the GM overrides the tables.

export function infect(subject: Subject, act: ActOf<'infect'>, key: string): void {
  const { incubationDays } = subject.rules.infection ?? subject.rules.general.illness;
  const incubation = act.incubating ? incubationDays * subject.day : 0;
  catchInfection(subject, { key, severity: act.severity, incubation, course: subject.secondsOf(act) });
}

/** The date that is meant when the GM names only the wound: its healing, unless it is heading only for death. */
export const usualClock = ({ peril, healing }: Wound) =>
  peril && (peril.kind === 'fatal' || !healing) ? 'death' : 'healing';

/** Sets the end of a wound's or an affliction's present stage, or the moment at which a wound kills. */
export function setDue(subject: Subject, act: ActOf<'setDue'>): void {
  const due = act.on as Instant;
  if (due < subject.now) {
    const instead = act.clock === 'death' ? 'they died then, kill them' : 'it healed then, close it';
    throw invalid(`That date has passed. To say that ${instead} and back-date that.`, 'on');
  }
  const named = (['wound', 'infection', 'affliction'] as const).filter((what) => act[what] !== undefined);
  const [what] = named;
  if (!what || named.length > 1) throw invalid('Name one wound, one infection or one affliction.', 'wound');
  if (what !== 'wound') {
    if (act.clock) throw invalid('An illness has one date, so it takes no `clock`.', 'clock');
    return changeAffliction(
      subject,
      { ...openAffliction(subject.state, what, act[what] ?? 0), due, left: undefined },
      'redated',
    );
  }
  const wound = openWound(subject.state, act.wound ?? 0);
  const their = `${possessive(subject.state.name)} ${woundName(wound)}`;
  if (act.clock === 'death') {
    if (!wound.peril) throw invalid(`No death is due from ${their}.`, 'clock');
    return changeWound(subject, { ...wound, peril: { ...wound.peril, due } }, 'redated');
  }
  // An act of format 1 names no clock, and gives any wound a time to heal in.
  if (act.clock && usualClock(wound) === 'death')
    throw invalid(`No healing is due for ${their} while it is killing them.`, 'clock');
  const { days, factor, due: was } = wound.healing ?? { days: 0, factor: 1, due: subject.now };
  // The stage's whole length moves with its end, since a spell's factor applies to that.
  const added = ((due - was) * paceOf(subject.world.rules(wound.rules), subject.state)) / subject.day / factor;
  changeWound(
    subject,
    { ...wound, awaitingAmputation: undefined, open: undefined, healing: { days: days + added, factor, due } },
    'redated',
  );
}

export function settleQuestion(subject: Subject, key: string): void {
  if (!subject.state.questions.some((question) => question.key === key)) {
    throw new Refusal('not-found', `There is no such question about ${subject.state.name}.`, { field: 'question' });
  }
  subject.emit({ type: 'questionSettled', question: key });
}

export function addCondition(subject: Subject, act: ActOf<'addCondition'>): void {
  const length = subject.secondsOf(act);
  const until = length === undefined ? ((act.until as Instant | undefined) ?? null) : after(subject.now, length);
  if (length !== undefined && act.until !== undefined)
    throw invalid('Give a length or a last date, not both.', 'until');
  if (until !== null && until <= subject.now) throw invalid('A condition must end after it begins.', 'until');
  const called = conditionCalled(act.name, subject.rules);
  const present = subject.state.conditions.find(({ name }) => sameName(conditionCalled(name), called));
  // The GM's length replaces a timer that is running, even with a shorter one. Whatever they leave out stays.
  if (present) subject.emit({ type: 'conditionEnded', name: present.name, secret: present.secret });
  const was: Omit<Condition, 'until'> = present ?? declaredCondition(subject.rules, called);
  const { penalties = was.penalties, laysUp = was.laysUp, secret = was.secret, effect = was.effect } = act;
  impose(subject, { ...was, until, fleeting: undefined, penalties, laysUp, secret, effect });
  if (act.answers !== undefined) settleQuestion(subject, act.answers);
}

export function conditionNamed(state: Character, named: string, rules: Ruleset): Condition {
  const condition = state.conditions.find(({ name }) => sameName(conditionCalled(name), conditionCalled(named, rules)));
  if (!condition) {
    const message = `${state.name} has no condition "${named}" to lift. One that comes from a wound or illness ends with it.`;
    throw new Refusal('not-found', message, { field: 'name' });
  }
  return condition;
}

export const removeCondition = (subject: Subject, named: string) =>
  endCondition(subject, conditionNamed(subject.state, named, subject.rules));

/** Format 1 allowed a peg with no leg lost. One that was recorded so stands through a correction. */
function wasPegWithoutLoss({ life }: Subject, key: string): boolean {
  const index = life?.happenings.findLastIndex((happening) => happening.key === key) ?? -1;
  const then = index < 0 ? undefined : life?.stateAfter(index + 1);
  return then?.aid === 'peg-leg' && !hasLostLeg(then);
}

export function fitAid(subject: Subject, { aid }: ActOf<'fitAid'>, key: string): void {
  const { state } = subject;
  if (state.aid === aid) throw new Refusal('no-effect', `That is how ${state.name} already gets about.`);
  if (aid === 'peg-leg' && !hasLostLeg(state) && !wasPegWithoutLoss(subject, key))
    throw invalid(`${state.name} has lost no leg for a peg to replace. A crutch serves for one that is hurt.`, 'aid');
  subject.emit({ type: 'aidFitted', aid });
}

export function scarOf({ state }: Subject, id: string) {
  const scar = state.scars.find((other) => other.id === id);
  if (!scar) throw new Refusal('not-found', `${state.name} has no such scar.`, { field: 'scar' });
  return scar;
}

export function editScar(
  subject: Subject,
  { scar: id, description, spot, effect, penalties }: ActOf<'editScar'>,
): void {
  const scar = { ...scarOf(subject, id) };
  if (description !== undefined) scar.description = description ?? undefined;
  if (spot !== undefined) scar.spot = spot ?? undefined;
  if (effect !== undefined) scar.effect = effect?.trim() ? effect : undefined;
  if (penalties !== undefined) scar.penalties = penalties ?? undefined;
  subject.emit({ type: 'scarEdited', scar });
}
