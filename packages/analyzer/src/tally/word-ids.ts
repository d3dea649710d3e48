// Numbers the words in the order in which they are met.
//
// Asking a `Map` for each game's word took a fifth of the time of a reading, mostly waiting for
// memory. So a short word of the letters a to z, which is nearly any word, is packed into two
// integers, and found in one small table.
import { detached } from '@hangman-lab/formats/results/game-row';

/** At five bits each, they fill two integers of 30 bits. */
const MOST_LETTERS = 12;
const BEFORE_A = 0x60;

export class WordIds {
  /** One more than an id, or 0. Its length is a power of two, and it is at most half full. */
  #table = new Int32Array(16);
  /** At twice its id, the end of a packed word, which is never 0, and then its start. */
  #packed = new Int32Array(16);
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
    const place = this.#placeOf(end, start);
    if (this.#table[place] !== 0) return this.#table[place] - 1;
    this.#packed.set([end, start], 2 * this.#count);
    this.#table[place] = this.#count + 1;
    return this.#nextId();
  }

  /** Where a word is in the table, or else where it would go. */
  #placeOf(end: number, start: number): number {
    const table = this.#table;
    const packed = this.#packed;
    const last = table.length - 1;
    const hash = Math.imul(Math.imul(end, 0x9e3779b1) ^ start, 0x85ebca6b);
    for (let place = hash >>> Math.clz32(last); ; place = (place + 1) & last) {
      const id = table[place] - 1;
      if (id < 0 || (packed[2 * id] === end && packed[2 * id + 1] === start)) return place;
    }
  }

  #addOther(word: string): number {
    this.#others.set(detached(word), this.#count);
    return this.#nextId();
  }

  #nextId(): number {
    if (2 * ++this.#count === this.#table.length) this.#grow();
    return this.#count - 1;
  }

  #grow(): void {
    const packed = this.#packed;
    this.#table = new Int32Array(2 * packed.length);
    this.#packed = new Int32Array(2 * packed.length);
    this.#packed.set(packed);
    for (let id = 0; id < this.#count; id++) {
      const end = packed[2 * id];
      if (end !== 0) this.#table[this.#placeOf(end, packed[2 * id + 1])] = id + 1;
    }
  }
}
