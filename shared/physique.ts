export const SEXES = ['man', 'woman'] as const;
export const BUILDS = ['slight', 'average', 'heavy'] as const;
export const KINS = ['human', 'dwarf', 'halfling', 'elf'] as const;
export const AGES = ['young', 'old'] as const;
export const HAIRS = ['waved', 'cropped', 'curly', 'bobbed', 'long', 'braids', 'bun', 'tonsure', 'bald'] as const;
export const HAIR_COLOURS = ['fair', 'red', 'brown', 'black'] as const;
export const BEARDS = ['none', 'moustache', 'goatee', 'short', 'long', 'braided'] as const;

export type Sex = (typeof SEXES)[number];
export type Build = (typeof BUILDS)[number];
export type Kin = (typeof KINS)[number];
type Age = (typeof AGES)[number];
export type Hair = (typeof HAIRS)[number];
type HairColour = (typeof HAIR_COLOURS)[number];
export type Beard = (typeof BEARDS)[number];

/** How a character is drawn. No rule reads it. */
export interface Physique {
  sex: Sex;
  build: Build;
  kin: Kin;
  age: Age;
  hair: Hair;
  /** The old are white-haired, whatever this says. */
  hairColour: HairColour;
  beard: Beard;
  /** A lost eye is covered. */
  patch: boolean;
  /** A hook is worn for a lost hand. */
  hook: boolean;
}

export const PLAIN_PHYSIQUE: Physique = {
  sex: 'man',
  build: 'average',
  kin: 'human',
  age: 'young',
  hair: 'waved',
  hairColour: 'fair',
  beard: 'none',
  patch: true,
  hook: false,
};

const KIN_WORDS: Record<Kin, RegExp> = {
  dwarf: /\bdwar(f|ves|ven)/i,
  halfling: /\b(halfling|hobbit|gnom)/i,
  elf: /(\b|high|wood|half)el(f|ves|ven|vish)\b/i,
  human: /\bhuman/i,
};

/** The kin that a class or a race names, as "dwarven vaultguard" does. A gnome is drawn as a halfling. */
export const kinNamedIn = (words: string): Kin | undefined => KINS.find((kin) => KIN_WORDS[kin].test(words));

// The lists that are used together differ in length, so that a look is slow to come round again.
const USUAL_HAIR: Record<Sex, Hair[]> = {
  man: ['waved', 'cropped', 'long', 'curly', 'bobbed'],
  woman: ['long', 'braids', 'bobbed', 'bun', 'curly'],
};
const USUAL_BEARD: Record<Kin, Beard[]> = {
  human: ['none', 'short', 'none', 'moustache', 'none', 'goatee', 'none'],
  dwarf: ['long', 'braided'],
  halfling: ['none'],
  elf: ['none'],
};
const USUAL_BUILD: Record<Kin, Build[]> = {
  human: ['average', 'slight', 'heavy'],
  dwarf: ['average', 'heavy', 'average'],
  halfling: ['average', 'heavy', 'average'],
  elf: ['average', 'slight', 'slight'],
};

/** What the GM chose, and for the rest a look that differs from one `variation`, a place in the roster, to the next. */
export function physiqueOf(chosen: Partial<Physique>, className: string, variation: number): Physique {
  const varied = <T>(usual: readonly T[]) => usual[variation % usual.length];
  const sex = chosen.sex ?? PLAIN_PHYSIQUE.sex;
  const kin = chosen.kin ?? kinNamedIn(className) ?? PLAIN_PHYSIQUE.kin;
  // A beard would be a guess at a sex, but a dwarf is hardly known for one without it.
  const mayHaveBeard = chosen.sex === 'man' || (sex === 'man' && kin === 'dwarf');
  return {
    sex,
    build: chosen.build ?? varied(USUAL_BUILD[kin]) ?? PLAIN_PHYSIQUE.build,
    kin,
    age: chosen.age ?? PLAIN_PHYSIQUE.age,
    hair: chosen.hair ?? varied(USUAL_HAIR[sex]) ?? PLAIN_PHYSIQUE.hair,
    hairColour: chosen.hairColour ?? varied(HAIR_COLOURS) ?? PLAIN_PHYSIQUE.hairColour,
    beard: chosen.beard ?? (mayHaveBeard ? varied(USUAL_BEARD[kin]) : undefined) ?? PLAIN_PHYSIQUE.beard,
    patch: chosen.patch ?? PLAIN_PHYSIQUE.patch,
    hook: chosen.hook ?? PLAIN_PHYSIQUE.hook,
  };
}
