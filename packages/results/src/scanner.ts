// Reads a row whose setup is known, by steps that follow from the table of columns. It works on a copy
// in UTF-8, which is several times as quick to go through as a string.
import { GUESSES, isEmpty, textOf, WORD } from './cell-types.ts';
import { COLUMNS, type Column, type GameRow, type GameSetup, INDEX, rowOf } from './columns.ts';
import { MAX_ROW_BYTES } from './rows.ts';

const encoder = new TextEncoder();
let room = new Uint8Array(0);
let scratch = new DataView(room.buffer);

/** A text that is looked for again and again, packed eight bytes to a number. */
export class Literal {
  readonly bytes: number;
  /** How many more bytes it has than characters. */
  readonly surplus: number;
  /** The last eight end with the text, so they may overlap. A shorter text has none. */
  readonly #eights: number[] = [];
  readonly #singles: number[] = [];

  /** The text must have no NUL, as 0 and -0 would pass for each other. */
  constructor(text: string) {
    if (3 * text.length > room.length) {
      room = new Uint8Array(6 * text.length);
      scratch = new DataView(room.buffer);
    }
    const bytes = encoder.encodeInto(text, room).written;
    this.bytes = bytes;
    this.surplus = bytes - text.length;
    for (let at = 0; at < bytes; at += bytes < 8 ? 1 : 8) {
      if (bytes < 8) this.#singles.push(scratch.getUint8(at));
      else this.#eights.push(scratch.getFloat64(Math.min(at, bytes - 8), true));
    }
  }

  /** The view must have room for it. */
  isAt(view: DataView, at: number): boolean {
    const eights = this.#eights;
    const singles = this.#singles;
    if (this.bytes < 8) {
      for (let index = 0; index < singles.length; index++) {
        if (view.getUint8(at + index) !== singles[index]) return false;
      }
      return true;
    }
    const last = eights.length - 1;
    for (let index = 0; index < last; index++) {
      if (view.getFloat64(at + 8 * index, true) !== eights[index]) return false;
    }
    return view.getFloat64(at + this.bytes - 8, true) === eights[last];
  }
}

const COMMA = 0x2c;
const LF = 0x0a;
const QUOTE = 0x22;
const ZERO = 0x30;
const LOWER_A = 0x61;
/** Any number of so many digits is exact. */
const MAX_DIGITS = 15;

/** The ways in which a part of a row is read. */
export const STRETCH = 0;
const NUMBER = 1;
const LETTERS = 2;
const STRATEGY = 3;
const TEXT = 4;

/** One cell of a game's own, or a stretch of its setup's: the columns from `index` up to `end`. */
export interface Step {
  readonly way: number;
  readonly index: number;
  end: number;
  readonly least: number;
  readonly most: number;
  /** What an empty cell stands for, if it may be empty. */
  readonly empty: unknown;
  /** The byte that follows. */
  separator: number;
}

/** The constant parts of the rows of one setup. */
export interface Pattern {
  readonly setup: GameSetup;
  readonly steps: readonly Step[];
  readonly stretches: readonly Literal[];
  /** The strategies of players 1, 2 and 3, and their cells. */
  readonly strategies: readonly (string | null)[];
  readonly strategyCells: readonly Literal[];
}

function wayOf({ of, field, type, isNullable }: Column): number {
  if (of === 'setup') return STRETCH;
  if (field === 'winnerStrategy') return STRATEGY;
  if (type === WORD || type === GUESSES) return LETTERS;
  return type.range && !isNullable ? NUMBER : TEXT;
}

export function stepsOf(columns: readonly Column[]): Step[] {
  const steps: Step[] = [];
  for (const column of columns) {
    const { index, type, empty } = column;
    const [least, most] = type.range ?? [0, 0];
    const [way, last] = [wayOf(column), steps.at(-1)];
    if (way === STRETCH && last?.way === STRETCH) last.end++;
    else steps.push({ way, index, end: index + 1, least, most, empty, separator: COMMA });
  }
  steps[steps.length - 1].separator = LF;
  return steps;
}

