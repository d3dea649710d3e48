// Numbers the words in the order in which they are met.
//
// Asking a `Map` for each game's word took a fifth of the time of a reading, mostly waiting for
// memory. So a short word of the letters a to z, which is nearly any word, is packed into two
// integers, and found in one small table.
import { detached } from '@hangman-lab/formats/results/game-row';

/** At five bits each, they fill two integers of 30 bits. */
const MOST_LETTERS = 12;
const BEFORE_A = 0x60;

/** A place in the table holds the end of a word, its start, and its id. The end is never 0. */
const PLACE = 3;

/** Where a word is in the table, or else where it would go. */
function placeIn(table: Int32Array, places: number, end: number, start: number): number {
  const hash = Math.imul(Math.imul(end, 0x9e3779b1) ^ start, 0x85ebca6b);
  for (let place = hash >>> (Math.clz32(places) + 1); ; place = (place + 1) & (places - 1)) {
    const at = PLACE * place;
    if (table[at] === 0 || (table[at] === end && table[at + 1] === start)) return at;
  }
}

export class WordIds {
  /** A power of two. The table is never more than half full. */
  #places = 16;
  #table = new Int32Array(PLACE * this.#places);
  readonly #others = new Map<string, number>();
  #count = 0;

  /** A new word gets the next id. The word must not be empty. */
  idOf(word: string): number {
    let isPackable = word.length <= MOST_LETTERS;
    let start = 0;
    let end = 0;
    for (let index = 0; index < word.length; index++) {
      const letter = word.charCodeAt(index) - BEFORE_A;
      if (letter < 1 || letter > 26) isPackable = false;
      start = (start << 5) | (end >> 25);
      end = ((end << 5) | letter) & 0x3fffffff;
    }
    if (!isPackable) return this.#others.get(word) ?? this.#addOther(word);
    const table = this.#table;
    const at = placeIn(table, this.#places, end, start);
    if (table[at] !== 0) return table[at + 2];
    table.set([end, start, this.#count++], at);
    if (2 * this.#count > this.#places) this.#grow();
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
