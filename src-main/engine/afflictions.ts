import { isDeepStrictEqual } from 'node:util';
import { AFFLICTION_ENDS, type AfflictionEnd } from '@shared/body';
import { Refusal } from '@shared/errors';
import { after, earlier, type Instant } from '@shared/time';
import { possessive } from '@shared/words';
import { hasSymptoms, isInfection, seemingCauseOf, stageOf, type Affliction, type Stage } from '../model/affliction';
import { signsOf } from '../model/audience';
import type { Blow } from '../model/blow';
import type { Character } from '../model/character';
import { withDeclared } from '../model/conditions';
import type { AfflictionChange, CharacterEvent } from '../model/events';
import type { AfflictionRule, StageRule } from '../rules/afflictions';
import type { Timed } from '../rules/amounts';
import type { Effect } from '../rules/effects';
import { diceOf } from '../rules/dice-text';
import { halved, secondsIn } from './amounts';
import { afflictionStageAfter } from './next-change';
import { seriesOf } from './numbering';
import type { Subject } from './subject';
import { repaceWounds } from './wounds';

// The course of an affliction, from its first stage to its end.

export function openAffliction(character: Character, what: ReturnType<typeof seriesOf>, number: number): Affliction {
  const found = character.afflictions.find(({ id }) => id === `${what} ${number}`);
  if (!found) throw new Refusal('not-found', `${character.name} has no ${what} ${number}.`, { field: what });
  return found;
}

/** Wounds go on at whatever pace the change leaves. */
function emitChange(subject: Subject, event: CharacterEvent): void {
  const { care, afflictions } = subject.state;
  subject.emit(event);
  repaceWounds(subject, { care, afflictions });
}

export const changeAffliction = (subject: Subject, affliction: Affliction, change: AfflictionChange) =>
  emitChange(subject, { type: 'afflictionChanged', affliction, change });

export const endAffliction = (subject: Subject, { id, bout }: Affliction) =>
  emitChange(subject, { type: 'afflictionEnded', affliction: id, bout });

/** The affliction as it is on entering the first of `stages`. */
function entering({ now, state }: Subject, affliction: Affliction, stages: Affliction['stages']): Affliction {
  const [{ seconds, hidden, each }] = stages;
  return {
    ...affliction,
    stages,
    due: seconds === undefined ? null : after(now, seconds),
    left: undefined,
    tollDue: each && after(now, each.seconds),
    bout: (hidden ?? false) || affliction.secret ? undefined : (affliction.bout ?? state.boutCount + 1),
  };
}

type NewAffliction = Omit<Affliction, 'id' | 'number' | 'due'> & { due?: Instant };

export function beginAffliction(subject: Subject, { due, ...given }: NewAffliction): void {
  const what = seriesOf(given.kind);
  const number = subject.numberFor(what, given.key);
  const affliction = entering(subject, { id: `${what} ${number}`, number, ...given, due: null }, given.stages);
  emitChange(subject, { type: 'afflicted', affliction: { ...affliction, due: due ?? affliction.due } });
}

/** Where an affliction comes from, and what the GM has said of who knows what. */
type Origin = Pick<Affliction, 'key' | 'by' | 'secret' | 'nameKnown' | 'endKnown'> & {
  rules: number;
  blow?: Blow;
};

/** Begins one that the rules describe. Its whole course is rolled at once, out of the players' sight unless they know it. */
export function beginFromRule(subject: Subject, name: string, rule: AfflictionRule, origin: Origin): void {
  const { key, blow } = origin;
  const rules = subject.world.rules(origin.rules);
  const endKnown = origin.endKnown ?? rule.endKnown ?? rule.kind === 'injury';
  const kind = endKnown && !origin.secret ? 'bookkeeping' : 'secret';
  const { instead } = rule;
  const isInstead = (total: number) => instead !== undefined && total <= instead.upTo;
  const takesOther =
    instead &&
    isInstead(
      subject.roll({
        scope: key,
        name: instead.roll,
        dice: diceOf(instead.dice, subject.state.sheet.hitDie),
        kind,
        band: isInstead,
      }),
    );
  const course = takesOther ? instead : rule;

  // Stages that each take half of one roll share it.
  const rolled = new Map<string | undefined, number>();
  const secondsOf = ({ half, ...timed }: Timed) => {
    const unit = secondsIn(timed.unit, subject.world.calendar, rules);
    const whole =
      (half && timed.roll ? rolled.get(timed.roll) : undefined) ?? subject.rollTime(timed, key, kind, rules, blow);
    if (half) rolled.set(timed.roll, whole);
    return half ? halved(whole / unit, half) * unit : whole;
  };
  const stageFrom = ({ for: length, afterCure, each, then, ...traits }: StageRule): Stage => ({
    ...withDeclared(rules, traits),
    seconds: length && secondsOf(length),
    afterCure: afterCure && (afterCure.dice === '0' ? 0 : secondsOf(afterCure)),
    each: each && { seconds: secondsOf(each.every), effects: each.effects },
    then: then.length > 0 ? then : undefined,
  });
  const [first = {}, ...rest] = course.stages.map(stageFrom);
  beginAffliction(subject, {
    ...origin,
    kind: rule.kind,
    name: rule.title ?? name,
    stages: [first, ...rest],
    ends: course.ends,
    nameKnown: origin.nameKnown ?? rule.nameKnown ?? true,
    endKnown: endKnown || undefined,
    curedBy: rule.curedBy,
    fullMoons: rule.fullMoons,
  });
}

