// What every game shows of its word: the cells, the letters that were tried, and the lives.
import { BLANK, type Game } from '@hangman-lab/engine';
import type { Spelling } from './words.ts';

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

export const PICTURES = ['gallows', 'snowman'] as const;
export type Picture = (typeof PICTURES)[number];

/** A list of one's own is often a teacher's, and a school cannot show a gallows. */
export const defaultPicture = (isOwnList: boolean): Picture => (isOwnList ? 'snowman' : 'gallows');

/** Whole, since the few letters of a short list would give its words away. The engine does a-z. */
const ALPHABETS = [
  'αβγδεζηθικλμνξοπρστυφχψω',
  'абвгдежзийклмнопрстуфхцчшщъыьэюя',
  'אבגדהוזחטיךכלםמןנסעףפץצקרשת',
  'ابتثجحخدذرزسشصضطظعغفقكلمنهوي',
];

export function keysFor(letters: readonly string[], spelling: Spelling): string[] {
  const used = ALPHABETS.filter((alphabet) => letters.some((letter) => alphabet.includes(letter)));
  return [...new Set([...letters, ...spelling(used.join(''))])].sort();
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
