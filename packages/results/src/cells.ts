// Reads the cells of a row as a game, undoing what spreadsheets do to them.
import { quoted } from '@hangman-lab/messages';
import { isEmpty, standsForEmpty, textOf } from './cell-types.ts';
import {
  type BadRow,
  COLUMNS,
  type Column,
  FAULTS,
  FORMAT_1_VERSION,
  GAME_COLUMNS,
  type GameRow,
  type GameSetup,
  INDEX,
  MAX_GUESSES,
  rowOf,
  SETUP_COLUMNS,
} from './columns.ts';
import { detached, setupFrom } from './game-row.ts';
import type { Header } from './header.ts';
import { plainNumber, respeltNumber } from './numbers.ts';

type Cells = readonly string[];

/** Where each column's cell is, or -1, and which of those make the setup. */
interface Layout {
  readonly positions: readonly number[];
  readonly ofSetup: readonly number[];
  readonly last: number;
}

/** Bad rows have texts too, and there may be no end of them. */
const MOST_TEXTS_SHARED = 1000;

function layoutOf(positions: readonly number[]): Layout {
  const ofSetup = SETUP_COLUMNS.map(({ index }) => positions[index]).filter((at) => at >= 0);
  return { positions, ofSetup, last: Math.max(...positions) };
}

function isPartOfFault(cell: string): boolean {
  return cell !== '' && FAULTS.some((fault) => fault !== cell && fault.startsWith(cell));
}

export interface KnownRow {
  readonly cells: Cells;
  readonly setup: GameSetup;
}

export interface CellContext {
  onRounded(column: Column, cell: string): void;
  /** Whether the text around the row in hand holds this. */
  isNearby(text: string): boolean;
}

/** Reads the rows under one header. */
export class CellReader {
  readonly header: Header;
  readonly #context: CellContext;
  /** In format 1, a column with the name of a later one is the user's own. */
  readonly #format1: Layout;
  readonly #current: Layout;
  readonly #setups = new Map<string, GameSetup>();
  readonly #texts = new Map<string, string>();
  readonly #values: unknown[] = COLUMNS.map(() => null);
  #previous: KnownRow | undefined;
  /** The first thing found wrong with the row in hand. */
  #problem: string | undefined;

