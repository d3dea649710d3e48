// Reads rows whose setup is known, by steps that follow from the table of columns. It works on a copy
// in UTF-8, which is several times as quick to go through as a string.
import { isEmpty, textOf } from './cell-types.ts';
import {
  COLUMNS,
  type Column,
  FORMAT_WIDTHS,
  GAME_COLUMNS,
  type GameSetup,
  INDEX,
} from './columns.ts';
import type { Literal } from './literal.ts';
import { MAX_ROW_BYTES } from './rows.ts';
import {
  AT,
  type Batch,
  EMPTY,
  formOf,
  NUMBER,
  noteGuesses,
  noteWord,
  ScannedRows,
  WIDTH,
  WORD_LETTERS,
} from './scanned-rows.ts';

const encoder = new TextEncoder();

/**
 * The text in hand. All scanners share it, as V8 reads a constant array faster than any other.
 * It has room for a piece of a file after the longest unfinished row.
 */
const bytes = new Uint8Array(4 * MAX_ROW_BYTES);
const view = new DataView(bytes.buffer);

/** No text reaches here. */
const NOWHERE = 4 * MAX_ROW_BYTES - 1;

const COMMA = 0x2c;
const LF = 0x0a;
const QUOTE = 0x22;
const ZERO = 0x30;
/** Any number of so many digits is a small integer. */
const MAX_DIGITS = 9;

/** One cell of a game's own. The columns after it, up to `end`, are known before they are read. */
export interface Step {
  readonly form: number;
  /** Where the cell is among the columns, and among a row's integers. */
  readonly index: number;
  readonly slot: number;
  end: number;
  readonly least: number;
  readonly most: number;
  readonly mayBeEmpty: boolean;
  /** The byte that follows the cell. */
  readonly separator: number;
}

/** The constant parts of the rows of one setup. Each ends with its separator. */
export interface Pattern {
  readonly setup: GameSetup;
  readonly steps: readonly Step[];
  /** For each step, the cells of the setup that follow it, if any. */
  readonly stretches: readonly (Literal | undefined)[];
  /** The cell that follows the winner, for each player that there is. */
  readonly strategyCells: readonly Literal[];
}

export function stepsOf(columns: readonly Column[]): Step[] {
  const steps: Step[] = [];
  for (const column of columns) {
    const { of, index, type, empty } = column;
    if (of === 'setup' || index === INDEX.winnerStrategy) {
      steps[steps.length - 1].end++;
      continue;
    }
    const [least, most] = (type.range ?? [0, 0]).map((end) => Math.min(end, 10 ** MAX_DIGITS) | 0);
    steps.push({
      form: formOf(column),
      index,
      slot: GAME_COLUMNS.indexOf(column),
      end: index + 1,
      least,
      most,
      mayBeEmpty: empty !== undefined,
      separator: index === columns.length - 1 ? LF : COMMA,
    });
  }
  return steps;
}

function noteNumber(
  text: Uint8Array,
  from: number,
  step: Step,
  cells: Int32Array,
  slot: number,
): number {
  let value = 0;
  let at = from;
  for (let digit = text[at] - ZERO; digit >>> 0 < 10; digit = text[++at] - ZERO) {
    value = (Math.imul(value, 10) + digit) | 0;
  }
  cells[slot] = value;
  if (at === from || at - from > MAX_DIGITS || value < step.least || value > step.most)
    return NOWHERE;
  return at;
}

function isAt(text: Uint8Array, at: number, byte: number): boolean {
  return text[at] === byte;
}

/** Gives nothing for a cell that the slower reader should look at. */
function valueIn(
  cell: string,
  { type, isNullable, empty = null }: Column,
  guesses: number,
): unknown {
  if (isNullable && isEmpty(cell)) return empty;
  if (type.parse || (type.range && !/^[1-9]\d{0,14}$/.test(cell))) return undefined;
  const value = type.range ? Number(cell) : (type.clean ?? textOf)(cell, guesses);
  return type.accepts(value) ? value : undefined;
}

