// Which letters count as the same when a person plays.
import { isLetter, withoutAccents } from '@hangman-lab/text/letters';

/** Respells a clean word, one character for one, in the letters that are guessed. */
export type Spelling = (word: string) => string;

export const EXACT: Spelling = (word) => word;

/** `e` stands for `é`, `n` for `ñ`, and `s` for `ß`. */
export const PLAIN: Spelling = (word) =>
  word.replace(/(?![a-z])\p{L}/gu, (letter) => {
    const [plain] = withoutAccents(letter);
    return isLetter(plain) ? plain : letter;
  });

export interface SpellingOptions {
  readonly exactLetters?: boolean;
}

export function spellingFor({ exactLetters }: SpellingOptions): Spelling {
  return exactLetters ? EXACT : PLAIN;
}
