// Plain rows as the scanner leaves them: a few integers each, with no object or string made yet.
// Most rows of a long run are checked and counted in this form, and never become a `GameRow`.
import { GUESSES, WORD } from './cell-types.ts';
import {
  type BadRow,
  COLUMNS,
  type Column,
  GAME_COLUMNS,
  type GameCells,
  type GameRow,
  type GameSetup,
  INDEX,
  type PlayerNumber,
  rowOf,
} from './columns.ts';
import { strategyOf } from './game-row.ts';
import { LETTERS, LONGEST_SPELT, LOWER_A, SIX_LETTERS } from './spelling.ts';

/** The forms that a cell of a plain row can have. The letters are from a to z. */
export const NUMBER = 0;
export const WORD_LETTERS = 1;
export const GUESSED_LETTERS = 2;
export const EMPTY = 3;

export function formOf({ type, isNullable }: Column): number {
  if (type === WORD) return WORD_LETTERS;
  if (type === GUESSES) return GUESSED_LETTERS;
  return type.range && !isNullable ? NUMBER : EMPTY;
}

/** What is noted of the letters in passing. A set of letters has bit 0 for a, and so on. */
const NOTES = [
  'wordLength',
  'inWord',
  // The word, as `spellingOf` gives it.
  'wordStart',
  'wordMiddle',
  'wordEnd',
  'letterCount',
  // The sets of the first, third, fifth guess and so on, and of those between them.
  'onEvenTurns',
  'onOddTurns',
] as const;

const SLOTS = [...GAME_COLUMNS.map(({ field }) => field), ...NOTES];

/** Where each thing is among a row's integers. That of a cell of letters is its start in the text. */
export const AT = /* @__PURE__ */ Object.fromEntries(
  /* @__PURE__ */ SLOTS.map((name, slot) => [name, slot]),
) as Readonly<Record<keyof GameCells | (typeof NOTES)[number], number>>;
export const WIDTH = SLOTS.length;

const FORMS = /* @__PURE__ */ GAME_COLUMNS.map(formOf);

/** Notes the letters from `from` on, for the row whose integers start at `row`. Says where they stop. */
export function noteWord(bytes: Uint8Array, from: number, cells: Int32Array, row: number): number {
  let inWord = 0;
  let start = 0;
  let middle = 0;
  let end = 0;
  let at = from;
  for (let letter = bytes[at] - LOWER_A; letter >>> 0 < LETTERS; letter = bytes[++at] - LOWER_A) {
    inWord |= 1 << letter;
    start = (start << 5) | (middle >> 25);
    middle = ((middle << 5) | (end >> 25)) & SIX_LETTERS;
    end = ((end << 5) | (letter + 1)) & SIX_LETTERS;
  }
  cells[row + AT.wordLength] = at - from;
  cells[row + AT.inWord] = inWord;
  cells[row + AT.wordStart] = start & SIX_LETTERS;
  cells[row + AT.wordMiddle] = middle;
  cells[row + AT.wordEnd] = at - from > LONGEST_SPELT ? 0 : end;
  return at;
}

/** Likewise. */
export function noteGuesses(
  bytes: Uint8Array,
  from: number,
  cells: Int32Array,
  row: number,
): number {
  let even = 0;
  let odd = 0;
  let at = from;
  for (let letter = bytes[at] - LOWER_A; letter >>> 0 < LETTERS; letter = bytes[++at] - LOWER_A) {
    even |= 1 << letter;
    letter = bytes[++at] - LOWER_A;
    if (letter >>> 0 >= LETTERS) break;
    odd |= 1 << letter;
  }
  cells[row + AT.letterCount] = at - from;
  cells[row + AT.onEvenTurns] = even;
  cells[row + AT.onOddTurns] = odd;
  return at;
}

/** Rows of one setup that follow each other. They are valid until their parser is given more text. */
export class ScannedRows {
  readonly setup: GameSetup;
  readonly text: string;
  /** A row is named by where its integers start here. These are those from `start` up to `end`. */
  readonly cells: Int32Array;
  readonly start: number;
  end: number;
  readonly #firstLine: number;

  constructor(setup: GameSetup, text: string, cells: Int32Array, start: number, line: number) {
    this.setup = setup;
    this.text = text;
    this.cells = cells;
    this.start = start;
    this.end = start;
    this.#firstLine = line;
  }

  lineAt(row: number): number {
    return this.#firstLine + (row - this.start) / WIDTH;
  }

  /** `values` is by column, and may bring those of cells that are not plain. */
  rowAt(row: number, values: unknown[] = new Array(COLUMNS.length)): GameRow {
    const { cells, text } = this;
    for (let slot = 0; slot < FORMS.length; slot++) {
      const { index, empty } = GAME_COLUMNS[slot];
      const form = FORMS[slot];
      const cell = cells[row + slot];
      if (form === NUMBER) values[index] ??= cell;
      else if (form === EMPTY) values[index] ??= empty ?? null;
      else {
        const length = cells[row + (form === WORD_LETTERS ? AT.wordLength : AT.letterCount)];
        values[index] ??= text.slice(cell, cell + length);
      }
    }
    values[INDEX.winnerStrategy] = strategyOf(values[INDEX.winner] as PlayerNumber, this);
    return rowOf(this.lineAt(row), this.setup, values);
  }
}

/** The rows of a piece of text, in order. */
export type Batch = (GameRow | BadRow | ScannedRows)[];

export function rowsIn(batch: Readonly<Batch>): (GameRow | BadRow)[] {
  const rows: (GameRow | BadRow)[] = [];
  for (const each of batch) {
    if (!(each instanceof ScannedRows)) rows.push(each);
    else for (let row = each.start; row < each.end; row += WIDTH) rows.push(each.rowAt(row));
  }
  return rows;
}
