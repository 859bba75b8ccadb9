import { z } from 'zod';
import type { Aid } from '../body';
import type { CalendarDefinition } from '../calendar/definition';
import type { Conflict } from '../errors';
import type { Instant } from '../time';
import {
  characterSchema,
  dateSchema,
  nameSchema,
  ordinal,
  type Activity,
  type GivenSheet,
  type ProjectKind,
} from './acts';
import type { CommandInput } from './commands';
import type { StockAffliction } from './patient';
import { request } from './request';
import type { Status } from './status';
import type { Line } from './story';

/** Why an advance stopped early. */
export interface Stop {
  why: 'death' | 'amputation' | 'nothing-due';
  text: string;
  /** The party that it kept from catching up. */
  party?: string;
}

/** One character before and after a correction, in a few phrases each. */
export interface Difference {
  character: number;
  name: string;
  before: string[];
  after: string[];
  dies: boolean;
  /** When they are dead from, afterwards. */
  diedAt?: Instant;
  revives: boolean;
  /** The sentences that leave their story. Those that enter it are the outcome's `lines`. */
  removed: Line[];
}

/** One character's change of party. */
export interface Move {
  name: string;
  /** The party joined and its date, or null for the bench. */
  party: { name: string; at: Instant; isNew: boolean } | null;
  /** Their own clock, before and after. */
  from: Instant;
  to: Instant;
}

/** A party, its date, and the date to which an advance takes it. */
export interface Destination {
  name: string;
  at: Instant;
  to: Instant;
}

/** What a date typed in an entry means. */
export interface When {
  at: Instant;
  /** The clock that it was read by. */
  today: Instant;
  /** The number of the game night in which it falls. */
  night: number | null;
}

export interface Outcome {
  /** The entry written. Null when there was nothing to write, after a dry run, and for players. */
  entry: number | null;
  /** A command with this id was already in the journal. */
  repeated?: boolean;
  lines: Line[];
  /** The most that any party's clock moved: "21 days". */
  passed?: string;
  stopped?: Stop[];
  moves?: Move[];
  differences?: Difference[];
  dropped?: Conflict[];
}

export interface Sheet {
  class: string | null;
  level: number;
  maxHp: number;
  con: number;
  dex: number;
  /** These four are missing where the GM has not stated them. */
  str?: number;
  int?: number;
  wis?: number;
  cha?: number;
  hitDie: number;
  conAdjustment: number;
  saves: { poison: number; paralysis: number; death: number };
  helmet: boolean;
  armoured: boolean;
  mook: boolean;
  immuneToDisease: boolean;
  player: string | null;
  /** The character whom a henchman serves. */
  employer?: number;
}

export interface Summary {
  id: string;
  name: string;
  calendar: CalendarDefinition;
  start: Instant;
  /** The date of the latest party. */
  today: Instant;
  /** The furthest that anyone has come, waiting or on the bench. */
  latestClock: Instant;
  roundSeconds: number;
  rules: {
    name: string;
    title: string;
    classes: string[];
    needsDamageType: boolean;
    graded: boolean;
    afflictions: StockAffliction[];
    projectsNeedingFit: ProjectKind[];
  };
  /** Parties that have members, the latest first. */
  parties: { name: string; at: Instant }[];
  characters: {
    id: number;
    name: string;
    party: string | null;
    at: Instant;
    /** Their party has yet to reach their date. */
    waiting: boolean;
    alive: boolean;
    retired: boolean;
    away: boolean;
    place: string | null;
    /** Whose henchman they are. */
    employer: number | null;
    /** What waits on the GM. */
    awaits: { amputation: boolean; answer: boolean };
    /** They have a disease, poison or curse that the GM may tell players of. Never so for players. */
    afflicted: boolean;
  }[];
  /** What each would take back or bring back, or null when there is nothing. */
  undo: string | null;
  redo: string | null;
}

export interface CharacterSheet {
  id: number;
  name: string;
  party: string | null;
  /** What the GM stated; the rest of `sheet` comes from the class tables. */
  given: GivenSheet;
  sheet: Sheet;
  activity: Activity;
  care: { name?: string; pace?: number; dailyCost?: number } | null;
  /** The pace of care for which none is stated. */
  usualPace: number;
  aid: Aid | null;
}

export const campaignRequests = {
  /** Checked against `commandSchema` on its way to the journal. */
  command: request(z.custom<CommandInput>()).returning<Outcome>(),
  status: request(z.object({ at: dateSchema.optional() })).returning<Status>(),
  summary: request(z.object({})).returning<Summary>(),
  destinations: request(z.object({ to: dateSchema, party: nameSchema.optional() })).returning<Destination[]>(),
  /** For a character, or else a newcomer to `party`. `edited` is the entry whose date is being corrected. */
  when: request(
    z.object({
      date: dateSchema,
      /** `date` is one to come, such as a condition's end, in an entry that is `made` then, or else now. */
      ahead: z.object({ made: dateSchema.optional() }).optional(),
      character: characterSchema.optional(),
      party: nameSchema.optional(),
      edited: z.object({ entry: ordinal, step: ordinal.optional(), character: ordinal.optional() }).optional(),
    }),
  ).returning<When>(),
  characterSheet: request(z.object({ character: characterSchema })).returning<CharacterSheet>(),
};
