// What a search has found out, in a table of fixed size where new entries replace old.
// A situation is known by three integers, and has a value and a move.
import { scramble } from '../randomness.ts';

/** Where an entry lies in the table, or `UNKNOWN`. */
export type Entry = number;

export const UNKNOWN: Entry = -1;

/** Stands for the move where the search was cut short, so that the value is only a lower bound. */
export const CUT_SHORT = -1;

const FEWEST_SLOTS = 2 ** 8;
const MOST_SLOTS = 2 ** 21;

/** An entry is 32 bytes, so that it never straddles two cache lines: six integers, then the value. */
const FIELD = { first: 0, second: 1, third: 2, age: 3, move: 4, value: 6, length: 8 };

export class Memo {
  #integers = new Int32Array(0);
  #numbers = new Float64Array(0);
  #slots = 0;
  #age = 0;

  /** Forgets everything, and makes room for about so many entries, up to 64 MB. */
  reset(entries: number): this {
    this.#slots = FEWEST_SLOTS;
    while (this.#slots < entries && this.#slots < MOST_SLOTS) this.#slots *= 2;
    this.#age = (this.#age + 1) | 0;
    if (this.#integers.length < this.#slots * FIELD.length || this.#age === 0) {
      this.#integers = new Int32Array(this.#slots * FIELD.length);
      this.#numbers = new Float64Array(this.#integers.buffer);
      this.#age = 1;
    }
    return this;
  }

  find(first: number, second: number, third: number): Entry {
    const integers = this.#integers;
    const entry = this.#entryFor(first, second, third);
    const isThere =
      integers[entry + FIELD.first] === first &&
      integers[entry + FIELD.second] === second &&
      integers[entry + FIELD.third] === third &&
      integers[entry + FIELD.age] === this.#age;
    return isThere ? entry : UNKNOWN;
  }

  valueAt(entry: Entry): number {
    return this.#numbers[(entry + FIELD.value) >> 1];
  }

  moveAt(entry: Entry): number {
    return this.#integers[entry + FIELD.move];
  }

  store(first: number, second: number, third: number, value: number, move: number): void {
    const integers = this.#integers;
    const entry = this.#entryFor(first, second, third);
    integers[entry + FIELD.first] = first;
    integers[entry + FIELD.second] = second;
    integers[entry + FIELD.third] = third;
    integers[entry + FIELD.age] = this.#age;
    integers[entry + FIELD.move] = move;
    this.#numbers[(entry + FIELD.value) >> 1] = value;
  }

  #entryFor(first: number, second: number, third: number): Entry {
    const hash = scramble(first ^ Math.imul(second + Math.imul(third, 0x10001), 0x61c88647));
    return (hash & (this.#slots - 1)) * FIELD.length;
  }
}
