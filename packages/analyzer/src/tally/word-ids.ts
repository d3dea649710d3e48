// Numbers the words in the order in which they are met.
//
// Asking a `Map` for each game's word took a fifth of the time of a reading, mostly waiting for
// memory. So a short word of the letters a to z, which is nearly any word, is packed into two
// integers, and found in one small table.
import { detached } from '@hangman-lab/results/game-row';

/** At five bits each, they fill two integers of 30 bits. */
const LONGEST_PACKED = 12;
const BEFORE_A = 0x60;

/** A slot has the end of a packed word, which is never 0, then its start, and then its id. */
const SLOT = { end: 0, start: 1, id: 2, length: 3 };

export class WordIds {
  /** The number of its slots is a power of two, and at most three quarters of them are in use. */
  #table = new Int32Array(16 * SLOT.length);
  #lastSlot = 15;
  readonly #others = new Map<string, number>();
  #count = 0;

  /** A new word gets the next id. The word must not be empty. */
  idOf(word: string): number {
    let isPackable = word.length <= LONGEST_PACKED;
    let start = 0;
    let end = 0;
    for (let index = 0; index < word.length; index++) {
      const letter = word.charCodeAt(index) - BEFORE_A;
      if (letter < 1 || letter > 26) isPackable = false;
      start = (start << 5) | (end >> 25);
      end = ((end << 5) | letter) & 0x3fffffff;
    }
    if (!isPackable) return this.#others.get(word) ?? this.#addOther(word);
    const slot = this.#slotOf(end, start);
    if (this.#table[slot + SLOT.end] !== 0) return this.#table[slot + SLOT.id];
    this.#fill(slot, end, start, this.#count);
    return this.#nextId();
  }

  /** Where a word is in the table, or else where it would go. */
  #slotOf(end: number, start: number): number {
    const table = this.#table;
    const last = this.#lastSlot;
    const hash = Math.imul(Math.imul(end, 0x9e3779b1) ^ start, 0x85ebca6b);
    for (let index = hash >>> Math.clz32(last); ; index = (index + 1) & last) {
      const slot = index * SLOT.length;
      const found = table[slot + SLOT.end];
      if (found === 0 || (found === end && table[slot + SLOT.start] === start)) return slot;
    }
  }

  #fill(slot: number, end: number, start: number, id: number): void {
    this.#table[slot + SLOT.end] = end;
    this.#table[slot + SLOT.start] = start;
    this.#table[slot + SLOT.id] = id;
  }

  #addOther(word: string): number {
    this.#others.set(detached(word), this.#count);
    return this.#nextId();
  }

  #nextId(): number {
    if (4 * ++this.#count > 3 * this.#lastSlot) this.#grow();
    return this.#count - 1;
  }

  #grow(): void {
    const old = this.#table;
    this.#table = new Int32Array(2 * old.length);
    this.#lastSlot = 2 * this.#lastSlot + 1;
    for (let slot = 0; slot < old.length; slot += SLOT.length) {
      const [end, start] = [old[slot + SLOT.end], old[slot + SLOT.start]];
      if (end !== 0) this.#fill(this.#slotOf(end, start), end, start, old[slot + SLOT.id]);
    }
  }
}
