// What a guesser is, and what it is given.
import type { Letter } from './alphabet.ts';
import type { BoardView } from './board.ts';
import type { Candidates } from './candidates/candidates.ts';
import type { Lexicon } from './lexicon.ts';
import type { Strategy } from './strategy.ts';

export interface Turn {
  readonly board: BoardView;
  /** Whether this guesser plays alone. */
  readonly solo: boolean;
  /** The known words that fit the board. There are none if the secret is not a known word. */
  candidates(): Candidates;
  /** A seeded number in [0, 1). */
  random(): number;
}

/**
 * Names a letter that has not been guessed. The letter must follow from the turn alone: one guesser
 * plays many games, in either seat, and which games it has seen depends on the number of threads.
 */
export interface Guesser {
  guess(turn: Turn): Letter;
}

/** A guesser is made from the words that it knows. */
export type GuesserStrategy = Strategy<Lexicon, Guesser>;
