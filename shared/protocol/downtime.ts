import { z } from 'zod';
import type { Grade } from '../body';
import type { DateJson } from '../calendar/format';
import type { Instant } from '../time';
import { characterSchema, dateSchema, nameSchema, ordinal } from './acts';
import { LIMITS } from './limits';
import { request } from './request';
import type { CanPlay } from './status';

/** The answer to a script's `forecast`. A list is empty when time alone will not do it, and adds up to less than 1 when it may not. */
export interface Forecast {
  woundsClosed: { days: number; chance: number }[];
  fit: { date: DateJson; chance: number }[];
  text: string;
  /** The first day that they can play. */
  able: { date: DateJson; chance: number }[];
  ableText: string;
  /** Which lists come from trials, and are not exact. */
  estimated: { able: boolean; fit: boolean };
}

interface DayChance {
  /** The day's midnight. */
  at: Instant;
  chance: number;
}

export interface When {
  /** Empty for those whom time alone will not bring there. */
  days: DayChance[];
  /** The day that the text singles out. */
  likeliest: Instant | null;
  /** "Fit most likely on the 12th; nine times in ten by the 15th" */
  text: string;
}

/** When a character or a party will be fit, and stay so. */
export interface Fitness extends When {
  /** When they can next play. Null if they can now or `text` says that too, and for a party. */
  able: When | null;
  /** What it takes for granted: "if the bleeding is stopped". */
  proviso: string | null;
}

/** Something that takes up a character's days. */
export interface Stretch {
  kind: 'wound' | 'affliction' | 'laid-up' | 'loss' | 'away' | 'care' | 'project' | 'paused' | 'plan' | 'waiting';
  /** "Stab to the body" */
  name: string;
  /** With its stage: "Stab to the body, Serious" */
  label: string;
  grade?: Grade;
  from: Instant;
  /** Null when no end is in sight. */
  to: Instant | null;
  /** False when its dates hang on dice not yet rolled, and are those of middling luck. */
  certain: boolean;
  /** Stretches of one thing share a lane. */
  lane: string;
}

export interface DowntimeRow {
  id: number;
  name: string;
  at: Instant;
  place: string | null;
  /** Rows come with henchmen after their employer. */
  employer: { id: number; name: string } | null;
  /** Null for those who are fit. */
  fitness: Fitness | null;
  stretches: Stretch[];
}

export interface DowntimeGroup {
  /** Null is the bench. */
  party: string | null;
  at: Instant | null;
  /** Where most of them are. */
  place: string | null;
  fitness: Fitness | null;
  rows: DowntimeRow[];
}

/** A project, plan or standing order that is in force. */
export interface UnderWayItem {
  character: number;
  name: string;
  kind: 'project' | 'plan' | 'order';
  /** What the command that ends it calls it. */
  key: string;
  title: string;
  /** "10 of 14 days, 20 gp so far" */
  detail: string;
  done?: number;
}

export interface DowntimeView {
  groups: DowntimeGroup[];
  undertakings: UnderWayItem[];
}

export interface Availability {
  /** The game day asked about. */
  day: Instant;
  /** The day is today, and so are the answers. */
  isToday: boolean;
  /** On whose clock it is played. Null when that is the world's, or everyone is on the bench. */
  party: string | null;
  characters: {
    id: number;
    /** On that day. `maybe` is while dice decide whether they can play at all. */
    verdict: CanPlay | 'maybe';
    /** Of being able to play on that day. */
    chance: number;
    /** The chance comes from trials. */
    estimated: boolean;
    /** "Training, until 20 March" */
    reasons: string[];
    today: { answer: CanPlay; reasons: string[] };
    /** Under an anchor, for one who cannot play today. `likely` is while the date hangs on dice. */
    freeOn: { realDate: string; likely: boolean } | null;
  }[];
}

export interface OrderBenefit {
  /** "Should save about 9 days of healing." */
  text: string;
  characters: { name: string; without: string; withOrder: string }[];
}

export const downtimeRequests = {
  forecast: request(z.object({ character: characterSchema })).returning<Forecast>(),
  /** Null for the fit and the dead. */
  fitness: request(z.object({ character: characterSchema })).returning<Fitness | null>(),
  /** The parties that have someone to wait for. */
  partyFitness: request(z.object({})).returning<{ party: string; waitsFor: number; fitness: Fitness }[]>(),
  downtime: request(z.object({})).returning<DowntimeView>(),
  /** For a game `on` a game date, or on a `realDate` after catching up. It is played on the clock of `party`, or of the latest with anyone living. */
  whoCanPlay: request(
    z.object({ on: dateSchema.optional(), realDate: z.iso.date().optional(), party: nameSchema.optional() }),
  ).returning<Availability>(),
  /** The spells that a standing order can take. */
  orderSpells: request(z.object({})).returning<{ spell: string; name: string }[]>(),
  orderBenefit: request(
    z.object({ character: characterSchema, spell: nameSchema, perDay: ordinal.max(LIMITS.castingsPerDay) }),
  ).returning<OrderBenefit>(),
};