  constructor(header: Header, context: CellContext) {
    const { positions } = header;
    this.header = header;
    this.#context = context;
    this.#format1 = layoutOf(
      COLUMNS.map(({ format, index }) => (format > 1 ? -1 : positions[index])),
    );
    this.#current = layoutOf(positions);
  }

  read(cells: Cells, line: number): GameRow | BadRow {
    const { width, lastFilled } = this.header;
    const layout = this.#layoutOf(cells);
    const room = Math.max(width, layout.last + 1);
    const isOverfull = cells.length > room && cells.slice(room).some((cell) => cell.trim());
    if (cells.length <= lastFilled || isOverfull) {
      return { line, problem: `the header has ${width} cells and this row has ${cells.length}` };
    }
    this.#problem = undefined;
    const values = this.#values;
    values[INDEX.guesses] = this.#value(cells, layout, COLUMNS[INDEX.guesses]);
    // Most rows that are no game end here, and a spreadsheet may add a million of them.
    if (this.#problem !== undefined) return { line, problem: this.#problem };
    for (const column of GAME_COLUMNS) values[column.index] = this.#value(cells, layout, column);
    const row = rowOf(line, this.#setup(cells, layout), values);
    return this.#problem === undefined ? row : { line, problem: this.#problem };
  }

  /** The last row was read elsewhere, and was of the same run as this one. */
  follow(row: KnownRow): void {
    this.#previous = row;
  }

  /** Whether the row is of the same run as the one before it, but stops short of its last cells. */
  stopsShort(cells: Cells): boolean {
    const last = cells.length - 1;
    const fault = this.#layoutOf(cells).positions[INDEX.fault];
    if (last === fault && isPartOfFault(cells[last])) return true;
    if (this.#previous === undefined) return false;
    const before = this.#previous.cells;
    const layout = this.#layoutOf(before);
    const run = layout.positions[INDEX.run];
    if (last !== run && before[run] !== cells[run]) return false;
    if (layout !== this.#format1 && last < Math.min(layout.last, before.length - 1)) return true;
    const isSetup = layout.ofSetup.includes(last);
    return isSetup && before[last] !== cells[last] && before[last]?.startsWith(cells[last]);
  }

  #layoutOf(cells: Cells): Layout {
    const { positions } = this.header;
    const version = positions[INDEX.version];
    const isFormat1 =
      version < 0
        ? positions[INDEX.rules] < 0 || positions[INDEX.fault] < 0
        : textOf(cells[version]) === FORMAT_1_VERSION;
    return isFormat1 ? this.#format1 : this.#current;
  }

  #setup(cells: Cells, layout: Layout): GameSetup {
    const previous = this.#previous;
    if (previous && layout.ofSetup.every((at) => cells[at] === previous.cells[at])) {
      return previous.setup;
    }
    const key = layout.ofSetup.map((at) => cells[at]).join('\0');
    const setup = this.#setups.get(key) ?? this.#newSetup(cells, layout);
    if (this.#problem === undefined) {
      this.#setups.set(key, setup);
      this.#previous = { cells, setup };
    }
    return setup;
  }

  #newSetup(cells: Cells, layout: Layout): GameSetup {
    const { ambiguous } = this.header;
    if (ambiguous && layout !== this.#format1)
      this.#problem ??= `the header names ${ambiguous} twice`;
    const setup = setupFrom((column) => {
      const value = this.#value(cells, layout, column);
      return typeof value === 'string' ? this.#shared(value) : value;
    });
    // So looks a row that was cut short, once a spreadsheet has padded it.
    const before = this.#previous?.setup;
    if (setup.version === null && before?.version && before.run.startsWith(setup.run)) {
      this.#problem ??= 'version is empty';
    }
    return setup;
  }

  /** One copy of each text for all setups, which also makes them quick to compare and look up. */
  #shared(text: string): string {
    const known = this.#texts.get(text);
    if (known !== undefined) return known;
    const copy = detached(text);
    if (this.#texts.size < MOST_TEXTS_SHARED) this.#texts.set(copy, copy);
    return copy;
  }

  #value(cells: Cells, layout: Layout, column: Column): unknown {
    const { name, index, type, isNullable, empty = null } = column;
    const position = layout.positions[index];
    const cell = position >= 0 && position < cells.length ? cells[position] : '';
    const plain = type.range ? plainNumber(cell) : Number.NaN;
    if (type.range && plain >= type.range[0] && plain <= type.range[1]) return plain;
    if (isNullable && isEmpty(cell) && !(index === INDEX.player3 && this.#isLabel(cell, cells))) {
      return empty;
    }
    const value = type.range
      ? this.#number(cell, cells, column)
      : (type.clean ?? textOf)(cell, this.#values[INDEX.guesses] as number);
    if (!type.accepts(value)) {
      this.#problem ??=
        value === '' ? `${name} is empty` : `${name} is ${quoted(cell)}, not ${type.expected}`;
    } else if (type.parse) {
      const parsed = type.parse(value as string);
      if (typeof parsed === 'string' || parsed === null) return parsed;
      this.#problem ??= parsed.problem;
    }
    return value;
  }

  /** `NA` may be a strategy's label, or how the file spells an empty cell. Its other cells tell. */
  #isLabel(name: string, cells: Cells): boolean {
    if (!standsForEmpty(name)) return false;
    const layout = this.#layoutOf(cells);
    const others = COLUMNS.filter(
      ({ empty, index }) => empty !== undefined && index !== INDEX.player3,
    ).map(({ index }) => cells[layout.positions[index]]);
    if (others.includes(name)) return false;
    if (others.includes('') || (this.header.isOriginal && layout !== this.#format1)) return true;
    const winning = `,3,${name},`;
    const goingFirst = `,3,${cells[layout.positions[INDEX.player2]]},${name},`;
    return [winning, goingFirst].some((text) => this.#context.isNearby(text));
  }

  #number(cell: string, cells: Cells, column: Column): number {
    // In a column of small numbers, `6.000` cannot be six thousand.
    const isSmall = Number(column.type.range?.[1]) <= MAX_GUESSES;
    // The winner is 1, 2 or 3, so its cell shows whether this sheet writes three decimals.
    const winner = cells[this.header.positions[INDEX.winner]];
    const value = respeltNumber(cell, isSmall || winner.endsWith(cell.slice(-4)));
    if (typeof value === 'number') {
      if (column.field === 'lives' && value !== respeltNumber(cell, true)) {
        this.#problem ??= `lives is ${quoted(cell)}, which may or may not be thousands`;
      }
      return value;
    }
    if (column.ifRounded) this.#context.onRounded(column, cell);
    else this.#problem ??= `${column.name} was rounded to ${quoted(cell)}, as by a narrow column`;
    return value.about;
  }
}
