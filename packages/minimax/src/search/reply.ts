// The guesser's best reply to a mix of words: the least weight that it must lose, by branch and bound.
// Weights are whole numbers, so that no sum is rounded.
import { letterIn, lossIn, Memo, NO_LETTER, noteOf } from './memo.ts';
import { Survey } from './survey.ts';
import { MISS, type WordSet, type WordTable } from './word-table.ts';
import type { Steps, Work } from './work.ts';

/** Made once, as a stack trace is dear. */
const PAUSE = new Error('The search has done a slice of work');

/** What a life adds to the two halves of a fingerprint. */
const LIFE_LOW = 0x2c1b3c6d;
const LIFE_HIGH = 0x297a2d39;

/** The work of looking at a set or a letter, besides that of its words. */
const WORK_PER_SET = 40;
const WORK_PER_LETTER = 10;

/** The rank from which a letter is unlikely to be best, so that a bound is worth looking for. */
const FIRST_DOUBTFUL = 2;

export interface Plan {
  /** Where it is not below the limit that was given, only a lower bound. */
  readonly loss: number;
  /** The letter to guess next, if the loss is below the limit and the choice matters. */
  readonly letter: number;
}

export class Reply {
  readonly #table: WordTable;
  readonly #weights: Float64Array;
  readonly #width: number;
  readonly #work: Work;
  readonly #memo = new Memo();
  /** One for each depth. */
  readonly #surveys: Survey[] = [];
  /** The sets of the line being searched, one after another. */
  readonly #stack: Int32Array;
  /** The letter that the last search found. */
  #letter = NO_LETTER;

  /** It tries `width` letters at each step, and is exact if that is `Infinity`. */
  constructor(table: WordTable, weights: Float64Array, width: number, work: Work) {
    this.#table = table;
    this.#weights = weights;
    this.#width = width;
    this.#work = work;
    const size = weights.filter((weight) => weight > 0).length;
    this.#stack = new Int32Array(size * (table.alphabet.length + 2));
  }

