import type { Calendar } from '@shared/calendar/calendar';
import type { Tone } from '@shared/protocol/story';
import type { Instant } from '@shared/time';
import { possessive, spanText } from '@shared/words';
import type { Character } from '../model/character';
import type { CharacterEvent, EventOf } from '../model/events';
import type { Happening } from '../model/journal';
import { sameName } from '../model/lookup';
import { woundName } from '../model/names';
import type { Ruleset } from '../rules/schema';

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
/** Ends a sentence, unless the GM's own words, or a name such as "Wat Jr.", already have. */
export const stop = (text: string) => (/[.!?…。！？]["'’”]?$/.test(text) ? text : `${text}.`);

export const has = <Type extends CharacterEvent['type']>({ happening }: Scene, type: Type) =>
  happening.events.find((event): event is EventOf<Type> => event.type === type);
export const span = ({ happening, calendar, rules }: Scene, end: Instant) =>
  spanText(end - happening.at, calendar.units, rules.roundSeconds);
export const woundOf = (scene: Scene, number: number) =>
  scene.before.wounds.find((wound) => wound.number === number) ?? has(scene, 'woundOpened')?.wound;
/** "Ann’s broken ribs", or "their own broken ribs" when it is Ann who tends them. */
export function theirWound(scene: Scene, number: number, by?: string): string {
  const wound = woundOf(scene, number);
  return `${whose(scene, by)} ${wound ? woundName(wound) : 'wound'}`;
}
export const isSelf = ({ after }: Scene, by?: string) => by !== undefined && sameName(by, after.name);
export const whose = (scene: Scene, by?: string) => (isSelf(scene, by) ? 'their own' : possessive(scene.after.name));
/** A subject and its verb. Ribs are the one part that is plural. */
export const agree = (subject: string, one: string, many: string) =>
  `${subject} ${/(^| )ribs$/.test(subject) ? many : one}`;
