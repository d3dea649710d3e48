// The kinds of value that a cell can hold: what each accepts, and how it undoes what spreadsheets do.
import { grouped, listed } from '@hangman-lab/messages';
import { cleanWord, lowerCase } from '@hangman-lab/text/letters';
import { formatRulesCell, parseRulesCell } from './house-rules.ts';

export interface CellType {
  /** Such as `a name`. */
  readonly expected: string;
  accepts(value: unknown): boolean;
  /** The least and the most, if it is a number. */
  readonly range?: readonly [number, number];
  /** The text that a cell stands for, where `textOf` will not do. `guesses` is the row's. */
  clean?(cell: string, guesses: number): string;
  /** For text with a grammar: its one spelling, or a clause that says what is wrong with it. */
  parse?(text: string): string | null | { readonly problem: string };
}

const FORMULA_START = /^[=+\-@'\t\r]/;
const PLAIN = /^[a-z]+$/;

/** What R, pandas and databases write for an empty cell. */
const STAND_INS = /^(NA|N\/A|#N\/A|NaN|NULL|\\N)$/;

/** Puts a `'` before text that a spreadsheet would take for a formula. */
export function guardCell(text: string): string {
  return FORMULA_START.test(text) ? `'${text}` : text;
}

/** Undoes `guardCell`. */
export function unguardCell(cell: string): string {
  return cell.startsWith("'") ? cell.slice(1) : cell;
}

export function textOf(cell = ''): string {
  return unguardCell(cell.trim());
}

export function standsForEmpty(cell = ''): boolean {
  return STAND_INS.test(cell.trim());
}

export function isEmpty(cell: string): boolean {
  return cell === '' || standsForEmpty(cell) || textOf(cell) === '';
}

/** The guesses that a `letters` cell holds: each one letter, or the letters of a word. */
export function splitGuesses(letters: string): { text: string; isWord: boolean }[] {
  return Array.from(letters.matchAll(/\[([^\]]*)\]|./gsu), ([letter, word]) => ({
    text: word ?? letter,
    isWord: word !== undefined,
  }));
}

export function whole(least: number, most: number): CellType {
  return {
    expected: `a whole number from ${least} to ${grouped(most)}`,
    accepts: (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
    range: [least, most],
  };
}

export function oneOf(choices: readonly string[]): CellType {
  return {
    expected: listed(choices, 'or'),
    accepts: (value) => choices.includes(value as string),
    clean: (cell) => textOf(cell).toLowerCase(),
  };
}

const TEXT: CellType = { expected: 'a string', accepts: (value) => typeof value === 'string' };

export const NAME: CellType = {
  expected: 'a name',
  accepts: (value) => typeof value === 'string' && value !== '',
};

export const WORD: CellType = {
  ...TEXT,
  clean: (cell) => (PLAIN.test(cell) ? cell : cleanWord(textOf(cell))),
};

export const GUESSES: CellType = {
  ...TEXT,
  // Not `cleanWord`: neighbouring guesses must not be composed into one letter, as jamo would be.
  clean(cell, guesses) {
    if (PLAIN.test(cell)) return cell;
    if (guesses === 0 && standsForEmpty(cell)) return '';
    const letters = lowerCase(textOf(cell));
    if (letters === letters.normalize('NFC')) return letters;
    const isDecomposed = /\p{M}/u.test(letters) || splitGuesses(letters).length > guesses;
    return isDecomposed ? letters.normalize('NFC') : letters;
  },
};

export const RULES: CellType = {
  ...TEXT,
  parse(text) {
    const rules = parseRulesCell(text);
    return 'problem' in rules ? rules : formatRulesCell(rules) || null;
  },
};
