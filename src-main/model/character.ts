import type {
  Aid,
  BodyLocation,
  CountedPart,
  DamageType,
  Grade,
  Missing,
  Part,
  Penalties,
  Score,
  Spot,
} from '@shared/body';
import type { Activity, GivenSheet, ProjectKind } from '@shared/protocol/acts';
import type { Sheet } from '@shared/protocol/campaign';
import { instant, type Instant } from '@shared/time';
import type { ConditionRule } from '../rules/afflictions';
import type { Lasting, Rally, Staunch } from '../rules/effects';
import type { Affliction } from './affliction';
import type { Blow, Sequel } from './blow';

/** What a wound leaves for good, on its scar. */
export interface Maiming {
  name?: string;
  effect?: string;
  penalties?: Partial<Penalties>;
}

/** The clock of a wound's present stage. */
export interface Healing {
  /** As rolled, before any spell. */
  days: number;
  /** What spells have multiplied that by. */
  factor: number;
  due: Instant;
}

/** A wound's clock towards death, which comes when time moves past `due`. */
interface Peril {
  kind: 'bleeding' | 'fatal';
  due: Instant;
  staunch?: Staunch;
}

export interface Wound {
  number: number;
  /** Names the blow that made it, and so its dice. */
  key: string;
  /** The adoption of rules under which it began, and will finish. */
  rules: number;
  at: Instant;
  location: BodyLocation;
  name?: string;
  damageType?: DamageType;
  by?: string;
  grade?: Grade;
  worst?: Grade;
  brokenBone?: boolean;
  brokeBone?: boolean;
  stump?: boolean;
  awaitingAmputation?: boolean;
  scarred?: boolean;
  /** Whether it will scar, where that does not follow from its grade or bone. */
  scars?: boolean;
  leaves?: Maiming;
  /** A part other than its own limb that it took. */
  took?: Part | CountedPart;
  /** Only the GM closes it. */
  open?: boolean;
  spot?: Spot;
  /** How many it counts as among open wounds, if not one. */
  counts?: number;
  then?: Sequel;
  holdsBack: number;
  lasting: Lasting[];
  healing?: Healing;
  peril?: Peril;
}

export interface Condition extends Omit<ConditionRule, 'about'> {
  name: string;
  /** Null is for good; `hp` is until a hit point is regained. */
  until: Instant | 'fight' | 'hp' | null;
  /** Over in a round, and not worth a line when it passes. */
  fleeting?: boolean;
  effect?: string;
  secret?: boolean;
  then?: Sequel;
}

/** A loss or a gain. One to level or maximum hit points that is for good is written into the sheet, and not kept. */
export interface Adjustment {
  key: string;
  score: Score;
  amount: number;
  /** Null is for good. */
  until: Instant | null;
  by?: string;
  secret?: boolean;
}

/** At 0 hit points, with a table that is rolled when someone tends them. */
export interface Down extends Blow {
  key: string;
  rules: number;
  table: string;
  since: Instant;
  /** When it is rolled if nobody comes. */
  due: Instant | null;
}

/** A death clock that belongs to no one wound. Death comes when time moves past `due`. */
export interface Dying {
  key: string;
  rules: number;
  cause: string;
  due: Instant;
  deadAtBelow?: number;
  fatalWounds?: number;
  rally?: Rally;
  /** When they next sink or may rally. */
  nextRound?: Instant;
  needsHp?: boolean;
  then?: Sequel;
}

export interface CareTerms {
  name?: string;
  /** Left out, the rules give it. */
  pace?: number;
  dailyCost?: number;
}

export interface Care extends CareTerms {
  since: Instant;
}

export interface Away {
  why: string;
  /** Null is until further notice. */
  until: Instant | null;
}

export interface Scar extends Maiming {
  id: string;
  wound?: number;
  location: BodyLocation;
  damageType?: DamageType;
  grade?: Grade;
  brokenBone?: boolean;
  lost?: Part | CountedPart;
  count?: number;
  /** It took the part's twin as well. */
  both?: boolean;
  by?: string;
  /** Missing for a scar from before the campaign. */
  woundedAt?: Instant;
  at: Instant;
  description?: string;
  spot?: Spot;
}

export interface Fight {
  rules: number;
  hpBefore: number;
  /** When it ends if the GM does not end it. */
  due: Instant;
  tableRolls: number;
}

export interface Project {
  name: string;
  kind: ProjectKind;
  days: number;
  dailyCost: number;
  needsFit: boolean;
  /** Seconds of work left when it last started, paused or resumed. */
  left: number;
  /** Null while paused, and once finished. */
  due: Instant | null;
}

