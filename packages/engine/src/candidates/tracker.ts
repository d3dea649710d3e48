// Follows a game's candidates. It catches up only when asked, so guessers that never ask cost nothing.
import type { Board } from '../board.ts';
import type { Lexicon } from '../lexicon.ts';
import type { Candidates } from './candidates.ts';

export class CandidateTracker {
  readonly #lexicon: Lexicon;
  readonly #board: Board;
  #candidates: Candidates | undefined;
  #turns = 0;

  constructor(lexicon: Lexicon, board: Board) {
    this.#lexicon = lexicon;
    this.#board = board;
  }

  /** Must be called when the board begins a new game. */
  restart(): void {
    this.#candidates = undefined;
    this.#turns = 0;
  }

  /** The words of the lexicon that fit the board as it stands. */
  current(): Candidates {
    const board = this.#board;
    let candidates = this.#candidates ?? this.#lexicon.opening(board);
    // Once the secret is all that is left, no answer can change the set.
    for (; this.#turns < board.turns && !candidates.isOnly(board.word); this.#turns++) {
      const letter = board.guessAt(this.#turns);
      candidates = candidates.narrow(letter, candidates.group.answerOn(board, letter));
    }
    this.#candidates = candidates;
    return candidates;
  }
}
