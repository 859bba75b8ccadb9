import type { Ability, Grade } from '../body';
import { UNHURT, type FigureState, type ScarMark } from '../drawings/figure';
import type { Interval, TimelineData } from '../drawings/timeline';
import type { Physique } from '../physique';
import type { Line } from './story';

export interface Caption {
  kind: 'wound' | 'affliction' | 'dying' | 'away' | 'care';
  text: string;
  grade?: Grade;
  /** Players do not know of it. */
  secret?: boolean;
}

export interface AbilityScore {
  ability: Ability;
  score: number;
  /** Without any loss or gain. */
  usual: number;
}

/** How a character looks at one step, scars and hit points aside. */
export interface Look extends Omit<FigureState, 'scars' | 'physique'> {
  /** What is going on: "Broken left leg, Serious", "In the care of a witch". */
  ailments: Caption[];
  /** Conditions and penalties: "crawling", "initiative −1". */
  effects: { text: string; secret?: boolean }[];
  /** Hit points below 0. */
  below: number;
  level: number;
  /** Those that the GM has stated, or that are not as they should be. */
  abilities: AbilityScore[];
  place: string | null;
}

/** A whole life, laid out so that any moment of it can be drawn without asking the core again. */
export interface Replay {
  character: number;
  name: string;
  /** "fighter 3" */
  classAndLevel: string;
  physique: Physique;
  timeline: TimelineData;
  /** Each distinct look, once. */
  looks: Look[];
  /** For each of the timeline's steps, its place in `looks`. */
  lookAt: number[];
  /** Each with the step at which it appears. */
  scars: (ScarMark & { step: number })[];
  /** The steps worth stopping at, in order: all but routine recovery. */
  changes: number[];
  fights: Interval[];
}

/** The story is fetched in pages of this many changes. */
export const STORY_PAGE = 40;

/** The page that holds the last of so many changes. */
export const storyPageAt = (changes: number) => Math.floor(Math.max(0, changes - 1) / STORY_PAGE);

export interface StoryLine extends Line {
  step: number;
}

/** All that a character's page opens with, so that it is drawn at once. */
export interface ReplayPage extends Replay {
  /** The story's last page. */
  latest: StoryLine[];
  /** What has been noted of them up to their present, oldest first. */
  notes: Line[];
}

const BLANK: Look = { ...UNHURT, ailments: [], effects: [], below: 0, level: 0, abilities: [], place: null };

export const lookAt = (replay: Replay, step: number): Look => replay.looks[replay.lookAt[step] ?? 0] ?? BLANK;

export function figureAt(replay: Replay, step: number): FigureState {
  const { wounds, lost, missing, aids, fever, sickness, dead } = lookAt(replay, step);
  const scars = replay.scars.filter((scar) => scar.step <= step);
  return { physique: replay.physique, wounds, scars, lost, missing, aids, fever, sickness, dead };
}
