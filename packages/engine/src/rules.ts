// What may differ from one kind of game to another.

export interface Rules {
  /** Whether one guesser plays alone. */
  readonly solo: boolean;
  /** Shared by the guessers. `Infinity` where there is no limit. */
  readonly lives: number;
  /** Whether the same guesser goes again after a hit. */
  readonly hitAgain: boolean;
  /** Whether a guess may be the whole word. */
  readonly wholeWord: boolean;
  /** The lives that a wrong word costs, from 1. `Infinity` ends the game. */
  readonly wrongWordCost: number;
}

/** How many words one guesser may name in one game. Without a limit a game might never end. */
export const MAX_WORD_GUESSES = 100;

/** The standard game, but for what is given. A cost for wrong words implies that words are allowed. */
export function rulesFrom(given: Partial<Rules> = {}): Rules {
  return {
    solo: given.solo ?? false,
    lives: given.lives ?? Number.POSITIVE_INFINITY,
    hitAgain: given.hitAgain ?? false,
    wholeWord: given.wholeWord ?? given.wrongWordCost !== undefined,
    wrongWordCost: given.wrongWordCost ?? 1,
  };
}
