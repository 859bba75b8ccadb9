import { GRADES, regionOf } from '@shared/body';
import { invalid, Refusal } from '@shared/errors';
import { after, type Instant } from '@shared/time';
import { woundPaceOf } from '../model/affliction';
import type { CareTerms, Character, Healing, Scar, Wound } from '../model/character';
import { withDeclared } from '../model/conditions';
import type { WoundChange, WoundEnd } from '../model/events';
import type { Timed } from '../rules/amounts';
import type { Lasting } from '../rules/effects';
import type { Ruleset } from '../rules/schema';
import type { Facts } from './amounts';
import { woundStageAfter } from './next-change';
import type { Subject } from './subject';

// The course of a wound: opening, stepping down, closing and scarring.

/** The days of healing that one day counts as, for a wound that began under `rules`. */
export const paceOf = (rules: Ruleset, { care, afflictions }: Pick<Character, 'care' | 'afflictions'>) =>
  (care ? (care.pace ?? rules.general.careFactor) : 1) * woundPaceOf(afflictions);

export function openWound(character: Character, number: number): Wound {
  const wound = character.wounds.find((open) => open.number === number);
  if (!wound) throw new Refusal('not-found', `${character.name} has no open wound ${number}.`, { field: 'wound' });
  return wound;
}

export const cellOf = (rules: Ruleset, { location, damageType, grade }: Wound) =>
  grade && damageType ? rules.cells?.[regionOf(location)]?.[damageType][grade] : undefined;

/** The wound with what its grade, cell and bone do, beside its own effects. */
export function withEffects(rules: Ruleset, wound: Wound, own: Lasting[] = []): Wound {
  const bone = wound.brokenBone ? rules.bones.lasting[regionOf(wound.location)] : undefined;
  const lasting = [...own, cellOf(rules, wound)?.lasting, bone]
    .filter((effect) => effect !== undefined)
    .map((effect) => withDeclared(rules, effect));
  const byGrade = (wound.grade && rules.grades?.[wound.grade].holdsBack) ?? 0;
  return { ...wound, holdsBack: lasting.reduce((total, { holdsBack = 0 }) => total + holdsBack, byGrade), lasting };
}

/** The roll for a wound's present stage. A Critical wound serves its own days before its bone's weeks. */
function stageLength(rules: Ruleset, wound: Wound): Timed | undefined {
  if (wound.awaitingAmputation) return undefined;
  if (wound.brokenBone && wound.grade !== 'critical') return rules.bones.heals;
  return wound.grade && rules.grades?.[wound.grade].heals;
}

/** The wound a grade lower, before its time is rolled. Undefined when the next step is to close. */
function nextStage(rules: Ruleset, wound: Wound): Wound | undefined {
  const stage = woundStageAfter(wound);
  if (stage === 'over') return undefined;
  return withEffects(rules, { ...wound, ...stage, awaitingAmputation: undefined, healing: undefined });
}

export const healingFor = (subject: Subject, rules: Ruleset, seconds: number): Healing => ({
  days: seconds / subject.day,
  factor: 1,
  due: after(subject.now, Math.ceil(seconds / paceOf(rules, subject.state))),
});

/** The wound with its present stage's time rolled, if it has one. */
export function withHealing(subject: Subject, wound: Wound, length?: Timed, facts?: Facts): Wound {
  const rules = subject.world.rules(wound.rules);
  const timed = length ?? stageLength(rules, wound);
  if (!timed || wound.open) return wound;
  return {
    ...wound,
    healing: healingFor(subject, rules, subject.rollTime(timed, wound.key, 'bookkeeping', rules, facts)),
  };
}

export function changeWound(subject: Subject, wound: Wound, change: WoundChange): void {
  subject.emit({ type: 'woundChanged', wound, change });
}

export function redate(subject: Subject, wound: Wound, healing: Healing, due: Instant): void {
  changeWound(subject, { ...wound, healing: { ...healing, due } }, 'paced');
}

/** A wound that heals, by time or by spell, drops one grade. */
export function stepDown(subject: Subject, wound: Wound): void {
  const next = nextStage(subject.world.rules(wound.rules), wound);
  if (next) changeWound(subject, withHealing(subject, next), 'eased');
  else closeWound(subject, wound, 'healed');
}

