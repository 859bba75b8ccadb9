import type { Calendar } from '@shared/calendar/calendar';
import type { Tone } from '@shared/protocol/story';
import type { Instant } from '@shared/time';
import { possessive, spanText } from '@shared/words';
import type { Character } from '../campaign/character';
import type { CharacterEvent, EventOf } from '../campaign/events';
import type { Happening } from '../campaign/journal';
import type { Ruleset } from '../rules/schema';
import { woundName } from './describe';

/** A happening with all that its sentences need to know. */
export interface Scene {
  happening: Happening;
  before: Character;
  after: Character;
  calendar: Calendar;
  rules: Ruleset;
}

export interface Sentence {
  text: string;
  tone?: Tone;
  routine?: boolean;
}

export const harm = (text: string): Sentence => ({ text, tone: 'harm' });
export const heal = (text: string): Sentence => ({ text, tone: 'heal' });
export const routine = (text: string): Sentence => ({ text, routine: true });
/** Ends a sentence, unless the GM's own words already have. */
export const stop = (text: string) => (/[.!?…]$/.test(text) ? text : `${text}.`);

export const has = <Type extends CharacterEvent['type']>({ happening }: Scene, type: Type) =>
  happening.events.find((event): event is EventOf<Type> => event.type === type);
export const span = ({ happening, calendar, rules }: Scene, end: Instant) =>
  spanText(end - happening.at, calendar.units, rules.roundSeconds);
export const woundOf = (scene: Scene, number: number) =>
  scene.before.wounds.find((wound) => wound.number === number) ?? has(scene, 'woundOpened')?.wound;
export const theirWound = (scene: Scene, number: number) => {
  const wound = woundOf(scene, number);
  return `${possessive(scene.after.name)} ${wound ? woundName(wound) : 'wound'}`;
};
export const agree = (subject: string, one: string, many: string) =>
  `${subject} ${subject.endsWith(' ribs') ? many : one}`;
