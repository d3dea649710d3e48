// One game as the results file records it.

/** 1 chooses the word, and wins when the lives run out. 2 and 3 guess. */
export type Player = 1 | 2 | 3;

/** The cells that stay the same from game to game. Rows of a file that agree share one object. */
export interface Setup {
  readonly player2: string;
  /** `null` in solo. */
  readonly player3: string | null;
  readonly chooser: string;
  /** `null` for no limit. */
  readonly lives: number | null;
  readonly seed: number;
  readonly dictionary: string;
  /** `null` where the guessers know the dictionary. */
  readonly known: string | null;
  readonly run: string;
  readonly runGames: number | null;
  readonly version: string | null;
}

/** Every cell has its proper form. Whether the game obeys the rules is not checked here. */
export interface GameRow {
  readonly line: number;
  readonly game: number;
  readonly word: string;
  readonly guesses: number;
  readonly winner: Player;
  readonly winnerStrategy: string;
  readonly letters: string;
  readonly first: 2 | 3;
  readonly deal: number;
  readonly setup: Setup;
}

/** A row that should be a game and is not. */
export interface BadRow {
  readonly line: number;
  /** A clause, such as `winner is "x", not a whole number from 1 to 3`. */
  readonly fault: string;
}

/** A copy of a cell that can be kept. The cell itself may hold its whole chunk of file in memory. */
export function detached(cell: string): string {
  return Buffer.from(cell, 'utf16le').toString('utf16le');
}
