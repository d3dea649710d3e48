// The known words as a character model learns from them: each token with the few that came before it.
// They are sorted by the token just before, then by the one before that, and so on. So the occurrences
// that follow any run of tokens are one range, and lie together in memory.
import { NO_LETTER } from '../alphabet.ts';
import { firstWhere } from '../bisect.ts';
import type { Lexicon } from '../lexicon.ts';
import type { Spellings } from '../spellings.ts';

/** A letter, or `other` for a character that shows from the start, or `edge` for an end of a word. */
export type Token = number;

/** A larger list is sampled evenly. It adds little, and training must fit in memory. */
const MAX_TRAINING_WORDS = 400_000;

export class Histories {
  readonly other: Token;
  readonly edge: Token;
  /** How many different tokens there are. */
  readonly tokens: number;
  /** How many occurrences there are. */
  readonly size: number;
  /** How many tokens are kept for each occurrence: its own, and those before it. */
  readonly #order: number;
  readonly #rows: Uint8Array;

  constructor(known: Lexicon, order: number, isBackward: boolean) {
    this.other = known.alphabet.size;
    this.edge = this.other + 1;
    this.tokens = this.other + 2;
    this.#order = order;
    const text = this.#transcribe(known.spellings());
    if (isBackward) text.subarray(order - 1, -1).reverse();
    const occurrences = this.#sortOccurrences(text);
    this.size = occurrences.length;
    this.#rows = this.#gather(text, occurrences);
  }

  /** The token so far before an occurrence. At a distance of 0 it is the occurrence's own. */
  before(occurrence: number, distance: number): Token {
    return this.#rows[occurrence * this.#order + distance];
  }

  /** Where this token, or a later one, begins at this distance, in a range that is sorted by it. */
  firstFrom(token: Token, distance: number, start: number, end: number): number {
    return firstWhere(start, end, (occurrence) => this.before(occurrence, distance) >= token);
  }

  /** The words as tokens with an edge after each, and enough edges in front for any context. */
  #transcribe(list: Spellings): Uint8Array {
    const { alphabet } = list;
    const stride = Math.ceil(list.size / MAX_TRAINING_WORDS);
    let end = this.#order - 1;
    let room = end;
    for (let word = 0; word < list.size; word += stride) room += list.wordAt(word).length + 1;
    const text = new Uint8Array(room).fill(this.edge);
    for (let word = 0; word < list.size; word += stride) {
      for (const character of list.wordAt(word)) {
        const letter = alphabet.indexOf(character);
        text[end++] = letter === NO_LETTER ? this.other : letter;
      }
      end++;
    }
    return text.subarray(0, end);
  }

  /** A radix sort, which starts with the token that is farthest back. */
  #sortOccurrences(text: Uint8Array): Int32Array {
    const first = this.#order - 1;
    let occurrences = new Int32Array(text.length - first);
    let sorted = new Int32Array(occurrences.length);
    for (let at = 0; at < occurrences.length; at++) occurrences[at] = first + at;
    for (let distance = first; distance > 0; distance--) {
      sortBy(
        text,
        distance,
        occurrences,
        sorted,
        this.#startsOf(text.subarray(first - distance, -distance)),
      );
      [occurrences, sorted] = [sorted, occurrences];
    }
    return occurrences;
  }

  /** Where each token would begin if these were sorted. */
  #startsOf(tokens: Uint8Array): Int32Array {
    const starts = new Int32Array(this.tokens + 1);
    for (let at = 0; at < tokens.length; at++) starts[tokens[at] + 1]++;
    for (let token = 1; token < this.tokens; token++) starts[token] += starts[token - 1];
    return starts;
  }

  #gather(text: Uint8Array, occurrences: Int32Array): Uint8Array {
    const order = this.#order;
    const rows = new Uint8Array(occurrences.length * order);
    for (let at = 0, cell = 0; at < occurrences.length; at++) {
      const occurrence = occurrences[at];
      for (let distance = 0; distance < order; distance++)
        rows[cell++] = text[occurrence - distance];
    }
    return rows;
  }
}

function sortBy(
  text: Uint8Array,
  distance: number,
  occurrences: Int32Array,
  sorted: Int32Array,
  starts: Int32Array,
): void {
  for (let at = 0; at < occurrences.length; at++) {
    sorted[starts[text[occurrences[at] - distance]]++] = occurrences[at];
  }
}
