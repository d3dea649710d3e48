// A list's words as one array of letters. Reading a string waits for memory, and is slow by the
// character, so each is read once here, and dealing and indexing use the letters.
import type { Alphabet } from './alphabet.ts';

/** Whether a word with so many letters has other characters too. */
export function hasGivens(word: string, places: number): boolean {
  return word.length !== places && [...word].length !== places;
}

export class Spellings {
  readonly words: readonly string[];
  readonly alphabet: Alphabet;
  /** The letters of each word in turn, without its other characters. */
  readonly letters: Uint8Array;
  /** Where each word begins in `letters`, and then where the last ends. */
  readonly starts: Int32Array;
  /** The words that have characters which are not letters. */
  readonly #withGivens = new Set<number>();

  constructor(words: readonly string[], alphabet: Alphabet) {
    this.words = words;
    this.alphabet = alphabet;
    this.letters = new Uint8Array(words.reduce((sum, word) => sum + word.length, 0));
    this.starts = new Int32Array(words.length + 1);
    for (let word = 0, end = 0; word < words.length; word++) {
      const places = alphabet.spell(words[word], this.letters, end);
      if (hasGivens(words[word], places)) this.#withGivens.add(word);
      end += places;
      this.starts[word + 1] = end;
    }
  }

  placesOf(word: number): number {
    return this.starts[word + 1] - this.starts[word];
  }

  hasGivens(word: number): boolean {
    return this.#withGivens.size > 0 && this.#withGivens.has(word);
  }
}
