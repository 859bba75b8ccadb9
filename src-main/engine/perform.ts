import type { DateInput } from '@shared/protocol/acts';
import { invalid, Refusal } from '@shared/errors';
import { knownTo } from '../model/audience';
import { isEnrolled } from '../model/character';
import { hpToRegain, isBleeding } from '../model/health';
import type { Act } from '../model/journal';
import { dateAhead } from '../model/lookup';
import { adjustAbility, endAdjustment } from './adjustments';
import { afflict, checkNotDoubled, reveal, withOwnDescription } from './afflict';
import { endAffliction, openAffliction } from './afflictions';
import { abandonProject, cancelPlan, makePlan, setActivity, setAway, startProject } from './downtime';
import { recordHappening, resolveOverdue } from './due';
import { changeRules, editSheet, enrol } from './enrolment';
import { checkDueDates } from './far-dates';
import { endFight, hit } from './fight';
import { inflict } from './inflict';
import { cancelOrder, giveOrder } from './orders';
import {
  addCondition,
  conditionNamed,
  editScar,
  fitAid,
  infect,
  removeCondition,
  scarOf,
  setDue,
  settleQuestion,
  usualClock,
} from './overrides';
import { withTarget, cast, checkCouldHelp, findSpell, tendByHealing } from './spells';
import type { Occasion, Subject } from './subject';
import { amputate, treat } from './surgery';
import { changeHp, die, revive } from './vitals';
import { closeWound, openWound, setCare } from './wounds';

const OPEN_TO_THE_DEAD = new Set<Act['type']>([
  'editCharacter',
  'retire',
  'returnToPlay',
  'cast',
  'revive',
  'addScar',
  'editScar',
  'removeScar',
  'dismissQuestion',
  'abandonProject',
  'cancelPlan',
  'cancelOrder',
  'revealAffliction',
  'setAway',
  'setPlace',
  'endCombat',
  'moveCharacter',
  'changeRules',
]);

const noEffect = (message: string) => new Refusal('no-effect', message);

/** Makes explicit whatever depends on the moment: dates, and which wounds are meant. */
function resolve(subject: Subject, act: Act, isNew: boolean): Act {
  const { state, now, world } = subject;
  const when = (date: DateInput, field: string) => dateAhead(world.calendar, date, field, now);
  switch (act.type) {
    case 'treat': {
      const named = act.wound === undefined ? act.wounds : [act.wound];
      const wounds = named ?? state.wounds.filter(isBleeding).map(({ number }) => number);
      return { ...act, wound: undefined, wounds: wounds.length > 0 ? wounds : undefined };
    }
    case 'amputate':
      return { ...act, wound: act.wound ?? state.wounds.find((wound) => wound.awaitingAmputation)?.number };
    case 'cast':
      return withTarget(subject, act);
    case 'afflict':
      return isNew ? withOwnDescription(subject, act) : act;
    case 'setDue': {
      const wound = isNew ? state.wounds.find(({ number }) => number === act.wound) : undefined;
      return { ...act, on: when(act.on, 'on'), clock: act.clock ?? (wound && usualClock(wound)) };
    }
    case 'addCondition':
    case 'setAway':
      return act.until === undefined ? act : { ...act, until: when(act.until, 'until') };
    case 'plan':
      return { ...act, from: when(act.from ?? now, 'from'), to: when(act.to, 'to') };
    default:
      return act;
  }
}

/** A death that the GM gave no reason for keeps, through a correction, the words in which it was first recorded. */
function unstatedCause({ life }: Subject, key: string): string {
  const first = life?.happenings.findLast(
    ({ key: other, act }) => other === key && act?.type === 'kill' && !act.reason?.trim(),
  );
  return first?.events.find((event) => event.type === 'died')?.cause ?? 'an unrecorded cause';
}

