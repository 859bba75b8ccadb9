import { searchable, wordsSought } from '@shared/spelling';

interface Findable {
  label: string;
  detail?: string;
  keywords?: string;
}

/** The choices that hold every typed word. One that begins as typed comes first, then matches at the start of words, and keywords last. */
export function matching<Choice extends Findable>(choices: Choice[], typed: string): Choice[] {
  const words = wordsSought(typed);
  // The palette has every action for every character: thousands of choices, made of a few hundred texts.
  const plain = new Map<string, string>();
  const plainly = (text = '') => plain.get(text) ?? plain.set(text, ` ${searchable(text)}`).get(text) ?? '';
  const ranked = choices.flatMap((choice) => {
    const text = plainly(choice.label) + plainly(choice.detail);
    const unshown = words.filter((word) => !text.includes(word));
    const keywords = plainly(choice.keywords);
    if (!unshown.every((word) => keywords.includes(` ${word}`))) return [];
    const midWord = words.filter((word) => !text.includes(` ${word}`)).length;
    const rank = text.startsWith(` ${words.join(' ')}`) ? 0 : 1 + midWord + unshown.length;
    return [{ choice, rank }];
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ choice }) => choice);
}
