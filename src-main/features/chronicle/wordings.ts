import { searchable } from '@shared/spelling';

/** What is told of each character, numbered. Most of a long life repeats itself, so each text is folded and searched once. */
export class Wordings {
  /** Folded for searching, by number. */
  readonly texts: string[] = [];
  /** Whom each is of, or 0 for the campaign. */
  readonly characters: number[] = [];
  private readonly byCharacter = new Map<number, Map<string, number>>();

  numberOf(text: string, character = 0): number {
    let numbers = this.byCharacter.get(character);
    if (!numbers) this.byCharacter.set(character, (numbers = new Map<string, number>()));
    const known = numbers.get(text);
    if (known !== undefined) return known;
    numbers.set(text, this.texts.length);
    this.characters.push(character);
    return this.texts.push(searchable(text)) - 1;
  }
}
