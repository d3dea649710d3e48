// What every game shows of its word: the cells, the letters that were tried, and the lives.
import { BLANK, type Game } from '@hangman-lab/engine';

export interface Cell {
  /** A character with the marks that sit on it. It is `_` while it is hidden. */
  readonly text: string;
  /** Counts letters from 1. What shows from the start, such as a space, has none. */
  readonly position?: number;
}

/** Each in the order in which they were guessed. */
export interface Misses {
  readonly missed: readonly string[];
  readonly wrongWords: readonly string[];
}

/** Words and letters are in lower case. */
export interface Board extends Misses {
  /** The cells as one text: `_a__`. */
  readonly pattern: string;
  readonly cells: readonly Cell[];
  /** The list's alphabet, for a keyboard. */
  readonly keys: readonly { readonly letter: string; readonly state: 'new' | 'hit' | 'miss' }[];
  /** Both are `Infinity` where there is no limit. */
  readonly lives: number;
  readonly livesLeft: number;
  /** How far the picture has come: 0 with every life, and 1 with none. */
  readonly stage: number;
}

export function cellsOf(pattern: string): Cell[] {
  let position = 0;
  return (pattern.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []).map((text) =>
    text.startsWith(BLANK) || /^\p{L}/u.test(text) ? { text, position: ++position } : { text },
  );
}

export function boardOf(
  { board, rules: { lives } }: Game,
  pattern: string,
  { missed, wrongWords }: Misses,
  letters = board.alphabet.letters,
): Board {
  const guessed = board.guessedLetters();
  return {
    pattern,
    cells: cellsOf(pattern),
    keys: letters.map((letter) => ({
      letter,
      state: missed.includes(letter) ? 'miss' : guessed.includes(letter) ? 'hit' : 'new',
    })),
    missed: [...missed],
    wrongWords: [...wrongWords],
    lives,
    livesLeft: board.livesLeft,
    stage: Number.isFinite(lives) ? 1 - board.livesLeft / lives : 0,
  };
}
