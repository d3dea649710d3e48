// Numbers the answers that a guess can get. An answer is the set of places that a letter fills, and
// as a small integer it compares in one step and indexes an array, however long the word is.
import { MAX_PLACES } from '../board.ts';

export type Answer = number;

/** The answer with no places. */
export const MISS: Answer = 0;

/** An answer that no known word gives. */
export const UNKNOWN_ANSWER: Answer = -1;

/** A trie of the sets of places met so far, each set built up from left to right. */
export class Answers {
  readonly #longer = new Map<number, Answer>();
  readonly #sizes: number[] = [0];

  /** Answers are numbered from 0 up to this. */
  get count(): number {
    return this.#sizes.length;
  }

  /** How many places the answer reveals. */
  sizeOf(answer: Answer): number {
    return this.#sizes[answer];
  }

  /** The answer with one more place, to the right of its others. */
  find(answer: Answer, place: number): Answer {
    return this.#longer.get(answer * MAX_PLACES + place) ?? UNKNOWN_ANSWER;
  }

  /** As `find`, but numbers the answer if it is new. */
  add(answer: Answer, place: number): Answer {
    const known = this.find(answer, place);
    if (known !== UNKNOWN_ANSWER) return known;
    this.#longer.set(answer * MAX_PLACES + place, this.count);
    return this.#sizes.push(this.#sizes[answer] + 1) - 1;
  }
}
