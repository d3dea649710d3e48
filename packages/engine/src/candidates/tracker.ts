// Follows a game's candidates. It catches up only when asked, so guessers that never ask cost nothing.
import type { Board } from '../board.ts';
import type { Lexicon } from '../lexicon.ts';
import type { Candidates } from './candidates.ts';

export class CandidateTracker {
  readonly #lexicon: Lexicon;
  readonly #board: Board;
  #candidates: Candidates | undefined;
  /** The board's game that the candidates are of, and how many of its guesses they allow for. */
  #serial = 0;
  #letters = 0;
  #wrongWords = 0;

  constructor(lexicon: Lexicon, board: Board) {
    this.#lexicon = lexicon;
    this.#board = board;
  }

  /** @deprecated A new game is noticed. */
  restart(): void {}

  /** The words of the lexicon that fit the board as it stands. */
  current(): Candidates {
    const board = this.#board;
    let candidates = this.#candidates;
    if (candidates === undefined || this.#serial !== board.serial) {
      candidates = this.#lexicon.opening(board);
      this.#serial = board.serial;
      this.#letters = 0;
      this.#wrongWords = 0;
    }
    // Once the secret is all that is left, no answer can change the set.
    for (; this.#letters < board.guessedCount && !candidates.isOnly(board.word); this.#letters++) {
      const letter = board.guessAt(this.#letters);
      candidates = candidates.narrow(letter, candidates.group.answerOn(board, letter));
    }
    for (; this.#wrongWords < board.wrongWords.length; this.#wrongWords++) {
      candidates = candidates.without(board.wrongWords[this.#wrongWords]);
    }
    this.#candidates = candidates;
    return candidates;
  }
}
