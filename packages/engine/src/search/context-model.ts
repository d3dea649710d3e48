// A character model of the known words: interpolated Kneser-Ney, worked out context by context.
//
// Training only sorts the places of the text by the characters before them, so that every context is
// one range of that order. A context's probabilities are counted when a search first meets it, and
// kept in flat arrays up to a fixed size.
import { NO_LETTER } from '../alphabet.ts';
import type { Lexicon } from '../lexicon.ts';
import { firstWhere } from './bisect.ts';

/** A letter, or `other` for a character that shows from the start, or `edge` for an end of a word. */
export type Token = number;

/** The longest run of tokens just read that the known words have too. It indexes the model's rows. */
export type Context = number;

export const NOTHING_READ: Context = 0;
const NOT_YET: Context = 0;

/** A larger list is sampled evenly. It adds little, and training must fit in memory. */
const MAX_TRAINING_WORDS = 400_000;
const MAX_CELLS = 2 ** 25;

/** Taken from a count of 1, of 2, and of 3 or more, and left to the next shorter context. */
const DISCOUNTS = [0, 0.8, 1.25, 1.6];

interface Span {
  readonly start: number;
  readonly end: number;
  readonly length: number;
  readonly shorter: Context;
}

export class ContextModel {
  readonly other: Token;
  readonly edge: Token;
  /** How many tokens there are, and so the length of a row. */
  readonly tokens: number;
  /** The chance of a token after a context is at `context * tokens + token`. `after` may replace it. */
  chances = new Float32Array(0);
  #successors = new Int32Array(0);
  readonly #longest: number;
  readonly #text: Uint8Array;
  readonly #places: Int32Array;
  readonly #spans: Span[] = [];
  /** Scratch space by token. */
  readonly #counts: Int32Array;
  readonly #lastSource: Int32Array;

  /** A model of order 5 predicts a token from the 4 before it. */
  constructor(known: Lexicon, order: number) {
    this.other = known.alphabet.size;
    this.edge = this.other + 1;
    this.tokens = this.other + 2;
    this.#longest = order - 1;
    this.#counts = new Int32Array(this.tokens);
    this.#lastSource = new Int32Array(this.tokens);
    this.#text = this.#transcribe(known);
    this.#places = this.#sortPlaces();
    this.#add({ start: 0, end: this.#places.length, length: 0, shorter: NOTHING_READ });
  }

  /** The context at the start of a word. Contexts from before this call must not be used again. */
  begin(): Context {
    if (this.#spans.length * this.tokens > MAX_CELLS / 2) {
      this.#spans.length = 1;
      this.#successors.fill(NOT_YET);
    }
    return this.after(NOTHING_READ, this.edge);
  }

  after(context: Context, token: Token): Context {
    const cell = context * this.tokens + token;
    if (this.#successors[cell] === NOT_YET) {
      const successor = this.#findSuccessor(context, token);
      this.#successors[cell] = successor;
    }
    return this.#successors[cell];
  }

  /** The new context is that of the next shorter one, made one token longer if the words allow. */
  #findSuccessor(context: Context, token: Token): Context {
    const { start, length, shorter } = this.#spans[context];
    const base = length === 0 ? NOTHING_READ : this.after(shorter, token);
    const within = this.#spans[base];
    if (within.length < length || length === this.#longest) return base;
    const oldest = length === 0 ? token : this.#before(start, length);
    const low = firstWhere(
      within.start,
      within.end,
      (at) => this.#before(at, length + 1) >= oldest,
    );
    const high = firstWhere(low, within.end, (at) => this.#before(at, length + 1) > oldest);
    return low < high
      ? this.#add({ start: low, end: high, length: length + 1, shorter: base })
      : base;
  }

  #before(at: number, distance: number): Token {
    return this.#text[this.#places[at] - distance];
  }

  #add(span: Span): Context {
    const { tokens } = this;
    const context = this.#spans.push(span) - 1;
    if (this.#spans.length * tokens > this.chances.length) this.#grow();
    const counts = this.#count(span);
    let total = 0;
    let spare = 0;
    for (let token = 0; token < tokens; token++) {
      total += counts[token];
      spare += DISCOUNTS[Math.min(counts[token], 3)];
    }
    const { chances } = this;
    for (let token = 0; token < tokens; token++) {
      const fallback = span.length === 0 ? 1 / tokens : chances[span.shorter * tokens + token];
      const own = counts[token] - DISCOUNTS[Math.min(counts[token], 3)];
      chances[context * tokens + token] = (own + spare * fallback) / total;
    }
    return context;
  }

  /**
   * What follows the context. A context that could be longer is consulted where the longer one is
   * new, so it counts each token once for each different longer context that it follows.
   */
  #count({ start, end, length }: Span): Int32Array {
    const isWhole =
      length === this.#longest || (length > 0 && this.#before(start, length) === this.edge);
    const counts = this.#counts.fill(0);
    const lastSource = this.#lastSource.fill(-1);
    for (let at = start; at < end; at++) {
      const token = this.#before(at, 0);
      const source = isWhole ? at : this.#before(at, length + 1);
      if (lastSource[token] !== source) counts[token]++;
      lastSource[token] = source;
    }
    return counts;
  }

  #grow(): void {
    const cells = Math.max(2 ** 16, 2 * this.chances.length);
    const chances = new Float32Array(cells);
    const successors = new Int32Array(cells);
    chances.set(this.chances);
    successors.set(this.#successors);
    this.chances = chances;
    this.#successors = successors;
  }

  /** The words as tokens with an edge after each, and enough edges in front for any context. */
  #transcribe({ words, alphabet }: Lexicon): Uint8Array {
    const stride = Math.ceil(words.length / MAX_TRAINING_WORDS);
    const sample = words.filter((_, index) => index % stride === 0);
    const room = sample.reduce((sum, word) => sum + word.length + 1, this.#longest);
    const text = new Uint8Array(room).fill(this.edge);
    let end = this.#longest;
    for (const word of sample) {
      for (const character of word) {
        const letter = alphabet.indexOf(character);
        text[end++] = letter === NO_LETTER ? this.other : letter;
      }
      end++;
    }
    return text.subarray(0, end);
  }

  /** A radix sort by the token before each place, then by the one before that, and so on. */
  #sortPlaces(): Int32Array {
    const text = this.#text;
    let places = new Int32Array(text.length - this.#longest).map((_, at) => at + this.#longest);
    let sorted = new Int32Array(places.length);
    for (let distance = this.#longest; distance > 0; distance--) {
      const starts = new Int32Array(this.tokens + 1);
      for (let at = 0; at < places.length; at++) starts[text[places[at] - distance] + 1]++;
      for (let token = 1; token < this.tokens; token++) starts[token] += starts[token - 1];
      for (let at = 0; at < places.length; at++) {
        sorted[starts[text[places[at] - distance]]++] = places[at];
      }
      [places, sorted] = [sorted, places];
    }
    return places;
  }
}
