// A list's words as one array of letters. Reading a string waits for memory, and is slow by the
// character, so dealing and indexing use the letters, and a word becomes a string only when asked for.
import { type Alphabet, codePointAt, NO_LETTER } from './alphabet.ts';

const NEWLINE = 0x0a;

export class Spellings {
  readonly alphabet: Alphabet;
  readonly size: number;
  /** The letters of each word in turn, without its other characters. */
  readonly letters: Uint8Array;
  /** Where each word begins in `letters`, and then where the last ends. */
  readonly starts: Int32Array;
  readonly #text: string;
  /** Where each word begins in the text. */
  readonly #offsets: Int32Array;
  /** The words that have characters which are not letters. */
  readonly #withGivens = new Set<number>();

  /** `text` has one word to a line. */
  constructor(text: string, alphabet: Alphabet) {
    this.alphabet = alphabet;
    this.#text = text;
    // Room for the most words that so much text can hold. What is never written to costs nothing.
    this.letters = new Uint8Array(text.length);
    this.starts = new Int32Array((text.length >> 1) + 2);
    this.#offsets = new Int32Array(this.starts.length);
    this.size = text === '' ? 0 : this.#read(text);
  }

  /** Gives the number of words. */
  #read(text: string): number {
    const { alphabet, letters, starts } = this;
    let words = 0;
    for (let index = 0, end = 0; index <= text.length; index++) {
      const codePoint = index < text.length ? codePointAt(text, index) : NEWLINE;
      const letter = alphabet.letterOf(codePoint);
      if (letter !== NO_LETTER) letters[end++] = letter;
      else if (codePoint !== NEWLINE) this.#withGivens.add(words);
      else {
        starts[++words] = end;
        this.#offsets[words] = index + 1;
      }
      if (codePoint > 0xffff) index++;
    }
    return words;
  }

  wordAt(word: number): string {
    return this.#text.slice(this.#offsets[word], this.#offsets[word + 1] - 1);
  }

  positionsOf(word: number): number {
    return this.starts[word + 1] - this.starts[word];
  }

  hasGivens(word: number): boolean {
    return this.#withGivens.size > 0 && this.#withGivens.has(word);
  }
}