function carryOut(subject: Subject, act: Act, key: string): void {
  const { state, now } = subject;
  switch (act.type) {
    case 'addCharacter':
      return enrol(subject, act);
    case 'editCharacter':
      return editSheet(subject, act);
    case 'changeRules':
      return changeRules(subject, act.rules);
    case 'moveCharacter':
      return subject.emit({ type: 'partyChanged', party: act.party, inTransit: act.inTransit });
    case 'retire':
      if (state.retired) throw noEffect(`${state.name} has already retired.`);
      return subject.emit({ type: 'retired' });
    case 'returnToPlay':
      if (!state.retired) throw noEffect(`${state.name} has not retired.`);
      return subject.emit({ type: 'returned' });
    case 'hit':
      return hit(subject, act, key);
    case 'endCombat':
      return endFight(subject, key);
    case 'treat':
      return treat(subject, act, key);
    case 'cast':
      return cast(subject, act, key);
    case 'amputate':
      return amputate(subject, act);
    case 'setActivity':
      return setActivity(subject, act.activity);
    case 'setCare':
      return setCare(subject, act.care, act);
    case 'adjustHp':
      if (act.amount === 0 || (act.amount > 0 ? hpToRegain(state) : state.hp) === 0) {
        throw noEffect(`That would leave ${state.name} at ${state.hp} hit points, as they are.`);
      }
      // A potion or a laying on of hands is a cure like any other.
      if (act.amount > 0 && !tendByHealing(subject)) return;
      return changeHp(subject, act.amount, 'ruling', act.reason);
    case 'inflict':
      return inflict(subject, act, key);
    case 'infect':
      return infect(subject, act, key);
    case 'setDue':
      return setDue(subject, act);
    case 'closeWound':
      return closeWound(subject, openWound(state, act.wound), 'ruling');
    case 'endInfection':
      return endAffliction(subject, openAffliction(state, 'infection', act.infection));
    case 'afflict':
      return afflict(subject, act, key);
    case 'endAffliction':
      return endAffliction(subject, openAffliction(state, 'affliction', act.affliction));
    case 'revealAffliction':
      return reveal(subject, act);
    case 'adjustAbility':
      return adjustAbility(subject, act, key);
    case 'endAdjustment':
      return endAdjustment(subject, act.adjustment);
    case 'setAway':
      return setAway(subject, act);
    case 'setPlace':
      return act.place === state.place ? undefined : subject.emit({ type: 'placeSet', place: act.place });
    case 'addCondition':
      return addCondition(subject, act);
    case 'removeCondition':
      return removeCondition(subject, act.name);
    case 'dismissQuestion':
      return settleQuestion(subject, act.question);
    case 'fitAid':
      return fitAid(subject, act, key);
    case 'kill':
      return die(subject, act.reason?.trim() || unstatedCause(subject, key));
    case 'revive':
      if (!state.death) throw noEffect(`${state.name} is not dead.`);
      return revive(subject, state.death.at, act.hp ?? subject.rules.general.raisedHp, 'spell');
    case 'addScar': {
      const { location, damageType, grade, description, by, spot } = act;
      return subject.emit({
        type: 'scarred',
        scar: { id: key, location, damageType, grade, description, by, spot, at: now },
      });
    }
    case 'editScar':
      return editScar(subject, act);
    case 'removeScar':
      return subject.emit({ type: 'scarRemoved', scar: scarOf(subject, act.scar).id });
    case 'startProject':
      return startProject(subject, act);
    case 'abandonProject':
      return abandonProject(subject, act.name);
    case 'plan':
      return makePlan(subject, act, key);
    case 'cancelPlan':
      return cancelPlan(subject, act.plan);
    case 'giveOrder':
      return giveOrder(subject, act);
    case 'cancelOrder':
      return cancelOrder(subject, act.spell);
  }
}

/** While players are looking, whether an act is accepted must not tell them of anything hidden. */
function checkInPlainSight(subject: Subject, act: Act): void {
  const isOnIllness = act.type === 'setDue' && act.wound === undefined;
  if (isOnIllness || ['endInfection', 'endAffliction', 'revealAffliction'].includes(act.type)) {
    throw invalid('Rule on an illness out of the players’ sight.', 'infection');
  }
  if (act.type === 'cast' && !act.wounds)
    checkCouldHelp(knownTo('players', subject.state), findSpell(subject, act.spell).spell, act, subject.now);
  if (act.type === 'removeCondition') conditionNamed(knownTo('players', subject.state), act.name, subject.rules);
}

/** Does one act to a character, at their own time. A correction passes the `key` that it had before. */
export function perform(subject: Subject, given: Act, occasion: Occasion): void {
  const { state } = subject;
  if (given.type !== 'addCharacter' && !isEnrolled(state)) {
    throw invalid('The character had not joined the campaign by then.', 'at');
  }
  const isOpenToTheDead = OPEN_TO_THE_DEAD.has(given.type) || (given.type === 'inflict' && given.old);
  if (state.death && !isOpenToTheDead) throw noEffect(`${state.name} is dead.`);
  const isNew = occasion.key === undefined;
  const act = resolve(subject, given, isNew);
  if (isNew && act.type === 'afflict') checkNotDoubled(subject, act);
  if (subject.world.audience === 'players' && isNew) checkInPlainSight(subject, act);
  const key = occasion.key ?? subject.keyFor(act.type);
  recordHappening(subject, { ...occasion, act, key }, () => {
    carryOut(subject, act, key);
    resolveOverdue(subject);
    if (isNew) checkDueDates(subject.world.calendar, subject.happening.events, subject.now);
    // These two tell their reason in their own sentence, which players may read.
    const told = act.type === 'kill' || act.type === 'adjustHp';
    if ('reason' in act && act.reason?.trim() && !told) subject.emit({ type: 'ruled', reason: act.reason });
  });
}
