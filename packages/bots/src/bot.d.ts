// The shape of a bot written as a JavaScript module. Published as `hangman-lab/bot`.

/** The module's default export. */
export interface Bot {
  /** What the results call it. */
  readonly name: string;
  /** Called once for each thread, before any game. Slow preparation belongs here. */
  create(knowledge: Knowledge): Player | Promise<Player>;
}

export interface Knowledge {
  /** The words that the guessers know, in lower case and sorted. The secret may not be among them. */
  readonly words: string[];
  /** Every letter that may be guessed, in code-point order. */
  readonly alphabet: string[];
}

export interface Player {
  /**
   * Gives a letter of the alphabet that has not been guessed. A seed fixes a run only if the letter
   * follows from the view alone: remember what saves time, but nothing that changes a move.
   */
  guess(view: View): string;
}

export interface View {
  /** The board, with `_` for each hidden letter: `_a__`. */
  readonly pattern: string;
  /** Both guessers' letters so far, in order. */
  readonly guessed: string[];
  /** `null` where there is no limit. */
  readonly livesLeft: number | null;
  /** Whether the bot guesses alone. */
  readonly solo: boolean;
  /** The known words that fit the board. */
  candidates(): string[];
  /** A seeded number in [0, 1). */
  random(): number;
}
