import { plain } from './calendar/typed/words';

/** What the chronicle can be narrowed to. A passage may be of several kinds. */
export const KINDS = {
  wounds: 'Blows and wounds',
  healing: 'Healing and care',
  spells: 'Spells',
  illness: 'Illness',
  deaths: 'Deaths and revivals',
  scars: 'Scars and losses',
  downtime: 'Downtime',
  company: 'The company',
  notes: 'Notes',
  campaign: 'Time, nights and rules',
  corrections: 'Corrections',
} as const;

export type Kind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];

/** Letters that a reader takes for accented, though Unicode does not take them apart. */
const LOOK_ALIKES: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ς: 'σ',
};
const LOOK_ALIKE = new RegExp(`[${Object.keys(LOOK_ALIKES).join('')}]`, 'g');

export const searchable = (text: string) => plain(text).replace(LOOK_ALIKE, (letter) => LOOK_ALIKES[letter] ?? letter);

export const wordsSought = (search = '') => searchable(search).split(' ').filter(Boolean);
