// The word to be guessed, as letters. One object holds word after word, and allocates nothing.
import type { Alphabet } from './alphabet.ts';
import type { Spellings } from './spellings.ts';

/** A letter fits in a byte. */
export const MAX_LETTERS = 256;

export class Secret {
  /** The letter at each place. */
  readonly spelling = new Uint8Array(MAX_LETTERS);
  /** For each letter, how many places hold it. */
  readonly occurrences = new Uint8Array(MAX_LETTERS);
  /** Its letters as bits, where the alphabet has no more than 32. */
  mask = 0;
  places = 0;
  hasGivens = false;
  /** The list that it was dealt from, if any, and its index there. */
  list: Spellings | undefined;
  index = 0;
  /** Unused for a word of a list, whose text is looked up only if it is needed. */
  #word = '';
  readonly #alphabet: Alphabet;
  /** To clear four at a time. */
  readonly #occurrenceQuads = new Int32Array(this.occurrences.buffer);

  constructor(alphabet: Alphabet) {
    this.#alphabet = alphabet;
  }

  get word(): string {
    return this.list === undefined ? this.#word : this.list.wordAt(this.index);
  }

  set(word: string): void {
    if (this.list === undefined && word === this.#word) return;
    const places = this.#alphabet.spell(word, this.spelling);
    this.#take(this.spelling, 0, places);
    this.#word = word;
    this.list = undefined;
    this.hasGivens = word.length !== places && [...word].length !== places;
  }

  setListed(list: Spellings, index: number): void {
    this.#take(list.letters, list.starts[index], list.placesOf(index));
    this.index = index;
    this.list = list;
    this.hasGivens = list.hasGivens(index);
  }

  #take(letters: Uint8Array, start: number, places: number): void {
    const { spelling, occurrences } = this;
    const quads = this.#occurrenceQuads;
    for (let quad = this.#alphabet.size >> 2; quad >= 0; quad--) quads[quad] = 0;
    let mask = 0;
    for (let place = 0; place < places; place++) {
      const letter = letters[start + place];
      mask |= 1 << letter;
      spelling[place] = letter;
      occurrences[letter]++;
    }
    this.mask = mask;
    this.places = places;
  }

  /** Whether these are its letters. */
  is(letters: string): boolean {
    let at = 0;
    for (let place = 0; place < this.places; place++) {
      const letter: string | undefined = this.#alphabet.letters[this.spelling[place]];
      if (letter === undefined || !letters.startsWith(letter, at)) return false;
      at += letter.length;
    }
    return at === letters.length;
  }
}
