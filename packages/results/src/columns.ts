// The one table of the results file's columns, from which a row is written, read and checked.
import { type CellType, GUESSES, NAME, oneOf, RULES, WORD, whole } from './cell-types.ts';

export { guardCell, splitGuesses, unguardCell } from './cell-types.ts';
export { formatRulesCell, type HouseRules, parseRulesCell } from './house-rules.ts';

export const MAX_GAMES = 10_000_000_000;
export const MAX_GUESSES = 1000;
export const FAULTS = ['error', 'timeout', 'illegal'] as const;

/** The only version that wrote format 1. */
export const FORMAT_1_VERSION = '1.0.0';

/** Why a guesser forfeited a game. */
export type Fault = (typeof FAULTS)[number];

/** 1 chooses the word, and wins when the lives run out. 2 and 3 guess. */
export type PlayerNumber = 1 | 2 | 3;

/** A row of the results file. An empty cell is `null`, but `letters` is always a string. */
export interface GameRecord {
  /** The game's number in its run, from 1. */
  readonly game: number;
  readonly word: string;
  readonly guesses: number;
  readonly winner: PlayerNumber;
  readonly winnerStrategy: string;
  /** The guesses in order. A guess at the whole word is in square brackets: `es[able]`. */
  readonly letters: string;
  readonly first: 2 | 3;
  readonly player2: string;
  /** `null` in solo. */
  readonly player3: string | null;
  readonly chooser: string;
  /** `null` for no limit. */
  readonly lives: number | null;
  /** Which dealt word this is, from 1. */
  readonly deal: number;
  readonly seed: number;
  readonly dictionary: string;
  /** `null` where the guessers know the dictionary. */
  readonly known: string | null;
  readonly run: string;
  /** How many games the whole run was to have. */
  readonly runGames: number | null;
  readonly version: string | null;
  /** Such as `hit-again whole-word=2`, or `null` for the standard game. */
  readonly rules: string | null;
  /** `null` unless the game was forfeited. */
  readonly fault: Fault | null;
}

type Field = keyof GameRecord;

interface Definition {
  /** Whether the cell is the game's own, or the same in all games of a setup. */
  readonly of: 'game' | 'setup';
  readonly type: CellType;
  /** What an empty cell stands for, if the simulator ever leaves it empty. */
  readonly empty?: null | number;
  /** Whether a file may lack the column, though the simulator fills it. Its value is then `null`. */
  readonly isOptional?: true;
  /** The format that added it, if not the first. Older files lack it. */
  readonly format?: number;
  /** What is lost if a spreadsheet rounds the number. Without this, rounding is an error. */
  readonly ifRounded?: string;
}

/** In the order of the file. A new format only adds columns at the end. */
const TABLE = {
  game: { of: 'game', type: whole(1, MAX_GAMES) },
  word: { of: 'game', type: WORD },
  guesses: { of: 'game', type: whole(0, MAX_GUESSES) },
  winner: { of: 'game', type: whole(1, 3) },
  winnerStrategy: { of: 'game', type: NAME },
  letters: { of: 'game', type: GUESSES },
  first: { of: 'game', type: whole(2, 3) },
  player2: { of: 'setup', type: NAME },
  player3: { of: 'setup', type: NAME, empty: null },
  chooser: { of: 'setup', type: NAME },
  lives: { of: 'setup', type: whole(1, MAX_GAMES), empty: Number.POSITIVE_INFINITY },
  deal: { of: 'game', type: whole(1, MAX_GAMES) },
  seed: {
    of: 'setup',
    type: whole(0, MAX_GAMES),
    ifRounded: 'its games may not be paired with those of other files',
  },
  dictionary: { of: 'setup', type: NAME },
  known: { of: 'setup', type: NAME, empty: null, isOptional: true },
  run: { of: 'setup', type: NAME },
  runGames: {
    of: 'setup',
    type: whole(1, Number.MAX_SAFE_INTEGER),
    isOptional: true,
    ifRounded: 'games may be missing unnoticed',
  },
  version: { of: 'setup', type: NAME, isOptional: true },
  rules: { of: 'setup', type: RULES, empty: null, format: 2 },
  fault: { of: 'game', type: oneOf(FAULTS), empty: null, format: 2 },
} as const satisfies Record<Field, Definition>;

type GameField = { [Key in Field]: (typeof TABLE)[Key]['of'] extends 'game' ? Key : never }[Field];

/** The cells that are a game's own. */
export type GameCells = Pick<GameRecord, GameField>;

/** The cells that stay the same from game to game. Many rows share one such object. */
export interface GameSetup extends Omit<GameRecord, GameField | 'lives'> {
  /** `Infinity` for no limit. */
  readonly lives: number;
}

/** Every cell has its proper form. Whether the game obeys the rules is not checked here. */
export interface GameRow extends GameCells {
  readonly line: number;
  readonly setup: GameSetup;
  /** The file ends just where the fault would stand, so a fault may have been cut off. */
  readonly mayLackFault?: true;
}

/** A row that should be a game and is not. */
export interface BadRow {
  readonly line: number;
  /** A clause, such as `winner is "x", not a whole number from 1 to 3`. */
  readonly problem: string;
}

export interface Column extends Definition {
  readonly field: Field;
  /** As the header spells it. */
  readonly name: string;
  readonly index: number;
  readonly format: number;
  /** Whether a row may do without a value. It then has `empty`, or `null`. */
  readonly isNullable: boolean;
}

export const COLUMNS: readonly Column[] = Object.entries<Definition>(TABLE).map(
  ([field, { of, type, empty, isOptional, format = 1, ifRounded }], index) => {
    const name = field.replace(/[A-Z]/g, (initial) => `_${initial.toLowerCase()}`);
    const isNullable = empty !== undefined || isOptional === true;
    const derived = { field: field as Field, name, index, isNullable };
    return { of, type, empty, isOptional, format, ifRounded, ...derived };
  },
);

export const GAME_COLUMNS: readonly Column[] = /* @__PURE__ */ COLUMNS.filter(
  ({ of }) => of === 'game',
);
export const SETUP_COLUMNS: readonly Column[] = /* @__PURE__ */ COLUMNS.filter(
  ({ of }) => of === 'setup',
);
export const CSV_COLUMNS: readonly string[] = /* @__PURE__ */ COLUMNS.map(({ name }) => name);

/** Each column's index, by its field. */
export const INDEX = /* @__PURE__ */ Object.fromEntries(
  /* @__PURE__ */ COLUMNS.map(({ field, index }) => [field, index]),
) as Readonly<Record<Field, number>>;

/** How many columns each format has, oldest first. */
export const FORMAT_WIDTHS: readonly number[] = /* @__PURE__ */ COLUMNS.flatMap(
  ({ format, index }) => (format === COLUMNS[index + 1]?.format ? [] : [index + 1]),
);

/** `values` are checked, and by column. Spelt out, as a loop would take longer than reading them. */
export function rowOf(line: number, setup: GameSetup, values: readonly unknown[]): GameRow {
  return {
    line,
    game: values[INDEX.game],
    word: values[INDEX.word],
    guesses: values[INDEX.guesses],
    winner: values[INDEX.winner],
    winnerStrategy: values[INDEX.winnerStrategy],
    letters: values[INDEX.letters],
    first: values[INDEX.first],
    deal: values[INDEX.deal],
    fault: values[INDEX.fault],
    setup,
  } satisfies Record<GameField | 'line' | 'setup', unknown> as GameRow;
}
