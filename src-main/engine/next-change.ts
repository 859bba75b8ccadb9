import { GRADES } from '@shared/body';
import type { Instant } from '@shared/time';
import type { Affliction, Stage as AfflictionStage } from '../model/affliction';
import type { Condition, Wound } from '../model/character';

// What each ailment turns into when its time is up. It needs no rules or dice, so views foretell it from the
// same functions that the engine plays it by.

/** The end of a present stage. Null wherever no clock runs, or the audience may not see it. */
type NextChange<Stage> = { at: Instant; becomes: Stage | 'over' } | null;

export type WoundStage = Pick<Wound, 'grade' | 'brokenBone'>;

/** A wound drops one grade at a time, and its bone has knit by the time it is Light. */
export function woundStageAfter({ grade: present, brokenBone }: WoundStage): WoundStage | 'over' {
  const grade = present && GRADES[GRADES.indexOf(present) - 1];
  return grade ? { grade, brokenBone: (brokenBone && grade !== 'light') || undefined } : 'over';
}

/** `save` is where a die will choose. */
export type AfflictionTurn = AfflictionStage | 'save' | 'death' | 'permanent' | 'ask';

export function afflictionStageAfter({ stages: [present, next], ends }: Affliction): AfflictionTurn | 'over' {
  return present.save ? 'save' : (next ?? (ends === 'recovery' ? 'over' : ends));
}

/** Its healing only: a wound that bleeds has a second clock, which `perilsOf` gives. */
export const nextChangeOfWound = (wound: Wound): NextChange<WoundStage> =>
  wound.healing ? { at: wound.healing.due, becomes: woundStageAfter(wound) } : null;

export const nextChangeOfAffliction = (affliction: Affliction): NextChange<AfflictionTurn> =>
  affliction.due === null ? null : { at: affliction.due, becomes: afflictionStageAfter(affliction) };

export const nextChangeOfCondition = ({ until }: Condition): NextChange<never> =>
  typeof until === 'number' ? { at: until, becomes: 'over' } : null;
