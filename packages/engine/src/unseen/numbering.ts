// Numbers runs of letters in the order that they are met. A `Map` of strings would take ten times the memory.
import { scramble } from '../randomness.ts';

/** Two runs in a few billion have one hash and pass for each other, which an estimate can bear. */
export function hashOf(letters: Uint8Array, start: number, end: number): number {
  let hash = 1;
  for (let at = start; at < end; at++)
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + letters[at];
  return scramble(hash);
}

export class Numbering {
  size = 0;
  /** In pairs: a hash, and one more than its number. */
  #slots: Int32Array;

  /** It starts with room for so many, as growing leaves as much memory behind as it ends up with. */
  constructor(expected = 0) {
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(64 + (8 * expected) / 3)));
  }

  /** -1 if the hash has not been met. */
  find(hash: number): number {
    return this.#slots[this.#slotOf(hash) + 1] - 1;
  }

  /** The hash's number, which is the next one if it is new. */
  add(hash: number): number {
    const slots = this.#slots;
    const slot = this.#slotOf(hash);
    if (slots[slot + 1] !== 0) return slots[slot + 1] - 1;
    slots[slot] = hash;
    slots[slot + 1] = ++this.size;
    if (8 * this.size > 3 * slots.length) this.#grow();
    return this.size - 1;
  }

  /** Forgets every hash, and keeps the memory. */
  clear(): this {
    this.size = 0;
    this.#slots.fill(0);
    return this;
  }

  #slotOf(hash: number): number {
    const slots = this.#slots;
    const last = slots.length - 2;
    let slot = hash & last;
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & last;
    return slot;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const slot = this.#slotOf(old[from]);
      this.#slots[slot] = old[from];
      this.#slots[slot + 1] = old[from + 1];
    }
  }
}
