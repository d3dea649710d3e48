// What a guesser is, and what a review of a game asks of a strong one.
import type { BlindRule } from './blind-play.ts';
import type { Move } from './game.ts';
import type { Lexicon } from './lexicon.ts';
import type { Strategy } from './strategy.ts';
import type { Turn } from './turn.ts';

/**
 * Names a legal move. The move must follow from the turn alone: one guesser plays many games, as
 * either player, and which games it has seen depends on the number of threads.
 */
export interface Guesser {
  /** For one that never looks at the answers: the same moves, in a form that is quicker to play. */
  readonly blind?: BlindRule;
  /** For one that always guesses the likeliest letter, whose solo games can be worked out together. */
  readonly playsLikeliest?: true;
  guess(turn: Turn): Move;
}

export interface GuesserTraits {
  /** Whether it may play one word in more than one way. */
  readonly isRandom: boolean;
  /** Whether its letters owe nothing to the answers that it gets. */
  readonly ignoresBoard: boolean;
  /** Whether one move can take long enough to notice. */
  readonly searches: boolean;
  /** It plays by the `mixes` of its list, which can take minutes to work out. */
  readonly needsMixes?: true;
}

/** A guesser is made from the words that it knows. */
export type GuesserStrategy = Strategy<Lexicon, Guesser, GuesserTraits>;

/** Chances are those of the guesser to move winning the game, from 0 to 1. */
export interface MoveRating {
  /** After the move that was played. It may be above `bestChance` where the expert is not exact. */
  readonly chance: number;
  /** The move that the expert makes itself. */
  readonly best: Move;
  readonly bestChance: number;
}

export interface Expert {
  /** Rates a legal move. Undefined if no known word fits, or the situation is beyond the expert. */
  rate(turn: Turn, played: Move): MoveRating | undefined;
}
