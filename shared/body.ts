export const SIDES = ['right', 'left'] as const;
const LIMBS = ['right-leg', 'left-leg', 'right-arm', 'left-arm', 'right-hand', 'left-hand'] as const;
export const LOCATIONS = [...LIMBS, 'body', 'head'] as const;
const FACE = ['right-eye', 'left-eye', 'right-ear', 'left-ear', 'nose', 'tongue'] as const;
export const PARTS = [...LIMBS, 'right-foot', 'left-foot', ...FACE, 'sight'] as const;
export const COUNTED_PARTS = ['right-fingers', 'left-fingers', 'right-toes', 'left-toes', 'teeth'] as const;
export const REGIONS = ['leg', 'arm', 'hand', 'body', 'head'] as const;
export const DAMAGE_TYPES = ['cutting', 'puncturing', 'crushing', 'burn'] as const;
export const GRADES = ['light', 'serious', 'critical'] as const;
export const AIDS = ['peg-leg', 'crutch'] as const;
export const SEVERITIES = ['mild', 'severe', 'terminal'] as const;
export const AFFLICTION_KINDS = ['disease', 'poison', 'curse'] as const;
export const AFFLICTION_ENDS = ['recovery', 'death', 'permanent', 'ask'] as const;
export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export const SAVES = ['poison', 'paralysis', 'death'] as const;
/** What can be drained or raised. */
export const SCORES = [...ABILITIES, 'level', 'maxHp'] as const;
export const PENALTIES = ['movement', 'initiative', 'attack', 'allRolls', 'strength', 'constitution'] as const;

export type Side = (typeof SIDES)[number];
export type Limb = (typeof LIMBS)[number];
export type BodyLocation = (typeof LOCATIONS)[number];
/** What a character can lose and live. */
export type Part = (typeof PARTS)[number];
/** What a character has several of, and loses by number. */
export type CountedPart = (typeof COUNTED_PARTS)[number];
/** How many of each are gone. */
export type Missing = Partial<Record<CountedPart, number>>;
export type Region = (typeof REGIONS)[number];
export type DamageType = (typeof DAMAGE_TYPES)[number];
export type Grade = (typeof GRADES)[number];
export type Aid = (typeof AIDS)[number];
export type Severity = (typeof SEVERITIES)[number];
/** A wound's `infection` and a table's `injury` come from the rules. Players call one `unknown` if its name is kept from them. */
export type AfflictionKind = (typeof AFFLICTION_KINDS)[number] | 'infection' | 'injury' | 'unknown';
export type AfflictionEnd = (typeof AFFLICTION_ENDS)[number];
export type Ability = (typeof ABILITIES)[number];
export type Score = (typeof SCORES)[number];
/** Negative for a penalty, and positive for a bonus. Movement is in inches. */
export type Penalties = Record<(typeof PENALTIES)[number], number>;

/** A point on the figure, as fractions of its width and height. */
export interface Spot {
  x: number;
  y: number;
}

export const isLimb = (place: string): place is Limb => (LIMBS as readonly string[]).includes(place);
export const regionOf = (location: BodyLocation) => location.slice(location.indexOf('-') + 1) as Region;
export const placeName = (place: BodyLocation | Part | CountedPart) => place.replace('-', ' ');

export const isCounted = (part: string): part is CountedPart => (COUNTED_PARTS as readonly string[]).includes(part);
export const fullCountOf = (part: CountedPart) => (part === 'teeth' ? 32 : 5);

/** Where the wound is that takes a part. */
export function locationOf(part: Part | CountedPart): BodyLocation {
  const place = part.replace(/foot|toes/, 'leg').replace('fingers', 'hand');
  return isLimb(place) ? place : 'head';
}

const HOLDS: Record<string, string[]> = {
  arm: ['hand', 'fingers'],
  hand: ['fingers'],
  leg: ['foot', 'toes'],
  foot: ['toes'],
};

/** Whether `place` goes with `part` when that is lost: a hand goes with its arm, and toes with their foot. */
export function isWithin(place: BodyLocation | Part | CountedPart, part: Part): boolean {
  const [side, name = ''] = part.split('-');
  return place === part || (HOLDS[name] ?? []).some((inner) => place === `${side}-${inner}`);
}

export const SCORE_NAMES: Record<Score, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
  level: 'level',
  maxHp: 'maximum hp',
};

export const isAbility = (name: string): name is Ability => (ABILITIES as readonly string[]).includes(name);
export const isLeg = (part: Part) => part.endsWith('-leg');
