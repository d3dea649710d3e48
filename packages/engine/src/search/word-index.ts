// What searches ask of a set of words, beyond what its group can tell: its weight in whole numbers,
// how much each letter would reveal, the best few letters, and a fingerprint to know it again.
import type { Letter } from '../alphabet.ts';
import type { WordGroup } from '../candidates/word-group.ts';
import { scramble } from '../randomness.ts';
import { Marks } from './marks.ts';

/** Indices into a group's words, in ascending order. */
export type WordSet = readonly number[];

/** Leaves room to multiply a weight by any number of guesses. */
const WEIGHT_BITS = 44;

/** Bits are counted in whole millionths, so that a tie is a tie in whatever order it is summed. */
const PARTS_PER_BIT = 2 ** 20;

const bitsOf = (size: number): number => Math.round(size * Math.log2(size) * PARTS_PER_BIT);
const BITS_BY_SIZE = /* @__PURE__ */ Float64Array.from(
  { length: 1024 },
  (_, size) => size && bitsOf(size),
);

const INDEXES = new WeakMap<WordGroup, WordIndex>();

export class WordIndex {
  readonly group: WordGroup;
  /** The two halves of the fingerprint that `fingerprint` last took. */
  low = 0;
  high = 0;
  readonly #weights: Float64Array | undefined;
  /** Two random numbers for each word. A fingerprint is their sums. */
  readonly #codes: Int32Array;
  readonly #hits: Float64Array;
  readonly #entropies: Float64Array;
  #marks: Marks | undefined;

  private constructor(group: WordGroup) {
    this.group = group;
    this.#weights = group.weights && wholeWeights(group.weights, WEIGHT_BITS);
    this.#codes = new Int32Array(2 * group.size).map((_, at) => scramble(at + 1));
    this.#hits = new Float64Array(group.alphabet.size);
    this.#entropies = new Float64Array(group.alphabet.size);
  }

  static of(group: WordGroup): WordIndex {
    let index = INDEXES.get(group);
    if (index === undefined) {
      index = new WordIndex(group);
      INDEXES.set(group, index);
    }
    return index;
  }

  weightOfWord(word: number): number {
    return this.#weights === undefined ? 1 : this.#weights[word];
  }

  weightOf(words: WordSet): number {
    const weights = this.#weights;
    if (weights === undefined) return words.length;
    let total = 0;
    for (let at = 0; at < words.length; at++) total += weights[words[at]];
    return total;
  }

  /** The first of the likeliest words. */
  heaviest(words: WordSet): number {
    const weights = this.#weights;
    if (weights === undefined) return words[0];
    return words.reduce((best, word) => (weights[word] > weights[best] ? word : best));
  }

  /** Sets `low` and `high`: 64 bits that tell this set from any other of the group. */
  fingerprint(words: WordSet): void {
    const codes = this.#codes;
    let low = 0;
    let high = 0;
    for (let at = 0; at < words.length; at++) {
      low = (low + codes[2 * words[at]]) | 0;
      high = (high + codes[2 * words[at] + 1]) | 0;
    }
    this.low = low;
    this.high = high;
  }

  /** For each letter, the weight of the words that have it. The next call overwrites the array. */
  hits(words: WordSet): Int32Array | Float64Array {
    const weights = this.#weights;
    if (weights === undefined) return this.group.countLetters(words);
    this.#marks ??= new Marks(this.group);
    const { met, letterOf, weights: byMark } = this.#marks;
    const count = this.#marks.weigh(words, weights);
    const hits = this.#hits.fill(0);
    for (let at = 0; at < count; at++) hits[letterOf[met[at]]] += byMark[met[at]];
    return hits;
  }

  /** Whether the words give more than one answer to the letter. */
  isSplitBy(words: WordSet, letter: Letter): boolean {
    return !this.group.allAnswer(words, letter, this.group.answerOf(words[0], letter));
  }

  /**
   * For each letter, how much its answer tells about the words: 0 if they all answer alike, and else
   * at least 1. One pass serves all the letters. The next call overwrites the array.
   */
  information(words: WordSet): Float64Array {
    this.#marks ??= new Marks(this.group);
    const { met, letterOf, weights } = this.#marks;
    const count = this.#marks.weigh(words, this.#weights);
    const total = this.weightOf(words);
    const hits = this.#hits.fill(0);
    const entropies = this.#entropies.fill(0);
    const scale = words.length / total;
    for (let at = 0; at < count; at++) {
      const mark = met[at];
      if (weights[mark] < total) {
        hits[letterOf[mark]] += weights[mark];
        entropies[letterOf[mark]] += bitsIn(weights[mark] * scale);
      }
    }
    const before = bitsIn(words.length);
    for (let letter = 0; letter < hits.length; letter++) {
      if (hits[letter] === 0) continue;
      const after = entropies[letter] + bitsIn((total - hits[letter]) * scale);
      entropies[letter] = Math.max(1, before - after);
    }
    return entropies;
  }
}

/** The bits that tell so many words apart, summed over the words. */
function bitsIn(size: number): number {
  return size < BITS_BY_SIZE.length && Number.isInteger(size) ? BITS_BY_SIZE[size] : bitsOf(size);
}

/**
 * The weights, scaled by a power of two to a total of about 2 ** `bits`, and rounded. Whole numbers
 * with a smaller total keep their ratios. None is below 1, so that no word is given up for nothing.
 * Searches add and subtract weights and test them for ties, which only whole numbers do exactly.
 */
export function wholeWeights(weights: ArrayLike<number>, bits: number): Float64Array {
  const given = Float64Array.from(weights);
  const total = given.reduce((sum, weight) => sum + weight, 0);
  const unit = total > 0 ? 2 ** Math.ceil(Math.log2(total)) : 1;
  return given.map((weight) => Math.max(1, Math.round((weight / unit) * 2 ** bits)));
}

export interface Splitter {
  readonly letter: Letter;
  /** The weight of the words that have the letter. */
  readonly hits: number;
}

/** Up to `count` of the letters with a score above 0: the highest first, and of equals the earliest. */
export function topLetters(scores: Int32Array | Float64Array, count: number): Letter[] {
  const letters: Letter[] = [];
  let least = 0;
  for (let letter = 0; letter < scores.length; letter++) {
    const score = scores[letter];
    if (score <= least) continue;
    let rank = Math.min(letters.length, count - 1);
    for (; rank > 0 && scores[letters[rank - 1]] < score; rank--) letters[rank] = letters[rank - 1];
    letters[rank] = letter;
    if (letters.length === count) least = scores[letters[count - 1]];
  }
  return letters;
}

/** Up to `count` letters that tell the words apart, for when a miss is what costs: likeliest first. */
export function likeliestSplitters(index: WordIndex, words: WordSet, count: number): Splitter[] {
  const total = index.weightOf(words);
  const hits = index.hits(words);
  for (let letter = 0; letter < hits.length; letter++) {
    if (hits[letter] !== total) continue;
    // A letter that tells something and risks nothing cannot be bettered.
    if (index.isSplitBy(words, letter)) return [{ letter, hits: total }];
    hits[letter] = 0;
  }
  return topLetters(hits, count).map((letter) => ({ letter, hits: hits[letter] }));
}