export class Scanner {
  /** Where the next row starts: in the text, in its bytes, and among the integers. */
  start = 0;
  #startByte = 0;
  #row = 0;
  /** That of the next row. */
  line = 0;
  #text = '';
  #end = 0;
  #cells = new Int32Array(0);
  /** By column, the cells of the row in hand that are not plain. */
  #oddValues: unknown[] | undefined;
  /** How many more bytes have been passed than characters. */
  #surplus = 0;

  /** Its rows must be read before any scanner loads another text. A very long one is read in part. */
  load(text: string, firstLine: number): void {
    this.#end = encoder.encodeInto(text, bytes.subarray(0, NOWHERE - 1)).written;
    // It ends every loop below.
    bytes[this.#end] = QUOTE;
    const room = WIDTH * Math.ceil(1 + this.#end / FORMAT_WIDTHS[0]);
    if (this.#cells.length < room) this.#cells = new Int32Array(2 * room);
    this.#text = text;
    this.start = 0;
    this.#startByte = 0;
    this.#row = 0;
    this.line = firstLine;
  }

  /** Passes the next rows and adds them to the batch, as long as they match. Says whether any did. */
  read(pattern: Pattern, batch: Batch): boolean {
    const { line } = this;
    for (;;) {
      const rows = new ScannedRows(pattern.setup, this.#text, this.#cells, this.#row, this.line);
      const endsInOddRow = this.#passRows(pattern);
      rows.end = endsInOddRow ? this.#row - WIDTH : this.#row;
      if (rows.end > rows.start) batch.push(rows);
      if (!endsInOddRow) return this.line > line;
      batch.push(rows.rowAt(rows.end, this.#oddValues));
    }
  }

  /** Stops before a row that does not match, or after one that is not plain. Says if it was that. */
  #passRows({ steps, stretches, strategyCells }: Pattern): boolean {
    const cells = this.#cells;
    this.#oddValues = undefined;
    let at = this.#startByte;
    this.#surplus = at - this.start;
    do {
      const row = this.#row;
      for (let number = 0; number < steps.length; number++) {
        const step = steps[number];
        const { form, slot } = step;
        const start = at;
        if (form === NUMBER) at = noteNumber(bytes, at, step, cells, row + slot);
        else if (form === EMPTY) at = step.mayBeEmpty ? at : NOWHERE;
        else {
          cells[row + slot] = at - this.#surplus;
          at =
            form === WORD_LETTERS
              ? noteWord(bytes, at, cells, row)
              : noteGuesses(bytes, at, cells, row);
        }
        if (!isAt(bytes, at, step.separator)) {
          at = this.#passOddCell(step, start);
          if (at === NOWHERE) return false;
        }
        at++;
        const stretch =
          slot === AT.winner ? strategyCells[cells[row + slot] - 1] : stretches[number];
        if (stretch !== undefined) {
          if (at + stretch.bytes > this.#end || !stretch.isAt(view, at)) return false;
          at += stretch.bytes;
          if (stretch.surplus !== 0) this.#surplus += stretch.surplus;
        } else if (slot === AT.winner) return false;
      }
      if (at - this.#startByte > MAX_ROW_BYTES) return false;
      this.#startByte = at;
      this.start = at - this.#surplus;
      this.#row += WIDTH;
      this.line++;
    } while (this.#oddValues === undefined);
    return true;
  }

  /** Reads a cell by its column's type. Gives where it ends, or `NOWHERE` if that is not enough. */
  #passOddCell({ index, separator }: Step, start: number): number {
    const from = start - this.#surplus;
    let at = start;
    for (
      let byte = bytes[at];
      byte !== COMMA && byte !== LF && byte !== QUOTE;
      byte = bytes[++at]
    ) {
      // A character's later bytes start with the bits 10. One of four bytes is two in a string.
      if (byte >> 6 === 0b10) this.#surplus++;
      else if (byte >= 0xf0) this.#surplus--;
    }
    const cell = this.#text.slice(from, at - this.#surplus);
    const value = valueIn(cell, COLUMNS[index], this.#cells[this.#row + AT.guesses]);
    if (value === undefined || bytes[at] !== separator) return NOWHERE;
    this.#oddValues ??= new Array(COLUMNS.length);
    this.#oddValues[index] = value;
    return at;
  }
}
