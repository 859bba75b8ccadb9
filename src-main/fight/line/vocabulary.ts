import type { DamageType, Region } from '@shared/body';
import { FIT, fitOf, foremost, type Match } from './matching';
import type { Token } from './tokens';

export type Verb = 'hit' | 'treat' | 'cast' | 'heal';
export type Side = 'left' | 'right';

export type Meaning =
  | { is: 'weapon'; weapon: DamageType }
  | { is: 'verb'; verb: Verb; reason?: string }
  | { is: 'place'; region: Region; side?: Side }
  | { is: 'side'; side: Side }
  | { is: 'damage' | 'for' | 'by' | 'everyone' | 'filler' };

export interface Keyword {
  /** The first of its spellings, for messages. */
  name: string;
  meaning: Meaning;
}

const SIDED = (['left', 'right'] as const).flatMap((side) =>
  (['leg', 'arm', 'hand'] as const).map((region): [string, Meaning] => [side + region, { is: 'place', region, side }]),
);

const WORDS: [spellings: string, meaning: Meaning][] = [
  ['cut cutting slash slashing', { is: 'weapon', weapon: 'cutting' }],
  ['pierce piercing puncture puncturing stab', { is: 'weapon', weapon: 'puncturing' }],
  ['crush crushing blunt bludgeon bludgeoning', { is: 'weapon', weapon: 'crushing' }],
  ['burn burning fire frost acid', { is: 'weapon', weapon: 'burn' }],
  ['hit down table', { is: 'verb', verb: 'hit' }],
  ['treat bind bandage', { is: 'verb', verb: 'treat' }],
  ['cast', { is: 'verb', verb: 'cast' }],
  ['heal heals regains', { is: 'verb', verb: 'heal' }],
  ['potion', { is: 'verb', verb: 'heal', reason: 'a potion' }],
  ['left', { is: 'side', side: 'left' }],
  ['right', { is: 'side', side: 'right' }],
  ['leg', { is: 'place', region: 'leg' }],
  ['arm', { is: 'place', region: 'arm' }],
  ['hand', { is: 'place', region: 'hand' }],
  ['body ribs chest', { is: 'place', region: 'body' }],
  ['head skull', { is: 'place', region: 'head' }],
  ['damage dmg hp', { is: 'damage' }],
];

/** Too small, or too weighty, to be recognised by their first letters. */
const WHOLE_WORDS: typeof WORDS = [
  ['for takes take', { is: 'for' }],
  ['by from', { is: 'by' }],
  ['all everyone', { is: 'everyone' }],
  ['and the on to is in', { is: 'filler' }],
  ...SIDED,
];

/** What a word could mean, apart from names. More than one is an ambiguity. */
export function keywordsFor(token: Token): Match<Keyword>[] {
  const fitting = (words: typeof WORDS, least: number) =>
    words.flatMap(([spellings, meaning]) => {
      const each = spellings
        .split(' ')
        .map((name) => ({ meant: { name, meaning }, length: 1, fit: fitOf(token, name) }));
      return foremost(each, ({ fit }) => [fit])
        .slice(0, 1)
        .filter(({ fit }) => fit >= least);
    });
  return foremost([...fitting(WORDS, FIT.slip), ...fitting(WHOLE_WORDS, FIT.whole)], ({ fit }) => [fit]);
}

/** In "ogre hits Aldric", what goes before one of these is who did it. */
export const DOINGS = new Map<string, Verb>([
  ['hits', 'hit'],
  ['treats', 'treat'],
  ['binds', 'treat'],
  ['casts', 'cast'],
]);
