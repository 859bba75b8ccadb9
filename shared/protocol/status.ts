import type { BodyLocation, Grade, Limb, Part, Penalties, Severity } from '../body';
import type { DateJson } from '../calendar/format';

export type IllnessStage = 'incubating' | Severity;

export interface CharacterStatus {
  id: number;
  name: string;
  party: string | null;
  date: DateJson;
  alive: boolean;
  retired: boolean;
  fit: boolean;
  hp: number;
  maxHp: number;
  hpCap: number;
  /** Seconds to the nearest death by bleeding, fatal wound or terminal illness. */
  diesIn: number | null;
  conditions: string[];
  unusable: Limb[];
  lost: Part[];
  penalties: Penalties;
  wounds: {
    number: number;
    name: string;
    location: BodyLocation;
    grade: Grade | null;
    brokenBone: boolean;
    bleeding: boolean;
    daysLeft: number | null;
  }[];
  infections: { number: number; severity: Severity | null; stage: IllnessStage; daysLeft: number | null }[];
  scars: { id: string; wound: number | null; location: BodyLocation }[];
  projects: { name: string; days: number; daysDone: number; cost: number; paused: boolean; finished: boolean }[];
}

export interface Status {
  date: DateJson;
  time: string;
  characters: CharacterStatus[];
}
