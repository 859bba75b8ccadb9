import { countWhile } from '@shared/search';
import { searchable } from '@shared/spelling';
import type { Night } from '../../model/campaign-events';
import { sectionsOf } from '../../model/sections';
import type { IndexedItem, SearchIndex } from './search-index';

function holdsAll(text: string, words: readonly string[]): boolean {
  for (const word of words) if (!text.includes(word)) return false;
  return true;
}

const lastSearches = new WeakMap<SearchIndex, { entries: number; words: readonly string[]; holding: Uint8Array }>();

/** 1 for each wording that holds every word. A character's lines answer to their present name, whatever they were called then. */
function wordingsHolding(searchIndex: SearchIndex, words: readonly string[]): Uint8Array {
  const { entries, lives } = searchIndex.campaign;
  const { texts, characters } = searchIndex.wordings;
  const last = lastSearches.get(searchIndex);
  // Typing on can find only what was found already.
  const narrows =
    last?.entries === entries.length && last.words.every((old) => words.some((word) => word.includes(old)));
  const holding = narrows ? last.holding : new Uint8Array(texts.length).fill(1);
  const byCharacter: (string[] | undefined)[] = [];
  const notInName = (character: number) => {
    const name = searchable(lives.get(character)?.now.name ?? '');
    return words.filter((word) => !name.includes(word));
  };
  texts.forEach((text, number) => {
    const character = characters[number] ?? 0;
    if (holding[number] && !holdsAll(text, (byCharacter[character] ??= notInName(character)))) holding[number] = 0;
  });
  lastSearches.set(searchIndex, { entries: entries.length, words, holding });
  return holding;
}

const nightTexts = new WeakMap<Night, string>();

/** Kept, since folding the recaps of decades would take as long as the rest of a search. */
function textOf(night: Night): string {
  let text = nightTexts.get(night);
  if (text === undefined)
    nightTexts.set(night, (text = searchable([night.title, night.recap, night.place].filter(Boolean).join(' '))));
  return text;
}

/** The items that hold every word, and all of a game night whose title, recap or place does. */
export function itemsFound(searchIndex: SearchIndex, words: readonly string[]): readonly IndexedItem[] {
  const { campaign, items, itemWordings } = searchIndex;
  if (words.length === 0) return items;
  const holding = wordingsHolding(searchIndex, words);
  const inNightFound = new Uint8Array(items.length);
  const countUpTo = (entry: number) => countWhile(items, ({ place }) => place <= entry);
  for (const [{ night }, lastEntry] of sectionsOf(campaign)) {
    if (night && holdsAll(textOf(night), words))
      inNightFound.fill(1, countUpTo(night.firstEntry - 1), countUpTo(lastEntry));
  }
  return items.filter((_, index) => inNightFound[index] === 1 || holding[itemWordings[index] ?? 0] === 1);
}
