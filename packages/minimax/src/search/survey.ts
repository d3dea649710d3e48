// One look at a set of words: what each letter would hit, and which letters are worth trying.
import type { WordTable } from './word-table.ts';

export class Survey {
  /** By letter: the weight, the number and the fingerprint of the words that have it. */
  readonly hits: Float64Array;
  readonly counts: Int32Array;
  readonly lows: Int32Array;
  readonly highs: Int32Array;
  /** The letters worth trying, the heaviest first. There are `size` of them. */
  readonly letters: Int32Array;
  size = 0;
  /** The weight of all the words. */
  total = 0;
  /** By letter: the letters that all of its words have, and the last of its words. */
  readonly #companions: Int32Array;
  readonly #lastWord: Int32Array;
  readonly #table: WordTable;
  readonly #weights: Float64Array;

  constructor(table: WordTable, weights: Float64Array) {
    const { length } = table.alphabet;
    this.#table = table;
    this.#weights = weights;
    this.hits = new Float64Array(length);
    this.counts = new Int32Array(length);
    this.lows = new Int32Array(length);
    this.highs = new Int32Array(length);
    this.letters = new Int32Array(length);
    this.#companions = new Int32Array(length);
    this.#lastWord = new Int32Array(length);
  }

  /** Looks at `words[from]` to `words[to - 1]`, which are at least two. */
  take(words: Int32Array, from: number, to: number): void {
    this.#count(words, from, to);
    const { counts, hits, letters } = this;
    const table = this.#table;
    let idle = 0;
    for (let at = table.starts[words[from]]; at < table.starts[words[from] + 1]; at++) {
      const letter = table.letters[at];
      if (counts[letter] < to - from) continue;
      if (table.splits(letter, words, from, to)) {
        // It tells something and risks nothing, so no other letter is better.
        letters[0] = letter;
        this.size = 1;
        return;
      }
      counts[letter] = 0;
      if (letter < 32) idle |= 1 << letter;
    }
    let size = 0;
    for (let letter = 0; letter < counts.length; letter++) {
      if (counts[letter] === 0 || this.#isOutdone(letter, idle)) continue;
      let rank = size++;
      for (; rank > 0 && hits[letters[rank - 1]] < hits[letter]; rank--) {
        letters[rank] = letters[rank - 1];
      }
      letters[rank] = letter;
    }
    this.size = size;
  }

  /**
   * Whether the letter singles out a word that shares no telling letter with another, as "bill" among
   * "fill" and "hill". Such words differ only in weight, so the heaviest is the one to try.
   */
  isLone(letter: number): boolean {
    if (this.counts[letter] !== 1) return false;
    const { letters, starts } = this.#table;
    const word = this.#lastWord[letter];
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      if (this.counts[letters[at]] > 1) return false;
    }
    return true;
  }

  /**
   * Whether another letter is in all of this one's words. That one is as good to guess first: if it
   * misses, so would this one, and if it hits, this one can follow at no cost.
   */
  #isOutdone(letter: number, idle: number): boolean {
    for (let rest = this.#companions[letter] & ~idle; rest !== 0; rest &= rest - 1) {
      const other = 31 - Math.clz32(rest & -rest);
      if (other < letter || this.counts[other] > this.counts[letter]) return true;
    }
    return false;
  }

  #count(words: Int32Array, from: number, to: number): void {
    const { hits, counts, lows, highs } = this;
    const { letters, starts, masks, marks } = this.#table;
    const companions = this.#companions;
    const lastWord = this.#lastWord;
    const weights = this.#weights;
    for (let letter = 0; letter < counts.length; letter++) {
      hits[letter] = counts[letter] = lows[letter] = highs[letter] = 0;
      companions[letter] = -1;
    }
    let total = 0;
    for (let index = from; index < to; index++) {
      const word = words[index];
      const weight = weights[word];
      const mask = masks[word];
      const low = marks[2 * word];
      const high = marks[2 * word + 1];
      total += weight;
      for (let at = starts[word], end = starts[word + 1]; at < end; at++) {
        const letter = letters[at];
        hits[letter] += weight;
        counts[letter]++;
        lows[letter] += low;
        highs[letter] += high;
        companions[letter] &= mask;
        lastWord[letter] = word;
      }
    }
    this.total = total;
  }
}
