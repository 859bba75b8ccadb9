import { plain } from '../../spelling';

/** Numbers, with any ordinal ending, and words. A dash is a minus only at the start of a word. */
export const wordsOf = (text: string): string[] =>
  plain(text).match(/(?:(?<![^ ,(])-)?\d+(?:(?:st|nd|rd|th)(?!\p{L}))?|[^\d ,./()-]+/gu) ?? [];

export const isNumber = (word: string) => /^-?\d/.test(word);
export const isOrdinal = (word: string) => /^\d+\D/.test(word);
/** Adding 0 turns -0 into 0. */
export const numberOf = (word: string) => parseInt(word, 10) + 0;

/** Where `phrase` first stands among `words`, or -1. */
export const findPhrase = (words: string[], phrase: string[]) =>
  phrase.length === 0 ? -1 : words.findIndex((_, start) => phrase.every((word, at) => words[start + at] === word));