const rulesIdOf = ({ state }: Subject, { rules }: Affliction) => rules ?? state.rules;

function playLater(subject: Subject, affliction: Affliction, effects: Effect[] | undefined): void {
  if (!effects) return;
  const { key, blow, name } = affliction;
  const by = hasSymptoms(affliction) ? (seemingCauseOf(affliction) ?? name) : undefined;
  const secret = !hasSymptoms(affliction) || undefined;
  subject.sequels.push({
    ...blow,
    by,
    effects,
    scope: `${key}@${subject.now}`,
    rules: rulesIdOf(subject, affliction),
    secret,
  });
}

function moveOn(subject: Subject, was: Affliction, stages: Affliction['stages'], ends = was.ends): void {
  const affliction = { ...entering(subject, was, stages), ends };
  const looksAlike =
    affliction.bout === was.bout && isDeepStrictEqual(signsOf(stages[0], was), signsOf(stageOf(was), was));
  const hides = affliction.bout === undefined ? was.bout : undefined;
  emitChange(subject, { type: 'afflictionChanged', affliction, change: looksAlike ? 'unseen' : 'stage', hides });
}

function conclude(subject: Subject, affliction: Affliction, end: AfflictionEnd): void {
  const endless = { ...stageOf(affliction), seconds: undefined, save: undefined, each: undefined, then: undefined };
  switch (end) {
    case 'recovery':
      return endAffliction(subject, affliction);
    case 'death':
      return subject.emit({ type: 'died', cause: affliction.name, seeming: seemingCauseOf(affliction) });
    case 'permanent':
      return moveOn(
        subject,
        affliction,
        [{ ...endless, name: undefined, hidden: undefined, forGood: true }],
        'recovery',
      );
    case 'ask': {
      moveOn(subject, affliction, [endless], 'recovery');
      const text = `${possessive(subject.state.name)} ${affliction.name} has run its course. What comes of it?`;
      return subject.emit({ type: 'questionAsked', question: { key: affliction.key, text } });
    }
  }
}

/** What the present stage's save chooses. Without one it is whatever comes next. */
function outcomeOf(subject: Subject, affliction: Affliction): string {
  const { save } = stageOf(affliction);
  if (!save) return 'next';
  const kind = affliction.endKnown && hasSymptoms(affliction) ? 'bookkeeping' : 'secret';
  const rules = subject.world.rules(rulesIdOf(subject, affliction));
  const scope = `${affliction.key}@${subject.now}`;
  return subject.save({ scope, name: save.roll, kind }, save.against, rules) ? save.pass : save.fail;
}

export function endStage(subject: Subject, affliction: Affliction): void {
  const outcome = outcomeOf(subject, affliction);
  playLater(subject, affliction, stageOf(affliction).then);
  const end = AFFLICTION_ENDS.find((name) => name === outcome);
  if (end) return conclude(subject, affliction, end);
  const { stages } = affliction;
  const named = stages.findIndex(({ name }, index) => index > 0 && name === outcome);
  const [next, ...rest] = stages.slice(outcome === 'again' ? 0 : Math.max(1, named));
  if (next) moveOn(subject, affliction, [next, ...rest]);
  else conclude(subject, affliction, affliction.ends);
}

/** When its stage ends by itself. One that ends in a foreseen death is left to the schedule, which asks first. */
export const stageDueOf = (affliction: Affliction) =>
  afflictionStageAfter(affliction) === 'death' ? null : affliction.due;

export function takeToll(subject: Subject, affliction: Affliction): void {
  const { each } = stageOf(affliction);
  changeAffliction(subject, { ...affliction, tollDue: each && after(subject.now, each.seconds) }, 'toll');
  playLater(subject, affliction, each?.effects);
}

/** Stops and restarts the clock of whatever counts only while they rest. */
export function tendRests(subject: Subject): void {
  const { state, now } = subject;
  for (const affliction of state.afflictions) {
    const { due, left } = affliction;
    if (!stageOf(affliction).onlyResting) continue;
    if (state.activity === 'active' && due !== null)
      changeAffliction(subject, { ...affliction, due: null, left: due - now }, 'paced');
    if (state.activity === 'resting' && left !== undefined)
      changeAffliction(subject, { ...affliction, due: after(now, left), left: undefined }, 'paced');
  }
}

/** The affliction after a cure spell, if that would shorten its stage. */
export function shortenedByCure(affliction: Affliction, now: Instant): Affliction | undefined {
  const { afterCure } = stageOf(affliction);
  const { due, left = due === null ? Infinity : due - now } = affliction;
  if (afterCure === undefined || left <= afterCure) return undefined;
  const end = after(now, afterCure);
  return affliction.left !== undefined && afterCure > 0
    ? { ...affliction, left: afterCure }
    : { ...affliction, left: undefined, due: earlier(due ?? end, end) };
}

/** Return from death ends sickness. A curse, and whatever is for good, comes back with them. */
export const outlastsDeath = (affliction: Affliction) =>
  !isInfection(affliction) &&
  affliction.ends !== 'death' &&
  (affliction.kind === 'curse' || Boolean(stageOf(affliction).forGood));
