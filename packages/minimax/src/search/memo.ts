// What a search has learned, by the fingerprint of a position. When it is full it forgets.

/** For a loss that is only a lower bound, so that no best letter is known. */
export const NO_LETTER = -1;

const LETTER_SPAN = 512;

/** A note holds a loss and a letter in one number. The note 0 says nothing. */
export const noteOf = (loss: number, letter: number): number => loss * LETTER_SPAN + letter + 1;
export const lossIn = (note: number): number => Math.floor(note / LETTER_SPAN);
export const letterIn = (note: number): number => (note - lossIn(note) * LETTER_SPAN - 1) | 0;

/** The slots where a note may lie. Four fill one line of the processor's cache. */
const BUCKET = 4;

/** At 16 bytes each, 128 MB. */
const MOST_SLOTS = 2 ** 23;

export class Memo {
  /** A slot is two integers, the fingerprint, and then a float, the note. */
  #integers = new Int32Array(4 * 512);
  #floats = new Float64Array(this.#integers.buffer);
  #used = 0;

  get(low: number, high: number): number {
    const integers = this.#integers;
    const start = (low << 4) & (integers.length - 1);
    for (let at = start; at < start + 4 * BUCKET; at += 4) {
      if (integers[at] === low && integers[at + 1] === high) return this.#floats[(at >> 1) + 1];
    }
    return 0;
  }

  set(low: number, high: number, note: number): void {
    const slots = this.#integers.length >> 2;
    if (2 * this.#used > slots && slots < MOST_SLOTS) this.#grow();
    const integers = this.#integers;
    const floats = this.#floats;
    const start = (low << 4) & (integers.length - 1);
    // The smallest loss was most likely the quickest to work out, so it makes way.
    let slot = start;
    for (let at = start; at < start + 4 * BUCKET; at += 4) {
      if (integers[at] === low && integers[at + 1] === high) {
        slot = at;
        break;
      }
      if (floats[(at >> 1) + 1] < floats[(slot >> 1) + 1]) slot = at;
    }
    if (floats[(slot >> 1) + 1] === 0) this.#used++;
    integers[slot] = low;
    integers[slot + 1] = high;
    floats[(slot >> 1) + 1] = note;
  }

  #grow(): void {
    const integers = this.#integers;
    const floats = this.#floats;
    this.#integers = new Int32Array(4 * integers.length);
    this.#floats = new Float64Array(this.#integers.buffer);
    this.#used = 0;
    for (let at = 0; at < integers.length; at += 4) {
      const note = floats[(at >> 1) + 1];
      if (note !== 0) this.set(integers[at], integers[at + 1], note);
    }
  }
}