export function scarFrom({ now }: Subject, wound: Wound): Scar {
  const { number, location, damageType, worst, brokeBone, by, at, leaves, spot } = wound;
  const scarred = {
    id: `wound-${number}`,
    wound: number,
    location,
    damageType,
    grade: worst,
    brokenBone: brokeBone,
    by,
  };
  return { ...scarred, ...leaves, spot, woundedAt: at, at: now };
}

function leavesScar(
  { world, now, day }: Subject,
  { scars, brokeBone, worst, healing, open, at, rules }: Wound,
): boolean {
  const { scarsFrom, scarsFromDays } = world.rules(rules).general;
  if (scars !== undefined) return scars;
  if (brokeBone) return true;
  if (worst) return GRADES.indexOf(worst) >= GRADES.indexOf(scarsFrom);
  return (open ? (now - at) / day : (healing?.days ?? 0)) >= (scarsFromDays ?? Infinity);
}

export function closeWound(subject: Subject, wound: Wound, end: WoundEnd): void {
  subject.emit({ type: 'woundClosed', wound: wound.number, end });
  if (end === 'with-limb') return;
  if (!wound.scarred && leavesScar(subject, wound)) subject.emit({ type: 'scarred', scar: scarFrom(subject, wound) });
  if (wound.then) subject.sequels.push(wound.then);
}

export const withoutPeril = (wound: Wound): Wound => ({
  ...wound,
  peril: undefined,
  lasting: wound.lasting.filter(({ whileBleeding }) => !whileBleeding),
});

/** Each stage that a wound has yet to serve, the present one first, if any bleeding is stopped. */
export function stagesAhead(rules: Ruleset, wound: Wound): { holdsBack: number; length: Timed | undefined }[] {
  const stages = [{ holdsBack: wound.holdsBack, length: wound.peril?.staunch?.heals ?? stageLength(rules, wound) }];
  for (let next = nextStage(rules, wound); next; next = nextStage(rules, next))
    stages.push({ holdsBack: next.holdsBack, length: stageLength(rules, next) });
  return stages;
}

/** Stops a wound's bleeding. One with no time to heal in closes. */
export function staunch(subject: Subject, wound: Wound): void {
  const heals = wound.peril?.staunch?.heals;
  let bound = withoutPeril(wound);
  if (!bound.healing) bound = withHealing(subject, bound, heals);
  if (bound.healing || bound.awaitingAmputation || bound.open) changeWound(subject, bound, 'staunched');
  else closeWound(subject, bound, 'staunched');
}

/** Tries to stop a wound's bleeding, with a save where the rules call for one. Says whether it worked. */
export function tryToStaunch(subject: Subject, wound: Wound, scope: string, spellLevel = 0): boolean {
  const name = wound.peril?.staunch?.save;
  if (!name) return true;
  return subject.save(
    { scope, name, kind: 'blow', plus: { spell: spellLevel } },
    'death',
    subject.world.rules(wound.rules),
  );
}

/**
 * Moves each wound's date to suit a change in care or affliction. With `always` a date that stays is recorded too,
 * as format 1 did for every change of care, so that a correction finds those happenings unchanged.
 */
export function repaceWounds(subject: Subject, before: Pick<Character, 'care' | 'afflictions'>, always = false): void {
  for (const wound of subject.state.wounds) {
    const rules = subject.world.rules(wound.rules);
    const [was, is] = [paceOf(rules, before), paceOf(rules, subject.state)];
    const { healing } = wound;
    if (healing && (always || was !== is))
      redate(subject, wound, healing, after(subject.now, Math.ceil(((healing.due - subject.now) * was) / is)));
  }
}

/** Care on other terms takes the place of the care that they have. */
export function setCare(
  subject: Subject,
  on: boolean,
  { by, name, pace, dailyCost }: CareTerms & { by?: string } = {},
): void {
  const { care, afflictions } = subject.state;
  const terms = { name, pace, dailyCost };
  const hasTerms = Object.values(terms).some((term) => term !== undefined);
  if (hasTerms && !on) throw invalid('Care that ends has no name, pace or cost.', 'care');
  const isSame = !hasTerms || (care?.name === (name ?? by) && care?.pace === pace && care?.dailyCost === dailyCost);
  if (on === (care !== null) && isSame) return;
  subject.emit({ type: 'careSet', care: on, by, ...terms });
  repaceWounds(subject, { care, afflictions }, true);
}