  /** The best plan that loses less than `limit`. Undefined if the work done passes `until` first. */
  *plan(
    words: WordSet,
    lives: number,
    limit = Number.POSITIVE_INFINITY,
    until = Number.POSITIVE_INFINITY,
  ): Steps<Plan | undefined> {
    // After a pause the search starts again, and its memo takes it back to where it was.
    while (this.#work.done < until) {
      yield* this.#work.pause();
      let size = 0;
      for (const word of words) if (this.#weights[word] > 0) this.#stack[size++] = word;
      this.#work.done += WORK_PER_SET + (words.length >> 2);
      if (size <= lives) return { loss: 0, letter: NO_LETTER };
      try {
        return { loss: this.#lossOf(0, size, size, lives, limit, 0), letter: this.#letter };
      } catch (error) {
        if (error !== PAUSE) throw error;
      }
    }
    return undefined;
  }

  /** For the set on the stack at `from` to `to`. The stack is free from `top` on. */
  #lossOf(
    from: number,
    to: number,
    top: number,
    lives: number,
    limit: number,
    depth: number,
  ): number {
    const stack = this.#stack;
    const { marks } = this.#table;
    let low = Math.imul(lives, LIFE_LOW);
    let high = Math.imul(lives, LIFE_HIGH);
    for (let at = from; at < to; at++) {
      low = (low + marks[2 * stack[at]]) | 0;
      high = (high + marks[2 * stack[at] + 1]) | 0;
    }
    const note = this.#memo.get(low, high);
    const known = lossIn(note);
    this.#letter = letterIn(note);
    this.#work.done += WORK_PER_LETTER;
    if (this.#letter !== NO_LETTER || known >= limit) return known;
    if (this.#work.isDue) throw PAUSE;

    this.#work.done += WORK_PER_SET + 2 * (to - from);
    if (depth === this.#surveys.length) this.#surveys.push(new Survey(this.#table, this.#weights));
    const survey = this.#surveys[depth];
    survey.take(stack, from, to);
    const { total, hits, counts, letters } = survey;
    // However the guesser plays, it loses the words that its first `lives` letters all miss.
    let floor = total;
    for (let rank = 0; rank < lives && rank < survey.size; rank++) floor -= hits[letters[rank]];
    floor = Math.max(floor, known);

    let best = NO_LETTER;
    let loss = limit;
    // The least that any letter may lose, of those that did not beat the limit.
    let bound = floor >= limit ? floor : Number.POSITIVE_INFINITY;
    let poorer = -1;
    let triedLone = false;
    for (let rank = 0; rank < survey.size && rank < this.#width && loss > floor; rank++) {
      const letter = letters[rank];
      if (survey.isLone(letter)) {
        if (triedLone) continue;
        triedLone = true;
      }
      const misses = to - from - counts[letter];
      // A miss costs a life and rules out only the weight that would hit. So it loses at least what
      // these words lose with a life less, which is `poorer`, less that weight.
      if (poorer < 0 && lives === 1) poorer = total;
      if (poorer < 0 && rank >= FIRST_DOUBTFUL) {
        poorer = this.#lossOf(from, to, top, lives - 1, loss + hits[letter], depth + 1);
      }
      let onMiss = Math.max(0, poorer - hits[letter]);
      if (onMiss >= loss) {
        bound = Math.min(bound, onMiss);
        break;
      }
      this.#work.done += WORK_PER_LETTER;
      let isExact = true;
      if (lives > 1 && misses < lives) onMiss = 0;
      else if (lives > 1) {
        const seen = this.#memo.get(
          (low - survey.lows[letter] - LIFE_LOW) | 0,
          (high - survey.highs[letter] - LIFE_HIGH) | 0,
        );
        isExact = letterIn(seen) !== NO_LETTER;
        onMiss = isExact ? lossIn(seen) : Math.max(onMiss, lossIn(seen));
      }
      // The hits go first: their families are small, and what they lose narrows the miss's search.
      let after = onMiss;
      if (after < loss && counts[letter] > lives) {
        after += this.#lossOnHit(from, to, top, letter, lives, loss - onMiss, depth + 1);
      }
      if (after < loss && !isExact) {
        const end = this.#push(from, to, top, letter, false);
        after -= onMiss;
        after += this.#lossOf(top, end, end, lives - 1, loss - after, depth + 1);
      }
      if (after < loss) {
        loss = after;
        best = letter;
      } else bound = Math.min(bound, after);
    }
    if (best === NO_LETTER) loss = Math.max(bound, floor);
    this.#memo.set(low, high, noteOf(loss, best));
    this.#letter = best;
    return loss;
  }

  /** Copies to `top` the words that have the letter, or those that lack it. Gives where they end. */
  #push(from: number, to: number, top: number, letter: number, has: boolean): number {
    const stack = this.#stack;
    const answers = this.#table.answers[letter];
    let end = top;
    for (let at = from; at < to; at++) {
      if ((answers[stack[at]] !== MISS) === has) stack[end++] = stack[at];
    }
    this.#work.done += to - from;
    return end;
  }

  /** The loss among the words that have the letter. */
  #lossOnHit(
    from: number,
    to: number,
    top: number,
    letter: number,
    lives: number,
    limit: number,
    depth: number,
  ): number {
    const stack = this.#stack;
    const answers = this.#table.answers[letter];
    const end = this.#push(from, to, top, letter, true);
    let loss = 0;
    // Each miss rules out a word, so no more words than lives are all won.
    for (let start = top; end - start > lives && loss < limit; ) {
      const answer = answers[stack[start]];
      let next = start + 1;
      for (let at = next; at < end; at++) {
        const word = stack[at];
        if (answers[word] !== answer) continue;
        stack[at] = stack[next];
        stack[next++] = word;
      }
      if (next - start > lives) loss += this.#lossOf(start, next, end, lives, limit - loss, depth);
      start = next;
    }
    return loss;
  }
}
