// Numbers the words in the order in which they are met.
//
// Asking a `Map` for each game's word took a fifth of the time of a reading, mostly waiting for
// memory. So a short word of the letters a to z, which is nearly any word, is packed into two
// integers, and found in one small table.
import { detached } from '@hangman-lab/formats/results/game-row';

const LETTERS_AN_INTEGER = 6;
const BEFORE_A = 0x60;

/** A place in the table holds the two halves of a word, and its id. The first half is never 0. */
const PLACE = 3;

/** Five bits a letter, or -1 if some character is not from a to z. */
function packed(word: string, start: number): number {
  const end = Math.min(word.length, start + LETTERS_AN_INTEGER);
  let bits = 0;
  for (let index = start; index < end; index++) {
    const letter = word.charCodeAt(index) - BEFORE_A;
    if (letter < 1 || letter > 26) return -1;
    bits = (bits << 5) | letter;
  }
  return bits;
}

/** Where a word is in the table, or else where it would go. */
function placeIn(table: Int32Array, places: number, head: number, tail: number): number {
  const hash = Math.imul(Math.imul(head, 0x9e3779b1) ^ tail, 0x85ebca6b);
  for (let place = hash >>> (Math.clz32(places) + 1); ; place = (place + 1) & (places - 1)) {
    const at = PLACE * place;
    if (table[at] === 0 || (table[at] === head && table[at + 1] === tail)) return at;
  }
}

export class WordIds {
  /** A power of two. The table is never more than three quarters full. */
  #places = 16;
  #table = new Int32Array(PLACE * this.#places);
  readonly #others = new Map<string, number>();
  #count = 0;

  /** A new word gets the next id. The word must not be empty. */
  idOf(word: string): number {
    const head = word.length > 2 * LETTERS_AN_INTEGER ? -1 : packed(word, 0);
    const tail = packed(word, LETTERS_AN_INTEGER);
    if (head < 0 || tail < 0) return this.#others.get(word) ?? this.#addOther(word);
    const table = this.#table;
    const at = placeIn(table, this.#places, head, tail);
    if (table[at] !== 0) return table[at + 2];
    table.set([head, tail, this.#count++], at);
    if (4 * this.#count > 3 * this.#places) this.#grow();
    return this.#count - 1;
  }

  #addOther(word: string): number {
    this.#others.set(detached(word), this.#count);
    return this.#count++;
  }

  #grow(): void {
    const old = this.#table;
    this.#places *= 2;
    this.#table = new Int32Array(PLACE * this.#places);
    for (let from = 0; from < old.length; from += PLACE) {
      if (old[from] === 0) continue;
      const to = placeIn(this.#table, this.#places, old[from], old[from + 1]);
      for (let field = 0; field < PLACE; field++) this.#table[to + field] = old[from + field];
    }
  }
}
