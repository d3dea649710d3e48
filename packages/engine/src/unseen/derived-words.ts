// The new words of one length that a list's rules lead to, and those of them that fit a board.
import { type Letter, NO_LETTER } from '../alphabet.ts';
import type { BoardView } from '../board.ts';

/** Takes the word that has these letters from `start` on, with its weight. */
export type Visit = (letters: Uint8Array, start: number, weight: number) => void;

export class DerivedWords {
  readonly #letters: Uint8Array;
  readonly #weights: Float32Array;
  /** Which of the first 32 letters each word has, as bits. */
  readonly #masks: Int32Array;
  /** The words that fit the last board, which the next one mostly goes on from. */
  readonly #fitting: Int32Array;
  #last: { guessed: Letter[]; shown: Letter[]; size: number } | undefined;

  /** `letters` has the words end to end, one for each weight. */
  constructor(letters: Uint8Array, weights: Float32Array) {
    const length = letters.length / weights.length;
    this.#letters = letters;
    this.#weights = weights;
    this.#masks = new Int32Array(weights.length);
    this.#fitting = new Int32Array(weights.length);
    for (let at = 0; at < letters.length; at++) {
      if (letters[at] < 32) this.#masks[(at / length) | 0] |= 1 << letters[at];
    }
  }

  /** Visits those that fit a board of their length, always in one order. */
  eachFitting(board: BoardView, visit: Visit): void {
    const [letters, masks, fitting, last] = [this.#letters, this.#masks, this.#fitting, this.#last];
    const length = board.positions;
    const guessed = Array.from({ length: board.guessedCount }, (_, at) => board.guessAt(at));
    const shown = Array.from({ length }, (_, position) => board.letterAt(position));
    const goesOn =
      last?.guessed.every((letter) => board.isGuessed(letter)) &&
      shown.every(
        (letter, at) => last.shown[at] === (last.guessed.includes(letter) ? letter : NO_LETTER),
      );
    const asked = board.guessedMask(0);
    const hits = shown.reduce((mask, letter) => mask | (letter >>> 0 < 32 ? 1 << letter : 0), 0);
    const end = last && goesOn ? last.size : masks.length;
    let size = 0;
    for (let index = 0; index < end; index++) {
      const word = goesOn ? fitting[index] : index;
      if ((masks[word] & asked) !== hits) continue;
      let at = 0;
      for (; at < length; at++) {
        const letter = letters[word * length + at];
        if (shown[at] === NO_LETTER ? board.isGuessed(letter) : shown[at] !== letter) break;
      }
      if (at < length) continue;
      fitting[size++] = word;
      visit(letters, word * length, this.#weights[word]);
    }
    this.#last = { guessed, shown, size };
  }
}
