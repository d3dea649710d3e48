// What the survival search has found out, in a table of fixed size where new entries replace old.
// A set of words is known by a 64-bit fingerprint and its size, far cheaper to keep than the set.
import type { Letter } from '../alphabet.ts';
import type { WordGroup } from '../candidates/word-group.ts';
import { scramble } from '../randomness.ts';

export interface Key {
  readonly low: number;
  readonly high: number;
  readonly size: number;
}

/** The best letter and its loss; or `NO_LETTER`, and the least that the loss can be. */
export interface Verdict {
  readonly letter: Letter;
  readonly loss: number;
}

const SLOTS = 2 ** 21;
const FIELDS = 5;

export class LossMemo {
  readonly #entries = new Int32Array(SLOTS * FIELDS);
  /** Two random numbers for each word of each group. A fingerprint is their sums. */
  readonly #codes = new Map<WordGroup, Int32Array>();
  #codesMade = 0;

  keyOf(group: WordGroup, words: readonly number[], lives: number): Key {
    const codes = this.#codes.get(group) ?? this.#makeCodes(group);
    let low = scramble(-lives);
    let high = lives;
    for (let index = 0; index < words.length; index++) {
      low = (low + codes[2 * words[index]]) | 0;
      high = (high + codes[2 * words[index] + 1]) | 0;
    }
    return { low, high, size: words.length };
  }

  recall({ low, high, size }: Key): Verdict | undefined {
    const entries = this.#entries;
    const at = (low & (SLOTS - 1)) * FIELDS;
    if (entries[at] !== low || entries[at + 1] !== high || entries[at + 2] !== size)
      return undefined;
    return { letter: entries[at + 3], loss: entries[at + 4] };
  }

  store({ low, high, size }: Key, { letter, loss }: Verdict): void {
    const entries = this.#entries;
    const at = (low & (SLOTS - 1)) * FIELDS;
    entries[at] = low;
    entries[at + 1] = high;
    entries[at + 2] = size;
    entries[at + 3] = letter;
    entries[at + 4] = loss;
  }

  #makeCodes(group: WordGroup): Int32Array {
    const codes = new Int32Array(2 * group.words.length).map(() => scramble(++this.#codesMade));
    this.#codes.set(group, codes);
    return codes;
  }
}
