import {
  fullCountOf,
  isCounted,
  isWithin,
  locationOf,
  placeName,
  type BodyLocation,
  type CountedPart,
  type Part,
} from '@shared/body';
import { Refusal } from '@shared/errors';
import type { Character, Scar, Wound } from '../model/character';
import { hasLostLeg } from '../model/health';
import type { Subject } from './subject';
import { changeWound, closeWound, scarFrom } from './wounds';

// Parts that are lost, and restored.

export interface Loss {
  part: Part | CountedPart;
  count?: number;
  /** Its twin goes too. */
  both?: boolean;
}

const EYES = ['left-eye', 'right-eye'] as const;

export const isGone = ({ lost }: Character, place: BodyLocation | Part | CountedPart) =>
  lost.some((part) => isWithin(place, part));

/** How many of a part they still have: 1 or 0 for one that is not counted. */
export function countLeft(character: Character, part: Part | CountedPart): number {
  if (isGone(character, part)) return 0;
  return isCounted(part) ? fullCountOf(part) - (character.missing[part] ?? 0) : 1;
}

export const twinOf = <Place extends string>(part: Place) =>
  part.replace(/^(left|right)/, (side) => (side === 'left' ? 'right' : 'left')) as Place;

/** A limb's other wounds go with it. `except` is the wound that took it. */
function remove(subject: Subject, part: Part, except?: Wound): void {
  for (const other of subject.state.wounds) {
    if (other.number !== except?.number && isWithin(other.location, part)) closeWound(subject, other, 'with-limb');
  }
  const { lost } = subject.state;
  if (EYES.every((eye) => lost.includes(eye)) && !lost.includes('sight'))
    subject.emit({ type: 'partLost', part: 'sight' });
}

/** Takes what is left of a part, and scars at once: with the wound that took it, or else with the scar given. */
export function takePart(subject: Subject, { part, count = 1, both }: Loss, from: Wound | Scar): void {
  const { state } = subject;
  const has = (one: Part | CountedPart) => (isCounted(one) ? countLeft(state, one) > 0 : !state.lost.includes(one));
  const parts = [...new Set(both ? [part, twinOf(part)] : [part])].filter(has);
  const [first] = parts;
  if (!first) return;
  const countOf = (one: Part | CountedPart) => (isCounted(one) ? Math.min(count, countLeft(state, one)) : undefined);
  const lost = { lost: first, count: countOf(first), both: parts.length > 1 || undefined };
  for (const one of parts) subject.emit({ type: 'partLost', part: one, count: countOf(one) });

  const wound = 'key' in from ? from : undefined;
  if (wound) changeWound(subject, { ...wound, scarred: true }, 'scarred');
  const scar = 'key' in from ? scarFrom(subject, from) : from;
  subject.emit({
    type: 'scarred',
    scar: { ...scar, ...lost, location: first === 'sight' ? scar.location : locationOf(first) },
  });
  for (const one of parts) if (!isCounted(one)) remove(subject, one, wound);
}

/** The scar stays, and does nothing more. */
export function endMaiming(subject: Subject, scar: Scar): void {
  if (scar.effect ?? scar.penalties)
    subject.emit({ type: 'scarEdited', scar: { ...scar, effect: undefined, penalties: undefined } });
}

export const partsGone = ({ lost, missing }: Character) => [...lost, ...(Object.keys(missing) as CountedPart[])];

/** Sight that went with both eyes comes back with either, and both eyes come back with sight. */
export function restorePart(subject: Subject, named: Part | CountedPart): void {
  const { state } = subject;
  if (!partsGone(state).includes(named))
    throw new Refusal('no-effect', `${state.name} has not lost their ${placeName(named)}.`, { field: 'spell' });
  const isEyeless = EYES.every((eye) => state.lost.includes(eye));
  const others = !isEyeless ? [] : named === 'sight' ? EYES : named.endsWith('-eye') ? (['sight'] as const) : [];
  for (const part of [named, ...others]) subject.emit({ type: 'partRestored', part });

  const gone = new Set<string>(partsGone(state));
  for (const wound of state.wounds) {
    const isItsStump = wound.stump && !isCounted(named) && isWithin(wound.location, named);
    if (isItsStump || (wound.took && !gone.has(wound.took))) closeWound(subject, wound, 'healed');
  }
  for (const scar of state.scars) {
    const { lost, both } = scar;
    if (lost && !gone.has(lost) && !(both && gone.has(twinOf(lost)))) endMaiming(subject, scar);
  }
  if (state.aid === 'peg-leg' && !hasLostLeg(state)) subject.emit({ type: 'aidFitted', aid: null });
}
