import { searchable } from '@shared/spelling';
import type { Night } from '../../model/campaign-events';
import type { IndexedItem, SearchIndex } from './search-index';
import { bySection } from './sections';

function holdsAll(text: string, words: readonly string[]): boolean {
  for (const word of words) if (!text.includes(word)) return false;
  return true;
}

/** Whether an item holds every word. A character's lines answer to their present name, whatever they were called then. */
function finderFor({ campaign, wordings }: SearchIndex, words: readonly string[]): (indexed: IndexedItem) => boolean {
  const byCharacter: (string[] | undefined)[] = [];
  const notInName = (character: number) => {
    const name = searchable(campaign.lives.get(character)?.now.name ?? '');
    return words.filter((word) => !name.includes(word));
  };
  const { texts } = wordings;
  // By wording: 1 if it holds them, -1 if not, and 0 until it has been read.
  const verdicts = new Int8Array(texts.length);
  return ({ character = 0, wording }) =>
    (verdicts[wording] ||= holdsAll(texts[wording] ?? '', (byCharacter[character] ??= notInName(character))) ? 1 : -1) >
    0;
}

const nightTexts = new WeakMap<Night, string>();

/** Kept, since folding the recaps of decades would take as long as the rest of a search. */
function textOf(night: Night): string {
  let text = nightTexts.get(night);
  if (text === undefined)
    nightTexts.set(night, (text = searchable([night.title, night.recap, night.place].filter(Boolean).join(' '))));
  return text;
}

const lastSearches = new WeakMap<SearchIndex, { entries: number; words: readonly string[]; found: IndexedItem[] }>();

/** The items that hold every word, and all of a game night whose title, recap or place does. */
export function itemsFound(searchIndex: SearchIndex, words: readonly string[]): readonly IndexedItem[] {
  const { campaign, items } = searchIndex;
  if (words.length === 0) return items;
  const entries = campaign.entries.length;
  const last = lastSearches.get(searchIndex);
  // Typing on can find only what was found already.
  const narrows = last?.entries === entries && last.words.every((old) => words.some((word) => word.includes(old)));
  const holdsThem = finderFor(searchIndex, words);
  const found: IndexedItem[] = [];
  for (const [{ night }, inSection] of bySection(campaign, narrows ? last.found : items)) {
    const whole = night && holdsAll(textOf(night), words);
    for (const indexed of inSection) if (whole || holdsThem(indexed)) found.push(indexed);
  }
  lastSearches.set(searchIndex, { entries, words, found });
  return found;
}
