// A few candidates laid out for the endgame, where a set of them is the bits of one integer.
import type { Letter } from '../alphabet.ts';
import { lowestBit } from '../bits.ts';
import type { BoardView } from '../board.ts';
import { MISS } from '../candidates/answers.ts';
import type { Candidates } from '../candidates/candidates.ts';
import { wholeWeights } from './whole-weights.ts';

/** Bit `w` stands for the candidate at index `w`. */
export type Mask = number;

/** This many bits make a small integer. */
export const MAX_FEW = 30;

/** The words weigh about 2 ** `WEIGHT_BITS` in all, so that two sums of weights fit in one number. */
export const WEIGHT_BITS = 25;

export class FewWords {
  readonly all: Mask;
  /** The unguessed letters that some word has, likeliest first. The methods take an index of this. */
  readonly letters: readonly Letter[];
  readonly #size: number;
  readonly #weights: Float64Array | undefined;
  readonly #heaviestFirst: readonly number[];
  readonly #hits: Mask[] = [];
  /** By letter and then by word: the words that give the same answer. */
  readonly #families: Mask[] = [];
  /** By word: the words with its weight, and with as many different letters hidden. */
  readonly #alike: Mask[];

  constructor(candidates: Candidates, board: BoardView) {
    const { group, members, size } = candidates;
    const counts = candidates.letterCounts();
    this.all = 2 ** size - 1;
    this.letters = [...counts.keys()]
      .filter((letter) => counts[letter] > 0 && !board.isGuessed(letter))
      .sort((a, b) => counts[b] - counts[a]);
    this.#size = size;
    const weights = group.weights && wholeWeights(candidates.weights(), WEIGHT_BITS);
    this.#weights = weights;
    this.#heaviestFirst = weights
      ? [...weights.keys()].sort((a, b) => weights[b] - weights[a])
      : [];

    const hidden = members.map(() => 0);
    for (const letter of this.letters) {
      const answers = members.map((word) => group.answerOf(word, letter));
      let hits = 0;
      for (let word = 0; word < size; word++) {
        const first = answers.indexOf(answers[word]);
        const earlier = this.#families.length - word + first;
        this.#families.push(first < word ? this.#families[earlier] : maskOf(answers, word));
        if (answers[word] === MISS) continue;
        hits |= 1 << word;
        hidden[word]++;
      }
      this.#hits.push(hits);
    }
    this.#alike = hidden.map(
      (_, word) => maskOf(hidden, word) & (weights ? maskOf(weights, word) : this.all),
    );
  }

  /** The words that have the letter. */
  hitsOf(letter: number): Mask {
    return this.#hits[letter];
  }

  /** The words that answer the letter as this one does. */
  familyOf(letter: number, word: number): Mask {
    return this.#families[letter * this.#size + word];
  }

  sizeOf(words: Mask): number {
    let size = 0;
    for (let rest = words; rest !== 0; rest &= rest - 1) size++;
    return size;
  }

  weightOf(words: Mask): number {
    const weights = this.#weights;
    if (weights === undefined) return this.sizeOf(words);
    let total = 0;
    for (let rest = words; rest !== 0; rest &= rest - 1) total += weights[lowestBit(rest)];
    return total;
  }

  /** The weight of the likeliest word, the third likeliest, and so on. */
  everyOtherWeight(words: Mask): number {
    const weights = this.#weights;
    if (weights === undefined) return Math.ceil(this.sizeOf(words) / 2);
    return this.#heaviestFirst
      .filter((word) => (words & (1 << word)) !== 0)
      .reduce((sum, word, rank) => (rank % 2 === 0 ? sum + weights[word] : sum), 0);
  }

  /**
   * Those of the words that differ from this one only in letters that no other has, as "bill" does
   * from "fill". Which twin a move singles out makes no difference, so one try does for them all.
   */
  twinsOf(word: number, words: Mask, splitters: readonly number[]): Mask {
    let twins = words & this.#alike[word];
    for (const letter of splitters) {
      const hits = words & this.#hits[letter];
      if ((hits & (hits - 1)) !== 0) twins &= this.familyOf(letter, word);
    }
    return twins;
  }
}

/** The indices that hold the same value as this one. */
function maskOf(values: ArrayLike<number>, index: number): Mask {
  let mask = 0;
  for (let other = 0; other < values.length; other++) {
    if (values[other] === values[index]) mask |= 1 << other;
  }
  return mask;
}
