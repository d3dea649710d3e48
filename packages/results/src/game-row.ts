// Turns rows into the flat records of the library, and checks the records that a program hands over.
import {
  type BadRow,
  COLUMNS,
  type Column,
  GAME_COLUMNS,
  type GameCells,
  type GameRecord,
  type GameRow,
  type GameSetup,
  type PlayerNumber,
  rowOf,
  SETUP_COLUMNS,
} from './columns.ts';

type Fields = Partial<Record<keyof GameRecord, unknown>>;

export function strategyOf(player: PlayerNumber, { setup }: Pick<GameRow, 'setup'>): string | null {
  if (player === 1) return setup.chooser;
  return player === 2 ? setup.player2 : setup.player3;
}

/** A copy of a cell that can be kept. The cell itself may hold its whole chunk of file in memory. */
export function detached(cell: string): string {
  return ` ${cell}`.slice(1);
}

/** All setups are made here, as V8 gives a spread copy another shape, which slows their readers. */
export function setupFrom(valueIn: (column: Column) => unknown): GameSetup {
  const setup: Fields = {};
  for (const column of SETUP_COLUMNS) setup[column.field] = valueIn(column);
  return setup as GameSetup;
}

/** For each setup, a record that lacks only a game's own values. Copying it is the quick way. */
const blanks = new WeakMap<GameSetup, Fields>();

function blankOf(setup: GameSetup): Fields {
  const values: Fields = setup;
  const entries = COLUMNS.map(({ field, empty }) => [
    field,
    values[field] === empty ? null : (values[field] ?? null),
  ]);
  const blank = Object.fromEntries(entries);
  blanks.set(setup, blank);
  return blank;
}

export function recordOf(row: GameCells & Pick<GameRow, 'setup'>): GameRecord {
  const record = { ...(blanks.get(row.setup) ?? blankOf(row.setup)) };
  for (const { field } of GAME_COLUMNS) {
    const value = (row as Fields)[field] ?? null;
    record[field] = typeof value === 'string' ? detached(value) : value;
  }
  return record as GameRecord;
}

/** Checks records as closely as the cells of a file. A field that may be empty may be left out. */
export class RecordReader {
  readonly #setups = new Map<string, GameSetup>();
  readonly #values: unknown[] = COLUMNS.map(() => null);
  #previous: { readonly given: readonly unknown[]; readonly setup: GameSetup } | undefined;
  #problem: string | undefined;

  read(record: Fields, line: number): GameRow | BadRow {
    if (typeof record !== 'object' || record === null) return { line, problem: 'it is not a game' };
    this.#problem = undefined;
    for (const column of GAME_COLUMNS) this.#values[column.index] = this.#valueIn(record, column);
    const row = rowOf(line, this.#setupIn(record), this.#values);
    return this.#problem === undefined ? row : { line, problem: this.#problem };
  }

  #valueIn(record: Fields, { field, type, isNullable, empty = null }: Column): unknown {
    const value = record[field] ?? null;
    if (value === null && isNullable) return empty;
    if (!type.accepts(value)) {
      this.#problem ??= `${field} must be ${type.expected}${isNullable ? ', or null' : ''}`;
    } else if (type.parse) {
      const parsed = type.parse(value as string);
      if (typeof parsed === 'string' || parsed === null) return parsed;
      this.#problem ??= parsed.problem;
    }
    return value;
  }

  #setupIn(record: Fields): GameSetup {
    const previous = this.#previous;
    if (previous?.given.every((value, at) => value === record[SETUP_COLUMNS[at].field])) {
      return previous.setup;
    }
    const fresh = setupFrom((column) => this.#valueIn(record, column));
    if (this.#problem !== undefined) return fresh;
    const key = JSON.stringify(Object.values(fresh));
    const setup = this.#setups.get(key) ?? fresh;
    this.#setups.set(key, setup);
    this.#previous = { given: SETUP_COLUMNS.map(({ field }) => record[field]), setup };
    return setup;
  }
}
