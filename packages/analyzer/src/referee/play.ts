// What the replay of a game showed. It is valid until the next game is replayed.

/** Stands for a guess at the whole word, as the opening bracket does in a file. */
export const WORD_GUESS = 0x5b;

/** Takes the letters of games, to count them. */
export interface LetterSink {
  /** `hit` is 1 or 0. */
  addGuess(codePoint: number, hit: number): void;
  /** For the letters a to z, each set as the bits of an integer. */
  addSets(misses: number, hits: number): void;
}

export interface PlayFigures {
  /** How many letters the word has. */
  readonly length: number;
  readonly misses: number;
  /** How many letters of the word were still hidden at the end. */
  readonly blanks: number;
  /** How many guesses were player 3's, and how many of those hit. */
  readonly guessesOfPlayer3: number;
  readonly hitsOfPlayer3: number;
}

export interface Play extends PlayFigures {
  playerAt(turn: number): 2 | 3;
  isHitAt(turn: number): boolean;
  tellLetters(sink: LetterSink): void;
}
