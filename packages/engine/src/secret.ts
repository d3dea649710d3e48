// The word to be guessed, as letters. One object holds word after word, and allocates nothing.
import type { Alphabet } from './alphabet.ts';
import type { Spellings } from './spellings.ts';

/** A letter, and a position in a word, each fit in a byte. */
export const BYTE_VALUES = 256;

export class Secret {
  /** The letter at each position. */
  readonly spelling = new Uint8Array(BYTE_VALUES);
  /** For each letter, how many positions hold it. */
  readonly occurrences = new Uint8Array(BYTE_VALUES);
  /** Its letters as bits, where the alphabet has no more than 32. */
  mask = 0;
  positions = 0;
  hasGivens = false;
  /** The list that it was dealt from, if any, and its index there. */
  list: Spellings | undefined;
  #index = 0;
  /** Unused for a word of a list, whose text is looked up only if it is needed. */
  #word = '';
  readonly #alphabet: Alphabet;
  /** To clear four at a time. */
  readonly #occurrenceQuads = new Int32Array(this.occurrences.buffer);

  constructor(alphabet: Alphabet) {
    this.#alphabet = alphabet;
  }

  get word(): string {
    return this.list === undefined ? this.#word : this.list.wordAt(this.#index);
  }

  set(word: string): void {
    if (this.list === undefined && word === this.#word) return;
    const positions = this.#alphabet.spell(word, this.spelling);
    this.#take(this.spelling, 0, positions);
    this.#word = word;
    this.list = undefined;
    this.hasGivens = word.length !== positions && [...word].length !== positions;
  }

  setListed(list: Spellings, index: number): void {
    this.#take(list.letters, list.starts[index], list.positionsOf(index));
    this.#index = index;
    this.list = list;
    this.hasGivens = list.hasGivens(index);
  }

  #take(letters: Uint8Array, start: number, positions: number): void {
    const { spelling, occurrences } = this;
    const quads = this.#occurrenceQuads;
    for (let quad = this.#alphabet.size >> 2; quad >= 0; quad--) quads[quad] = 0;
    let mask = 0;
    for (let position = 0; position < positions; position++) {
      const letter = letters[start + position];
      mask |= 1 << letter;
      spelling[position] = letter;
      occurrences[letter]++;
    }
    this.mask = mask;
    this.positions = positions;
  }

  /** Whether these are its letters. */
  is(letters: string): boolean {
    let at = 0;
    for (let position = 0; position < this.positions; position++) {
      const letter: string | undefined = this.#alphabet.letters[this.spelling[position]];
      if (letter === undefined || !letters.startsWith(letter, at)) return false;
      at += letter.length;
    }
    return at === letters.length;
  }
}