export interface Plan extends CareTerms {
  key: string;
  what: Activity | 'care';
  from: Instant;
  to: Instant;
  begun?: boolean;
  /** The activity to go back to. */
  resume?: Activity;
}

export interface StandingOrder {
  spell: string;
  perDay: number;
  since: Instant;
  /** Castings already spent on saving lives in the day that ends at `until`. */
  spent?: { until: Instant; count: number };
}

export interface Question {
  key: string;
  wound?: number;
  text: string;
}

/**
 * A character at one moment. `evolve` assigns to these fields and never changes what they hold,
 * so a shallow copy is a safe snapshot.
 */
export interface Character {
  id: number;
  name: string;
  given: GivenSheet;
  sheet: Sheet;
  rules: number;
  /** Null on the bench. */
  party: string | null;
  /** The time of their latest happening. Their clock is this or their party's, whichever is later. */
  at: Instant;
  retired: boolean;
  /** `seeming` is the cause that players know, where the true one is kept from them. */
  death: { at: Instant; cause: string; seeming?: string } | null;
  hp: number;
  /** Damage past 0, under rules that count it. */
  below: number;
  down: Down | null;
  dying: Dying | null;
  /** Open wounds, oldest first. */
  wounds: readonly Wound[];
  woundCount: number;
  afflictions: readonly Affliction[];
  infectionCount: number;
  afflictionCount: number;
  boutCount: number;
  illSince: Instant | null;
  conditions: readonly Condition[];
  adjustments: readonly Adjustment[];
  lost: readonly Part[];
  missing: Missing;
  aid: Aid | null;
  scars: readonly Scar[];
  fight: Fight | null;
  /** The hours of recovery are counted from here. */
  recoverFrom: Instant;
  restingSince: Instant;
  activity: Activity;
  care: Care | null;
  away: Away | null;
  place: string | null;
  projects: readonly Project[];
  plans: readonly Plan[];
  orders: readonly StandingOrder[];
  questions: readonly Question[];
}

const BLANK_SHEET: Sheet = {
  class: null,
  level: 0,
  maxHp: 0,
  con: 0,
  dex: 0,
  hitDie: 0,
  conAdjustment: 0,
  saves: { poison: 0, paralysis: 0, death: 0 },
  helmet: false,
  armoured: false,
  mook: false,
  immuneToDisease: false,
  player: null,
};

/** What a life is folded from. */
export const beforeEnrolment = (id: number): Character => ({
  id,
  name: '',
  given: {},
  sheet: BLANK_SHEET,
  rules: 0,
  party: null,
  at: instant(Number.MIN_SAFE_INTEGER),
  retired: false,
  death: null,
  hp: 0,
  below: 0,
  down: null,
  dying: null,
  wounds: [],
  woundCount: 0,
  afflictions: [],
  infectionCount: 0,
  afflictionCount: 0,
  boutCount: 0,
  illSince: null,
  conditions: [],
  adjustments: [],
  lost: [],
  missing: {},
  aid: null,
  scars: [],
  fight: null,
  recoverFrom: instant(0),
  restingSince: instant(0),
  activity: 'resting',
  care: null,
  away: null,
  place: null,
  projects: [],
  plans: [],
  orders: [],
  questions: [],
});

/** Every happening that is decided or told takes one, and naming the fields is several times as fast as spreading. */
export const copyOf = (one: Readonly<Character>): Character => ({
  id: one.id,
  name: one.name,
  given: one.given,
  sheet: one.sheet,
  rules: one.rules,
  party: one.party,
  at: one.at,
  retired: one.retired,
  death: one.death,
  hp: one.hp,
  below: one.below,
  down: one.down,
  dying: one.dying,
  wounds: one.wounds,
  woundCount: one.woundCount,
  afflictions: one.afflictions,
  infectionCount: one.infectionCount,
  afflictionCount: one.afflictionCount,
  boutCount: one.boutCount,
  illSince: one.illSince,
  conditions: one.conditions,
  adjustments: one.adjustments,
  lost: one.lost,
  missing: one.missing,
  aid: one.aid,
  scars: one.scars,
  fight: one.fight,
  recoverFrom: one.recoverFrom,
  restingSince: one.restingSince,
  activity: one.activity,
  care: one.care,
  away: one.away,
  place: one.place,
  projects: one.projects,
  plans: one.plans,
  orders: one.orders,
  questions: one.questions,
});

export const isEnrolled = (character: Character) => character.name !== '';
export const isInPlay = ({ death, retired }: Character) => !death && !retired;
