import { searchable } from '@shared/spelling';

/** What is told of each character, numbered. Most of a long life repeats itself, so each text is folded and searched once. */
export class Wordings {
  /** Folded for searching, by number. */
  readonly texts: string[] = [];
  private readonly byCharacter = new Map<number | undefined, Map<string, number>>();

  numberOf(text: string, character?: number): number {
    let numbers = this.byCharacter.get(character);
    if (!numbers) this.byCharacter.set(character, (numbers = new Map<string, number>()));
    let number = numbers.get(text);
    if (number === undefined) numbers.set(text, (number = this.texts.push(searchable(text)) - 1));
    return number;
  }
}
