// Telling whether two spellings mean the same.

/** Case, accents, and the forms of digits, spaces and dashes that word processors put in make no difference. */
export const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[\p{Cf}'‘’`"“”]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .trim();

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

/** A word without its case, width, spaces or punctuation. */
export const lettersOf = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** For names in the rules, where "rat fever" and "Rat-fever" are one. */
export const sameLetters = (a: string, b: string) => lettersOf(a) === lettersOf(b);
