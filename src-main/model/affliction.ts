import type { AfflictionEnd, AfflictionKind, Severity } from '@shared/body';
import { after, type Instant } from '@shared/time';
import type { StageTraits } from '../rules/afflictions';
import type { Effect } from '../rules/effects';
import type { Blow } from './blow';

// One model for wound infections, diseases, poisons, curses, and injuries that run a course.

/** A stage with its lengths rolled, in seconds. */
export interface Stage extends StageTraits {
  /** Missing if it lasts until it is cured. */
  seconds?: number;
  /** Strength and Constitution lost for each full week of infection. It alters no roll. */
  weeklyLoss?: number;
  afterCure?: number;
  each?: { seconds: number; effects: Effect[] };
  then?: Effect[];
}

export interface Affliction {
  /** "infection 2". Infections are numbered apart from the rest, as scripts know them. */
  id: string;
  number: number;
  /** Names its dice. */
  key: string;
  kind: AfflictionKind;
  name: string;
  /** The present stage, and those to come. */
  stages: readonly [Stage, ...Stage[]];
  ends: AfflictionEnd;
  /** The end of the present stage. Null if it has none, waits for rest, or players may not see it. */
  due: Instant | null;
  /** The seconds left of a stage that waits for them to rest. */
  left?: number;
  tollDue?: Instant;
  /** Counts afflictions as their symptoms appear, which is all that players can count. Missing while none show. */
  bout?: number;
  secret?: boolean;
  nameKnown?: boolean;
  endKnown?: boolean;
  /** Only in the players' view. */
  endHidden?: boolean;
  curedBy?: string[];
  fullMoons?: boolean;
  /** The rules that its saves and effects are played by, and what they know of the blow that began it. */
  rules?: number;
  blow?: Blow;
  by?: string;
  /** An infection's. */
  wound?: number;
  severity?: Severity;
}

export const UNKNOWN_AILMENT = 'an unknown ailment';

export const stageOf = ({ stages }: Affliction) => stages[0];
export const isInfection = ({ kind }: Affliction) => kind === 'infection';

/** Players can see that it is there. */
export const hasSymptoms = ({ bout }: Affliction) => bout !== undefined;
/** It shows, and is not something that they have come to live with. */
export const isSymptomatic = (affliction: Affliction) => hasSymptoms(affliction) && !stageOf(affliction).forGood;
export const isBedridden = (affliction: Affliction) => stageOf(affliction).conditions?.includes('bedridden') ?? false;

export const CONVALESCENT = 'convalescent';
/** The stage of an infection after its fever has broken. Players have no severity, so theirs goes by this name. */
export const isConvalescence = ({ name }: Stage, { severity }: Affliction) =>
  name === CONVALESCENT || (name === 'mild' && severity === 'severe');

export const restPaceOf = (afflictions: readonly Affliction[]) =>
  afflictions.reduce((pace, one) => Math.min(pace, stageOf(one).restPace ?? 1), 1);
export const woundPaceOf = (afflictions: readonly Affliction[]) =>
  afflictions.reduce((pace, one) => Math.min(pace, stageOf(one).woundPace ?? 1), 1);

/** When its last stage ends, unless a save, an endless stage or a wait for rest leaves that open. */
export function lastDayOf({ stages, due }: Affliction): Instant | undefined {
  if (due === null || stages.some(({ save }) => save)) return undefined;
  const seconds = stages.slice(1).reduce((total, stage) => total + (stage.seconds ?? Infinity), 0);
  return seconds === Infinity ? undefined : after(due, seconds);
}

/** Only a cure or the GM will end it. */
export const isEndless = ({ stages, due, left }: Affliction) =>
  !stages.some(({ save }) => save) &&
  stages.some(({ seconds }, index) => (index === 0 ? (due ?? left) : seconds) === undefined);

export const deathDueOf = (affliction: Affliction) => (affliction.ends === 'death' ? lastDayOf(affliction) : undefined);

/** What players are told of a death by it, if not its name. */
export const seemingCauseOf = (affliction: Affliction) =>
  isInfection(affliction) || (affliction.nameKnown && !affliction.secret) ? undefined : UNKNOWN_AILMENT;
