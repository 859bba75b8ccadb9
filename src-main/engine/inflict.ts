import { isCounted, isLimb, locationOf, placeName, type Grade } from '@shared/body';
import { invalid } from '@shared/errors';
import { after } from '@shared/time';
import type { Character, Maiming, Wound } from '../model/character';
import type { ActOf } from '../model/journal';
import { tablesOf } from '../rules/tables';
import { countLeft, isGone, takePart } from './maiming';
import type { Subject } from './subject';
import { closeWound, healingFor, openWound, withEffects, withHealing } from './wounds';

// A wound that the GM enters by hand, fresh or long healed.

type Inflict = ActOf<'inflict'>;

function gradeFor(subject: Subject, { grade, lost, brokenBone }: Inflict): Grade | undefined {
  if (!subject.rules.grades) {
    if (grade) throw invalid('Wounds have no grade under these rules.', 'grade');
    return undefined;
  }
  if (brokenBone && grade === 'light') throw invalid('A broken bone is Serious or Critical.', 'grade');
  if (lost && (isLimb(lost) || lost === 'sight')) return grade ?? 'critical';
  return grade ?? (brokenBone === true || (lost && !isCounted(lost)) ? 'serious' : 'light');
}

function checkLoss(state: Character, { location, lost, count }: Inflict): void {
  if (count !== undefined && !(lost && isCounted(lost)))
    throw invalid('Only fingers, toes and teeth are counted.', 'count');
  const left = lost && countLeft(state, lost);
  if (lost && !left) throw invalid(`${state.name} has already lost their ${placeName(lost)}.`, 'lost');
  if (isGone(state, location)) throw invalid(`${state.name} has no ${placeName(location)}.`, 'location');
  if (!lost || lost === 'sight') return;
  if (left && (count ?? 1) > left)
    throw invalid(`${state.name} has only ${left} of their ${placeName(lost)} to lose.`, 'count');
  // A blow to the arm may take fingers.
  const isNear =
    locationOf(lost) === location || (isCounted(lost) && locationOf(lost) === location.replace('arm', 'hand'));
  if (!isNear)
    throw invalid(`A wound that takes the ${placeName(lost)} is on the ${placeName(locationOf(lost))}.`, 'location');
}

function checkCourse(act: Inflict, length: number | undefined, isLasting: boolean): void {
  if (act.scar === false && (isLasting || act.lost))
    throw invalid('A lost part, a lasting effect or an old injury always leaves a scar.', 'scar');
  if (act.description !== undefined && !act.old)
    throw invalid('Only an old injury takes a description. A scar’s can be rewritten.', 'description');
  if (act.open && length !== undefined) throw invalid('A wound that stays open has no time to heal in.', 'open');
  if (act.old && (act.open === true || act.unusable === true || act.bleedRounds !== undefined || length !== undefined))
    throw invalid('An old injury has healed already: it cannot be open, bleed, or take time.', 'old');
}

export function inflict(subject: Subject, act: Inflict, key: string): void {
  const { rules, state, now } = subject;
  const { location, name, by, lost, count, unusable, bleedRounds, spot } = act;
  const effect = act.effect?.trim() ? act.effect : undefined;
  const isLasting = effect !== undefined || act.old === true;
  const length = subject.secondsOf(act);
  checkLoss(state, act);
  checkCourse(act, length, isLasting);

  const brokenBone = act.brokenBone || undefined;
  const leaves: Maiming | undefined = isLasting ? { name, effect, penalties: act.penalties } : undefined;
  if (act.old) {
    const scar = {
      id: key,
      location,
      damageType: act.damageType,
      grade: act.grade,
      description: act.description,
      brokenBone,
      by,
      spot,
      ...leaves,
      at: now,
    };
    return lost ? takePart(subject, { part: lost, count }, scar) : subject.emit({ type: 'scarred', scar });
  }

  const grade = gradeFor(subject, act);
  const damageType = act.damageType ?? (grade && (brokenBone ? 'crushing' : 'cutting'));
  const identity = {
    number: subject.numberFor('wound', key),
    key,
    rules: state.rules,
    at: now,
    location,
    name,
    damageType,
    by,
  };
  const stump = (lost && isLimb(lost)) || undefined;
  const nature = {
    grade,
    worst: grade,
    brokenBone,
    brokeBone: brokenBone,
    stump,
    took: stump || lost === 'sight' ? undefined : lost,
  };
  const marks = { scars: isLasting || act.scar, leaves, open: act.open === true || undefined, spot };
  const penalties = isLasting ? undefined : act.penalties;
  const own = unusable || penalties ? [{ unusable, penalties }] : [];
  let wound: Wound = withEffects(rules, { ...identity, ...nature, ...marks, holdsBack: 0, lasting: [] }, own);
  if (bleedRounds !== undefined) wound.peril = { kind: 'bleeding', due: after(now, bleedRounds * rules.roundSeconds) };

  if (length !== undefined) wound.healing = healingFor(subject, rules, length);
  else if (tablesOf(rules).length > 0 && !wound.open) wound = withHealing(subject, wound);
  const hasNoCourse = !wound.healing && !wound.peril && !wound.open;
  if (hasNoCourse && !lost && !isLasting) throw invalid('Say how long the wound takes to heal.', 'days');

  subject.emit({ type: 'woundOpened', wound });
  if (lost) takePart(subject, { part: lost, count }, wound);
  if (hasNoCourse) closeWound(subject, openWound(state, wound.number), 'ruling');
}
