// A character model of the known words: interpolated Kneser-Ney, worked out context by context.
//
// A context's probabilities are counted when a search first meets it, and kept in flat arrays up to a
// fixed size.
import type { Lexicon } from '../lexicon.ts';
import { Histories, type Token } from './histories.ts';

/** The longest run of tokens just read that the known words have too. It is where its row begins. */
export type Context = number;

export const NOTHING_READ: Context = 0;

/** Successors that are still to be found: that of the next shorter context, or a longer one. */
const AS_SHORTER = 0;
const LONGER = -1;

/**
 * A row has the chance of each token, then its successor, then these: the context's range of the
 * histories, its length, and the next shorter context. A search mostly waits for memory, and one
 * long row is quicker to fetch than three short ones.
 */
const FIELD = { start: 0, end: 1, length: 2, shorter: 3, count: 4 };

const MAX_CELLS = 2 ** 25;

/** Taken from a count of 1, of 2, and of 3 or more, and left to the next shorter context. */
const DISCOUNTS = [0, 0.8, 1.25, 1.6];

export class ContextModel {
  readonly other: Token;
  readonly edge: Token;
  readonly tokens: number;
  /** The chance of a token after a context is at `context + token`. `after` may replace the array. */
  chances = new Float32Array(0);
  /** The same memory, from the first row's successors on. */
  #successors = new Int32Array(0);
  #used = 0;
  readonly #longest: number;
  readonly #histories: Histories;
  /** Scratch space by token. */
  readonly #counts: Int32Array;
  readonly #lastSource: Int32Array;

  /** A model of order 5 predicts a token from the 4 that it read before it. */
  constructor(known: Lexicon, order: number, isBackward: boolean) {
    const histories = new Histories(known, order, isBackward);
    this.other = histories.other;
    this.edge = histories.edge;
    this.tokens = histories.tokens;
    this.#longest = order - 1;
    this.#histories = histories;
    this.#counts = new Int32Array(this.tokens);
    this.#lastSource = new Int32Array(this.tokens);
  }

  /** The context at the start of a word. Contexts from before this call must not be used again. */
  begin(): Context {
    if (this.#used === 0 || this.#used > MAX_CELLS) {
      this.#used = 0;
      this.#add(0, this.#histories.size, 0, NOTHING_READ);
    }
    return this.after(NOTHING_READ, this.edge);
  }

  after(context: Context, token: Token): Context {
    const successor = this.#successors[context + token];
    return successor > 0 ? successor : this.#findSuccessor(context, token);
  }

  /** The sum over the tokens of their chances after the context, times their worths. */
  expectation(context: Context, worths: Float64Array): number {
    const { chances } = this;
    const fours = this.tokens & ~3;
    let even = 0;
    let odd = 0;
    let token = 0;
    for (; token < fours; token += 4) {
      const cell = (context + token) | 0;
      even += chances[cell] * worths[token] + chances[(cell + 1) | 0] * worths[token + 1];
      odd +=
        chances[(cell + 2) | 0] * worths[token + 2] + chances[(cell + 3) | 0] * worths[token + 3];
    }
    for (; token < this.tokens; token++) even += chances[context + token] * worths[token];
    return even + odd;
  }

  /** The new context is that of the next shorter one, made one token longer if the words allow. */
  #findSuccessor(context: Context, token: Token): Context {
    const fields = context + this.tokens;
    const length = this.#successors[fields + FIELD.length];
    let successor =
      length === 0 ? NOTHING_READ : this.after(this.#successors[fields + FIELD.shorter], token);
    if (this.#successors[context + token] === LONGER) {
      const start = this.#successors[fields + FIELD.start];
      successor = this.#extend(
        successor,
        length === 0 ? token : this.#histories.before(start, length),
      );
    }
    this.#successors[context + token] = successor;
    return successor;
  }

  /** Adds the context that has one more token, before those of `base`. */
  #extend(base: Context, oldest: Token): Context {
    const fields = base + this.tokens;
    const length = this.#successors[fields + FIELD.length] + 1;
    const end = this.#successors[fields + FIELD.end];
    const low = this.#histories.firstFrom(
      oldest,
      length,
      this.#successors[fields + FIELD.start],
      end,
    );
    const high = this.#histories.firstFrom(oldest + 1, length, low, end);
    return low < high ? this.#add(low, high, length, base) : base;
  }

  #add(start: number, end: number, length: number, shorter: Context): Context {
    const { tokens } = this;
    const context = this.#used;
    this.#used += 2 * tokens + FIELD.count;
    if (this.#used > this.chances.length) this.#grow();
    const counts = this.#count(start, end, length);
    let total = 0;
    let spare = 0;
    for (let token = 0; token < tokens; token++) {
      total += counts[token];
      spare += DISCOUNTS[Math.min(counts[token], 3)];
    }
    const { chances } = this;
    const successors = this.#successors;
    const mayGrow = length < this.#longest;
    for (let token = 0; token < tokens; token++) {
      const count = counts[token];
      const fallback = length === 0 ? 1 / tokens : chances[shorter + token];
      chances[context + token] = (count - DISCOUNTS[Math.min(count, 3)] + spare * fallback) / total;
      const known = length === 0 ? AS_SHORTER : Math.max(AS_SHORTER, successors[shorter + token]);
      successors[context + token] = count > 0 && mayGrow ? LONGER : known;
    }
    const fields = context + tokens;
    successors[fields + FIELD.start] = start;
    successors[fields + FIELD.end] = end;
    successors[fields + FIELD.length] = length;
    successors[fields + FIELD.shorter] = shorter;
    return context;
  }

  /**
   * What follows the context. A context that could be longer is consulted where the longer one is
   * new, so it counts each token once for each different longer context that it follows.
   */
  #count(start: number, end: number, length: number): Int32Array {
    const histories = this.#histories;
    const isWhole =
      length === this.#longest || (length > 0 && histories.before(start, length) === this.edge);
    const counts = this.#counts;
    const lastSource = this.#lastSource;
    for (let token = 0; token < counts.length; token++) {
      counts[token] = 0;
      lastSource[token] = -1;
    }
    for (let occurrence = start; occurrence < end; occurrence++) {
      const token = histories.before(occurrence, 0);
      const source = isWhole ? occurrence : histories.before(occurrence, length + 1);
      if (lastSource[token] !== source) counts[token]++;
      lastSource[token] = source;
    }
    return counts;
  }

  /** Memory costs nothing until it is written to, so it grows in large steps. */
  #grow(): void {
    const cells = Math.max(2 ** 20, Math.min(16 * this.#used, this.#used + MAX_CELLS));
    const chances = new Float32Array(cells);
    const integers = new Int32Array(chances.buffer);
    integers.set(new Int32Array(this.chances.buffer));
    this.chances = chances;
    this.#successors = integers.subarray(this.tokens);
  }
}
