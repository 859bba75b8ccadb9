import { z } from 'zod';
import type { Aid, BodyLocation, CountedPart, Part, Score } from '../body';
import type { FigureState } from '../drawings/figure';
import type { Instant } from '../time';
import { characterSchema, type GmAct } from './acts';
import { request } from './request';

export interface PatientWound {
  number: number;
  /** "Broken left leg, Serious" */
  title: string;
  /** The end of its present stage, if a clock runs. */
  due: Instant | null;
  /** For one that bleeds or is fatal: when it kills, and "Death in 3 rounds". */
  death: { at: Instant; text: string } | null;
  /** For one that bleeds: "Death in 3 rounds", and what treatment does about it. */
  bleeding: { danger: string; outcome: string; rolls: NamedRoll[] } | null;
  /** For one that must come off, what that leaves. */
  amputation: string | null;
}

export interface PatientAffliction {
  /** How a command names it: infections are numbered apart from the rest. */
  aim: { infection: number } | { affliction: number };
  title: string;
  /** The end of its present stage, if a clock runs. */
  due: Instant | null;
  /** When it kills, if that can be foreseen. */
  death: Instant | null;
  /** "Players see only its signs" */
  known: string;
  nameKnown: boolean;
  endKnown: boolean;
}

export interface DeclaredCondition {
  name: string;
  /** What it does, in sentences. */
  about: string;
  laysUp: boolean;
}

/** A roll that a modifier can go on. A list of them has the likeliest first, and is empty where nothing is rolled. */
export interface NamedRoll {
  name: string;
  label: string;
}

/** What the forms need to know of the rules that a character is under. */
export interface RulesInPlay {
  /** A blow itself can bring on dice. Under some rules they wait for treatment. */
  blowsRoll: boolean;
  needsDamageType: boolean;
  rollsIllness: boolean;
  /** The names of the tables, where the GM has more to call for than the one that every blow goes to. */
  tables: string[];
  conditions: DeclaredCondition[];
  /** Where a blow can land, and whether the table's author lets the GM choose. */
  places: BodyLocation[];
  placeIsChosen: boolean;
  /** The rolls that a modifier can go on, in each kind of act. */
  rolls: { blow: NamedRoll[]; treatment: NamedRoll[]; spell: NamedRoll[] };
}

/** All that an act can be aimed at. */
export interface Patient {
  hp: number;
  cap: number;
  maxHp: number;
  wounds: PatientWound[];
  /** For one who is down or dying: how they are, and what treatment does about it, if anything. */
  tending: { title: string; danger: string | null; outcome: string | null; rolls: NamedRoll[] } | null;
  /** Empty for players, in whose sight nothing is ruled on an affliction. */
  afflictions: PatientAffliction[];
  /** As they stand, with every loss and gain. */
  scores: Record<Score, number>;
  /** The losses and gains that can be ended. */
  adjustments: { key: string; score: Score; title: string; detail: string }[];
  away: { why: string; until: Instant | null } | null;
  /** Those that can be lifted by themselves. */
  conditions: { name: string; title: string; detail: string }[];
  /** Each with the title of the wound, or the number of the affliction, that it is about. */
  questions: { key: string; text: string; wound: string | null; affliction: number | null }[];
  lost: Part[];
  /** What they still have to lose, and how many of each. */
  parts: { part: Part | CountedPart; left: number }[];
  figure: FigureState;
  aid: Aid | null;
  rules: RulesInPlay;
}

/** One legal use of a spell. `wounds` and `part` go into the command as they are. */
export interface SpellUse {
  label: string;
  /** A die not yet thrown is given as its range. */
  outcome: string;
  wounds?: number[];
  part?: Part | CountedPart;
  /** It can stop the nearest death. */
  saves?: boolean;
  rolls: NamedRoll[];
  /** Where one casting takes several wounds: up to `most` of these. */
  among?: { most: number; wounds: { number: number; label: string; outcome: string }[] };
}

export interface SpellChoice {
  key: string;
  name: string;
  /** Empty when it would do nothing. */
  uses: SpellUse[];
}

export interface StockAffliction {
  name: string;
  /** What it does, in sentences. */
  about: string;
  nameKnown: boolean;
  endKnown: boolean;
}

/** As the GM last gave it, less what belonged to that one occasion. */
export type OwnAffliction = Omit<Extract<GmAct, { type: 'afflict' }>, 'type' | 'reason' | 'by'>;

/** With `at`, as the character was then. */
const patient = z.object({ character: characterSchema, at: z.int().optional() });

export const patientRequests = {
  patient: request(patient).returning<Patient>(),
  castings: request(patient).returning<SpellChoice[]>(),
  /** Those that the GM has made up, the latest first. Empty for players. The rules' own are in the summary. */
  afflictionChoices: request(z.object({})).returning<OwnAffliction[]>(),
};
