// Numbers the words in the order in which they are met.
//
// Asking a `Map` for each game's word took a fifth of the time of a reading, mostly waiting for
// memory. So a word that can be spelt as integers, which is nearly any, is found in one small table.
import { detached } from '@hangman-lab/results/game-row';
import { type Spelling, spellingOf } from '@hangman-lab/results/spelling';

/** Where each thing is in a slot, which is free while its end is 0. */
const START = 0;
const MIDDLE = 1;
const END = 2;
const ID = 3;
const SLOT_LENGTH = 4;

export class WordIds {
  /** The number of its slots is a power of two, and at most three quarters of them are in use. */
  #table = new Int32Array(16 * SLOT_LENGTH);
  #lastSlot = 15;
  readonly #others = new Map<string, number>();
  #count = 0;

  /** A new word gets the next id. */
  idOf(word: string): number {
    const spelling = spellingOf(word);
    const known = spelling.wordEnd === 0 ? (this.#others.get(word) ?? -1) : this.find(spelling);
    if (known >= 0) return known;
    if (spelling.wordEnd === 0) this.#others.set(detached(word), this.#count);
    else this.#put(spelling.wordStart, spelling.wordMiddle, spelling.wordEnd, this.#count);
    if (4 * ++this.#count > 3 * this.#lastSlot) this.#grow();
    return this.#count - 1;
  }

  /** The id of a word that has been met and can be spelt, or else -1. */
  find({ wordStart, wordMiddle, wordEnd }: Spelling): number {
    if (wordEnd === 0) return -1;
    const slot = this.#slotOf(wordStart, wordMiddle, wordEnd);
    return this.#table[slot + END] === 0 ? -1 : this.#table[slot + ID];
  }

  /** Where a word is in the table, or else where it would go. */
  #slotOf(start: number, middle: number, end: number): number {
    const table = this.#table;
    const last = this.#lastSlot;
    const hash = Math.imul(
      Math.imul(Math.imul(start, 0x27d4eb2f) ^ end, 0x9e3779b1) ^ middle,
      0x85ebca6b,
    );
    for (let index = (hash >> Math.clz32(last)) & last; ; index = (index + 1) & last) {
      const slot = index * SLOT_LENGTH;
      const found = table[slot + END];
      if (found === 0) return slot;
      if (found === end && table[slot + MIDDLE] === middle && table[slot + START] === start)
        return slot;
    }
  }

  #put(start: number, middle: number, end: number, id: number): void {
    const slot = this.#slotOf(start, middle, end);
    this.#table[slot + START] = start;
    this.#table[slot + MIDDLE] = middle;
    this.#table[slot + END] = end;
    this.#table[slot + ID] = id;
  }

  #grow(): void {
    const old = this.#table;
    this.#table = new Int32Array(2 * old.length);
    this.#lastSlot = 2 * this.#lastSlot + 1;
    for (let slot = 0; slot < old.length; slot += SLOT_LENGTH) {
      const end = old[slot + END];
      if (end !== 0) this.#put(old[slot + START], old[slot + MIDDLE], end, old[slot + ID]);
    }
  }
}
