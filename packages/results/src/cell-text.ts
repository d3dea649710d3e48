// The text of single cells, with what spreadsheets and editors do to it undone.
import { cleanWord, lowerCase } from '@hangman-lab/text/letters';
import { unguardCell } from './columns.ts';
import { splitGuesses } from './record.ts';

const PLAIN = /^[a-z]+$/;

/** What R, pandas and databases write for an empty cell. */
const STAND_INS = /^(NA|N\/A|#N\/A|NaN|NULL|\\N)$/;

export function textOf(cell = ''): string {
  return unguardCell(cell.trim());
}

export function standsForEmpty(cell = ''): boolean {
  return STAND_INS.test(cell.trim());
}

export function textOrNull(cell = ''): string | null {
  return standsForEmpty(cell) ? null : textOf(cell) || null;
}

export function wordOf(cell: string): string {
  return PLAIN.test(cell) ? cell : cleanWord(textOf(cell));
}

/** Not `cleanWord`: neighbouring guesses must not be composed into one letter, as jamo would be. */
export function guessesOf(cell: string, count: number): string {
  if (PLAIN.test(cell)) return cell;
  if (count === 0 && standsForEmpty(cell)) return '';
  const letters = lowerCase(textOf(cell));
  if (letters === letters.normalize('NFC')) return letters;
  const isDecomposed = /\p{M}/u.test(letters) || splitGuesses(letters).length > count;
  return isDecomposed ? letters.normalize('NFC') : letters;
}
