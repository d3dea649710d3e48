// Follows a game's candidates. It catches up only when asked, so guessers that never ask cost nothing.
import type { Board } from '../board.ts';
import type { Lexicon } from '../lexicon.ts';
import { Candidates } from './candidates.ts';

export class CandidateTracker {
  readonly #lexicon: Lexicon;
  readonly #board: Board;
  #candidates: Candidates | undefined;
  /** The board's game that the candidates are of, and how many of its guesses they allow for. */
  #serial = -1;
  #letters = 0;
  #wrongWords = 0;

  constructor(lexicon: Lexicon, board: Board) {
    this.#lexicon = lexicon;
    this.#board = board;
  }

  /** The words of the lexicon that fit the board as it stands. */
  current(): Candidates {
    const board = this.#board;
    this.#candidates ??= new Candidates(this.#lexicon.treeFor(board));
    const candidates = this.#candidates;
    if (this.#serial !== board.serial) {
      candidates.reset(this.#lexicon.treeFor(board));
      this.#serial = board.serial;
      this.#letters = 0;
      this.#wrongWords = 0;
    }
    // Once the secret is all that is left, no answer can change the set.
    if (candidates.size === 1 && board.list === this.#lexicon.spellings()) return candidates;
    if (this.#letters < board.guessedCount) {
      candidates.narrow(board, this.#letters);
      this.#letters = board.guessedCount;
    }
    while (this.#wrongWords < board.wrongWords.length) {
      candidates.exclude(board.wrongWords[this.#wrongWords++]);
    }
    return candidates;
  }
}
