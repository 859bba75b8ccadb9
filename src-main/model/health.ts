import { isLeg, isLimb, placeName, regionOf, type Limb } from '@shared/body';
import type { Instant } from '@shared/time';
import { deathDueOf, isEndless, isSymptomatic, seemingCauseOf, stageOf } from './affliction';
import type { Character, Condition, Wound } from './character';
import { STANDARD_CONDITIONS } from '../rules/standard-conditions';

// How a character is, read from their recorded state alone.

const HEALTH_FIELDS = [
  'wounds',
  'afflictions',
  'conditions',
  'adjustments',
  'lost',
  'missing',
  'scars',
  'aid',
  'down',
  'dying',
  'away',
  'death',
] as const;

/** All that a character's ailments are read from. */
export type Health = Pick<Character, (typeof HEALTH_FIELDS)[number]>;

/** For two states of one life. `evolve` replaces whatever it changes, so nothing need be compared in depth. */
export const hasSameHealth = (a: Health, b: Health) => HEALTH_FIELDS.every((field) => a[field] === b[field]);

export const isBleeding = (wound: Wound) => wound.peril?.kind === 'bleeding';
export const hasLostLeg = ({ lost }: Health) => lost.some((part) => isLeg(part) || part.endsWith('-foot'));
export const hasCondition = (character: Character, name: string) => conditionsOf(character).includes(name);

/** Maximum hit points less what is held back, or an affliction's limit if that is lower. */
export function hpCapOf({ sheet, wounds, afflictions }: Character): number {
  let cap = sheet.maxHp;
  let limit = cap;
  for (const wound of wounds) cap -= wound.holdsBack;
  for (const affliction of afflictions) {
    const { holdsBack = 0, hpShare = 1 } = stageOf(affliction);
    cap -= holdsBack;
    limit = Math.min(limit, Math.ceil(sheet.maxHp * hpShare));
  }
  return Math.max(0, Math.min(cap, limit));
}

/** How many hit points could come back, counting those below 0. */
export const hpToRegain = (character: Character) => hpCapOf(character) - character.hp + character.below;

export function unusableOf({ wounds, lost }: Health): Limb[] {
  const hindered = wounds
    .filter((wound) => wound.lasting.some(({ unusable }) => unusable))
    .map(({ location }) => location);
  return [...new Set([...lost, ...hindered])].filter(isLimb);
}

export function conditionsOf(character: Health): string[] {
  if (character.death) return [];
  const names = new Set(character.conditions.map(({ name }) => name));
  for (const wound of character.wounds) {
    if (isBleeding(wound)) names.add('bleeding');
    if (wound.awaitingAmputation) names.add('awaiting-amputation');
    for (const { conditions = [] } of wound.lasting) for (const name of conditions) names.add(name);
  }
  for (const affliction of character.afflictions)
    for (const name of stageOf(affliction).conditions ?? []) names.add(name);
  if (character.down ?? character.dying) names.add('unconscious');
  if (character.dying) names.add('dying');
  if (character.lost.includes('sight')) names.add('blinded');
  // A crutch serves for any leg, and a peg only for one that is gone.
  const isAided = (leg: Limb) => (character.aid === 'peg-leg' ? character.lost.includes(leg) : character.aid !== null);
  const lame = unusableOf(character).some((limb) => regionOf(limb) === 'leg' && !isAided(limb));
  const crawls =
    character.conditions.some((one) => one.crawls) || [...names].some((name) => STANDARD_CONDITIONS.get(name)?.crawls);
  if (lame || crawls) names.add('crawling');
  return [...names];
}

/** The dead do not change, so their clocks are read at the moment of death. */
export const asOf = (character: Character, now: Instant) => character.death?.at ?? now;

/** Of a condition that has its usual meaning. */
export const laysUp = (name: string) => STANDARD_CONDITIONS.get(name)?.laysUp ?? false;

export const keepsDown = (condition: Condition) => condition.laysUp === true || laysUp(condition.name);

/** By a condition or an affliction, wounds aside. */
const isKeptDown = ({ conditions, afflictions }: Health) =>
  conditions.some(keepsDown) || afflictions.some((one) => stageOf(one).laysUp);

export const isLaidUp = (character: Health) =>
  isKeptDown(character) ||
  character.wounds.some(({ lasting }) => lasting.some((effect) => effect.laysUp)) ||
  conditionsOf(character).some(laysUp);

/** Awake and on their feet, however hurt. */
export const isUpAndAbout = (character: Character) => !character.death && !isLaidUp(character);

/** Unable even to work from a sickbed. */
export const isHelpless = (character: Character) =>
  character.conditions.some(({ helpless }) => helpless) ||
  conditionsOf(character).some((name) => STANDARD_CONDITIONS.get(name)?.helpless);

export const isFit = (character: Character) =>
  character.hp === character.sheet.maxHp &&
  character.wounds.length === 0 &&
  !character.afflictions.some(isSymptomatic) &&
  !character.death &&
  !character.dying &&
  !isKeptDown(character);

/** Unfit until the GM does something about it, however long they rest. */
export const waitsOnGm = ({ wounds, afflictions, conditions }: Character) =>
  wounds.some(({ open }) => open) ||
  conditions.some((condition) => condition.until === null && keepsDown(condition)) ||
  afflictions.some((one) => (stageOf(one).forGood ? stageOf(one).laysUp : isSymptomatic(one) && isEndless(one)));

export interface DeathDue {
  due: Instant;
  kind: 'bleeding' | 'fatal' | 'dying' | 'illness';
  /** As it would be written of their death: "bleeding from the left leg". */
  cause: string;
  /** What players would be told in its place. */
  seeming?: string;
  /** Players cannot foresee it. */
  secret?: boolean;
  /** They do not even know that anything is wrong. */
  unseen?: boolean;
  wound?: number;
  /** The id of the affliction that brings it. */
  affliction?: string;
}

/** Every way in which time would kill, the nearest first. */
export function perilsOf(character: Character): DeathDue[] {
  const clocks: DeathDue[] = [];
  if (character.death) return clocks;
  for (const { peril, number, location } of character.wounds) {
    if (!peril) continue;
    const cause = peril.kind === 'fatal' ? 'a fatal wound' : `bleeding from the ${placeName(location)}`;
    clocks.push({ due: peril.due, kind: peril.kind, cause, wound: number });
  }
  if (character.dying) clocks.push({ due: character.dying.due, kind: 'dying', cause: character.dying.cause });
  for (const affliction of character.afflictions) {
    const due = deathDueOf(affliction);
    if (due === undefined) continue;
    const { id, name, bout, endKnown } = affliction;
    clocks.push({
      due,
      kind: 'illness',
      cause: name,
      seeming: seemingCauseOf(affliction),
      secret: !(bout && endKnown),
      unseen: !bout,
      affliction: id,
    });
  }
  return clocks.sort((a, b) => a.due - b.due);
}

/** Players learn of a death that they could not foresee at its last moment, and then only if its symptoms show. */
export const isHiddenAt = ({ secret = false, unseen = false, due }: DeathDue, now: Instant) =>
  secret && (unseen || due > now);

/** Null when nothing will kill them. */
export function secondsToLive(character: Character, now: Instant): number | null {
  const [peril] = perilsOf(character);
  return peril ? peril.due - now : null;
}

/** Dead, or retired and in no danger: retiring closes no wound. */
export const isOutOfPlay = (character: Character) =>
  character.death !== null || (character.retired && perilsOf(character).length === 0);
