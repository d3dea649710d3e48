// One game as the results file records it: the columns, in camelCase.

/** 1 chooses the word, and wins when the lives run out. 2 and 3 guess. */
export type PlayerNumber = 1 | 2 | 3;

export const FAULTS = ['error', 'timeout', 'illegal'] as const;

/** Why a guesser forfeited a game. */
export type Fault = (typeof FAULTS)[number];

/** A row of the results file. An empty cell is `null`, but `letters` is always a string. */
export interface GameRecord {
  /** The game's number in its run, from 1. */
  readonly game: number;
  readonly word: string;
  readonly guesses: number;
  readonly winner: PlayerNumber;
  readonly winnerStrategy: string;
  /** The guesses in order. A guess at the whole word is in square brackets: `es[able]`. */
  readonly letters: string;
  readonly first: 2 | 3;
  readonly player2: string;
  /** `null` in solo. */
  readonly player3: string | null;
  readonly chooser: string;
  /** `null` for no limit. */
  readonly lives: number | null;
  /** Which dealt word this is, from 1. */
  readonly deal: number;
  readonly seed: number;
  readonly dictionary: string;
  /** `null` where the guessers know the dictionary. */
  readonly known: string | null;
  readonly run: string;
  /** How many games the whole run was to have. */
  readonly runGames: number | null;
  readonly version: string | null;
  /** Such as `hit-again whole-word=2`, or `null` for the standard game. */
  readonly rules: string | null;
  /** `null` unless the game was forfeited. */
  readonly fault: Fault | null;
}

export interface RecordedGuess {
  /** One letter, or the letters of a word. */
  readonly text: string;
  readonly isWord: boolean;
}

/** The guesses that a `letters` cell holds. */
export function splitGuesses(letters: string): RecordedGuess[] {
  return Array.from(letters.matchAll(/\[([^\]]*)\]|./gsu), ([letter, word]) => ({
    text: word ?? letter,
    isWord: word !== undefined,
  }));
}