/** Gives nothing for a cell that the slower reader should look at. */
function valueIn(
  cell: string,
  { type, isNullable, empty = null }: Column,
  guesses: number,
): unknown {
  if (isNullable && isEmpty(cell)) return empty;
  if (type.parse || (type.range && !/^\d+$/.test(cell))) return undefined;
  const value = type.range ? Number(cell) : (type.clean ?? textOf)(cell, guesses);
  return type.accepts(value) ? value : undefined;
}

export class Scanner {
  /** Where the next row starts in the text, and in its bytes. */
  start = 0;
  #startByte = 0;
  #text = '';
  #end = 0;
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);
  /** Of the row in hand, by column. */
  readonly #values: unknown[] = COLUMNS.map(() => null);

  load(text: string): void {
    if (3 * text.length >= this.#bytes.length) {
      this.#bytes = new Uint8Array(4 * text.length + 1);
      this.#view = new DataView(this.#bytes.buffer);
    }
    this.#end = encoder.encodeInto(text, this.#bytes).written;
    // It ends every loop below.
    this.#bytes[this.#end] = QUOTE;
    this.#text = text;
    this.start = 0;
    this.#startByte = 0;
  }

  /** Passes the next row and gives it, if it matches. */
  read(pattern: Pattern, line: number): GameRow | undefined {
    const bytes = this.#bytes;
    const values = this.#values;
    const { steps } = pattern;
    let at = this.#startByte;
    // How many more bytes have been passed than characters.
    let surplus = at - this.start;
    let stretch = 0;
    for (let number = 0; number < steps.length; number++) {
      const step = steps[number];
      const { way, index } = step;
      const start = at;
      if (way === NUMBER) {
        let value = 0;
        for (let digit = bytes[at] - ZERO; digit >>> 0 < 10; digit = bytes[++at] - ZERO) {
          value = value * 10 + digit;
        }
        const isPlain = at > start && at - start <= MAX_DIGITS;
        if (!isPlain || value < step.least || value > step.most) return undefined;
        values[index] = value;
      } else if (way === STRETCH || way === STRATEGY) {
        const player = way === STRATEGY ? (values[INDEX.winner] as number) - 1 : -1;
        const literal = player < 0 ? pattern.stretches[stretch++] : pattern.strategyCells[player];
        at += literal.bytes;
        surplus += literal.surplus;
        if (at > this.#end || !literal.isAt(this.#view, start)) return undefined;
        if (player >= 0 && at === start) return undefined;
        if (player >= 0) values[index] = pattern.strategies[player];
      } else if (step.empty !== undefined && bytes[at] === step.separator) {
        values[index] = step.empty;
      } else {
        const from = at - surplus;
        let isPlain = way === LETTERS;
        for (let byte = bytes[at]; ; byte = bytes[++at]) {
          if ((byte - LOWER_A) >>> 0 < 26) continue;
          if (byte === COMMA || byte === LF || byte === QUOTE) break;
          isPlain = false;
          // A character's later bytes start with the bits 10. One of four bytes is two in a string.
          if (byte >> 6 === 0b10) surplus++;
          else if (byte >= 0xf0) surplus--;
        }
        const cell = this.#text.slice(from, at - surplus);
        const value = isPlain
          ? cell
          : valueIn(cell, COLUMNS[index], values[INDEX.guesses] as number);
        if (value === undefined) return undefined;
        values[index] = value;
      }
      if (bytes[at++] !== step.separator) return undefined;
    }
    if (at - this.#startByte > MAX_ROW_BYTES) return undefined;
    // An older format lacks the last columns.
    for (let index = steps[steps.length - 1].end; index < COLUMNS.length; index++) {
      values[index] = COLUMNS[index].empty ?? null;
    }
    this.#startByte = at;
    this.start = at - surplus;
    return rowOf(line, pattern.setup, values);
  }
}
