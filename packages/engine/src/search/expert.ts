// What a review of a game asks of a strong guesser.
import type { Move } from '../game.ts';
import type { Turn } from '../turn.ts';

/** Chances are those of the guesser to move winning the game, from 0 to 1. */
export interface MoveRating {
  /** After the move that was played. It may be above `bestChance` where the expert is not exact. */
  readonly chance: number;
  /** The move that the expert makes itself. */
  readonly best: Move;
  readonly bestChance: number;
}

export interface Expert {
  /** Rates a legal move. Undefined if no known word fits, or the position is beyond the expert. */
  rate(turn: Turn, played: Move): MoveRating | undefined;
}
