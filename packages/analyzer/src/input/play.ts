// What the referee's replay of a game showed. It is valid until the referee's next game.

const MAX_TURNS = 1024;

/** Stands for a guess at the whole word, as the opening bracket does in a file. */
export const WORD_GUESS = 0x5b;

/** `guess` is a code point, and `hit` is 1 or 0. */
export function packMove(guess: number, player: number, hit: number): number {
  return (guess << 2) | (hit << 1) | (player & 1);
}

export class Play {
  /** How many letters the word has. */
  length = 0;
  misses = 0;
  /** How many letters of the word were still hidden at the end. */
  blanks = 0;
  /** How many guesses were player 3's, and how many of those hit. */
  guessesOfPlayer3 = 0;
  hitsOfPlayer3 = 0;
  /** For each turn, what `packMove` made of it. */
  protected readonly moves = new Int32Array(MAX_TURNS);

  playerAt(turn: number): 2 | 3 {
    return (2 | (this.moves[turn] & 1)) as 2 | 3;
  }

  isHitAt(turn: number): boolean {
    return (this.moves[turn] & 2) !== 0;
  }

  /** Twice the code point of the guess, and one more if it hit. */
  outcomeAt(turn: number): number {
    return this.moves[turn] >> 1;
  }
}
