// Counts, for each letter, how many words of a set contain it: the inner loop of every strong guesser.
//
// A word's letters are bits, 32 to a mask. A table spreads each byte of a mask into eight 4-bit
// counters, so that four additions count 32 letters. The counters are emptied before they overflow.
import type { Letter } from '../alphabet.ts';

const COUNTER_LIMIT = 15;

const SPREAD = Int32Array.from({ length: 256 }, (_, byte) => {
  let counters = 0;
  for (let bit = 0; bit < 8; bit++) counters |= ((byte >> bit) & 1) << (4 * bit);
  return counters;
});

function addCounters(counts: Int32Array, first: Letter, counters: number): void {
  for (let bit = 0; bit < 8; bit++) counts[first + bit] += (counters >>> (4 * bit)) & 15;
}

export class LetterCounter {
  /** For each 32 letters of the alphabet, each word's mask. */
  readonly #masks: Int32Array[];
  readonly #counts: Int32Array;

  constructor(words: number, letters: number) {
    this.#masks = Array.from({ length: Math.ceil(letters / 32) }, () => new Int32Array(words));
    this.#counts = new Int32Array(32 * this.#masks.length);
  }

  mark(word: number, letter: Letter): void {
    this.#masks[letter >> 5][word] |= 1 << (letter & 31);
  }

  /** The counts by letter, in an array that the next call overwrites. */
  count(words: readonly number[]): Int32Array {
    const counts = this.#counts;
    for (let letter = 0; letter < counts.length; letter++) counts[letter] = 0;
    for (let part = 0; part < this.#masks.length; part++) {
      const masks = this.#masks[part];
      for (let start = 0; start < words.length; start += COUNTER_LIMIT) {
        const end = Math.min(words.length, start + COUNTER_LIMIT);
        let first = 0;
        let second = 0;
        let third = 0;
        let fourth = 0;
        for (let index = start; index < end; index++) {
          const mask = masks[words[index]];
          first = (first + SPREAD[mask & 255]) | 0;
          second = (second + SPREAD[(mask >> 8) & 255]) | 0;
          third = (third + SPREAD[(mask >> 16) & 255]) | 0;
          fourth = (fourth + SPREAD[mask >>> 24]) | 0;
        }
        addCounters(counts, 32 * part, first);
        addCounters(counts, 32 * part + 8, second);
        addCounters(counts, 32 * part + 16, third);
        if (fourth !== 0) addCounters(counts, 32 * part + 24, fourth);
      }
    }
    return counts;
  }
}
