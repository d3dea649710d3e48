// Reads the cells of a row as a game, undoing what spreadsheets do to them.
import { grouped, listed, quoted } from '@hangman-lab/messages';
import { guessesOf, standsForEmpty, textOf, textOrNull, wordOf } from './cell-text.ts';
import { type Column, MAX_GAMES, MAX_GUESSES } from './columns.ts';
import { type BadRow, detached, type GameRow, type GameSetup } from './game-row.ts';
import type { Header } from './header.ts';
import { type HouseRules, parseRulesCell, STANDARD_RULES } from './house-rules.ts';
import { plainNumber, respeltNumber } from './numbers.ts';
import { FAULTS, type Fault, type PlayerNumber } from './record.ts';

type Cells = readonly string[];

const SETUP_COLUMNS: readonly Column[] = [
  'player2',
  'player3',
  'chooser',
  'lives',
  'seed',
  'dictionary',
  'known',
  'run',
  'run_games',
  'version',
];

/** Numbers so small that `6.000` cannot be six thousand. */
const SMALL_COLUMNS: readonly Column[] = ['guesses', 'winner', 'first'];

/** Bad rows have texts too, and there may be no end of them. */
const MOST_TEXTS_SHARED = 1000;

/** The only version that wrote format 1. */
export const FORMAT_1_VERSION = '1.0.0';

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
  /** The places of the cells that make a setup, in format 1 and in format 2. */
  readonly #setupPlaces: readonly (readonly number[])[];
  readonly #setups = new Map<string, GameSetup>();
  readonly #texts = new Map<string, string>();
  #previous: KnownRow | undefined;
  /** The first thing found wrong with the row in hand. */
  #problem: string | undefined;

  constructor(header: Header, context: CellContext) {
    this.header = header;
    this.#context = context;
    this.#setupPlaces = [SETUP_COLUMNS, [...SETUP_COLUMNS, 'rules' as const]].map((columns) =>
      columns.map((column) => header.places[column]).filter((place) => place >= 0),
    );
  }

  read(cells: Cells, line: number): GameRow | BadRow {
    const { places, width, lastFilled } = this.header;
    const isFormat2 = this.#isFormat2(cells);
    const room = isFormat2 ? Math.max(width, places.fault + 1) : width;
    const isOverfull = cells.length > room && cells.slice(room).some((cell) => cell.trim());
    if (cells.length <= lastFilled || isOverfull) {
      return { line, problem: `the header has ${width} cells and this row has ${cells.length}` };
    }
    this.#problem = undefined;
    const guesses = this.#number(cells, 'guesses', places.guesses, 0, MAX_GUESSES);
    // Most rows that are no game end here, and a spreadsheet may add a million of them.
    if (this.#problem !== undefined) return { line, problem: this.#problem };
    const row: GameRow = {
      line,
      game: this.#number(cells, 'game', places.game, 1, MAX_GAMES),
      word: wordOf(cells[places.word]),
      guesses,
      winner: this.#number(cells, 'winner', places.winner, 1, 3) as PlayerNumber,
      winnerStrategy: textOf(cells[places.winner_strategy]),
      letters: guessesOf(cells[places.letters] ?? '', guesses),
      first: this.#number(cells, 'first', places.first, 2, 3) as 2 | 3,
      deal: this.#number(cells, 'deal', places.deal, 1, MAX_GAMES),
      fault: isFormat2 ? this.#fault(cells[places.fault]) : null,
      setup: this.#setup(cells, isFormat2),
    };
    return this.#problem === undefined ? row : { line, problem: this.#problem };
  }

  /** The last row was read elsewhere, and was of the same run as this one. */
  follow(row: KnownRow): void {
    this.#previous = row;
  }

  /** Whether the row is of the same run as the one before it, but stops short of its last cells. */
  stopsShort(cells: Cells): boolean {
    const last = cells.length - 1;
    const { run, rules, fault } = this.header.places;
    if (last === fault && this.#isFormat2(cells) && isPartOfFault(cells[last])) return true;
    if (this.#previous === undefined) return false;
    const before = this.#previous.cells;
    const isFormat2 = this.#isFormat2(before);
    if (last !== run && before[run] !== cells[run]) return false;
    if (isFormat2 && last < Math.min(Math.max(rules, fault), before.length - 1)) return true;
    const isSetup = this.#setupPlaces[Number(isFormat2)].includes(last);
    return isSetup && before[last] !== cells[last] && before[last]?.startsWith(cells[last]);
  }

  /** In format 1, a column named `rules` or `fault` is the user's own. */
  #isFormat2(cells: Cells): boolean {
    const { version, rules, fault } = this.header.places;
    return version < 0 ? rules >= 0 && fault >= 0 : textOf(cells[version]) !== FORMAT_1_VERSION;
  }

  #fault(cell = ''): Fault | null {
    const text = cell === '' ? undefined : textOrNull(cell)?.toLowerCase();
    const fault = FAULTS.find((each) => each === text);
    if (text !== fault) this.#problem ??= `fault is ${quoted(cell)}, not ${listed(FAULTS, 'or')}`;
    return fault ?? null;
  }

  #setup(cells: Cells, isFormat2: boolean): GameSetup {
    const previous = this.#previous;
    const places = this.#setupPlaces[Number(isFormat2)];
    if (previous && places.every((place) => cells[place] === previous.cells[place])) {
      return previous.setup;
    }
    const key = places.map((place) => cells[place]).join('\0');
    const setup = this.#setups.get(key) ?? this.#newSetup(cells, isFormat2);
    if (this.#problem === undefined) {
      this.#setups.set(key, setup);
      this.#previous = { cells, setup };
    }
    return setup;
  }

  #newSetup(cells: Cells, isFormat2: boolean): GameSetup {
    const { places } = this.header;
    const optional = (column: Column): string | null => textOrNull(cells[places[column]]);
    const required = (column: Column): string => {
      const text = textOf(cells[places[column]]);
      if (text === '') this.#problem ??= `${column} is empty`;
      return this.#shared(text);
    };
    const count = (column: Column, most: number): number | null =>
      optional(column) === null ? null : this.#number(cells, column, places[column], 1, most);
    const { hitAgain, wholeWord, wrongWordCost } = isFormat2 ? this.#rules(cells) : STANDARD_RULES;
    return {
      player2: required('player2'),
      player3: this.#hasPlayer3(cells, isFormat2) ? required('player3') : null,
      chooser: required('chooser'),
      lives: count('lives', MAX_GAMES),
      seed: this.#number(cells, 'seed', places.seed, 0, MAX_GAMES),
      dictionary: required('dictionary'),
      known: optional('known') && required('known'),
      run: required('run'),
      runGames: count('run_games', Number.MAX_SAFE_INTEGER),
      version: places.version < 0 ? null : required('version'),
      hitAgain,
      wholeWord,
      wrongWordCost,
    };
  }

  /** One copy of each text for all setups, which also makes them quick to compare and look up. */
  #shared(text: string): string {
    const known = this.#texts.get(text);
    if (known !== undefined) return known;
    const copy = detached(text);
    if (this.#texts.size < MOST_TEXTS_SHARED) this.#texts.set(copy, copy);
    return copy;
  }

  #rules(cells: Cells): HouseRules {
    const { places, ambiguous } = this.header;
    if (ambiguous) this.#problem ??= `the header names ${ambiguous} twice`;
    const rules = parseRulesCell(textOrNull(cells[places.rules]));
    if (!('problem' in rules)) return rules;
    this.#problem ??= rules.problem;
    return STANDARD_RULES;
  }

  /** `NA` may be a strategy's label, or how the file spells an empty cell. Its other cells tell. */
  #hasPlayer3(cells: Cells, isFormat2: boolean): boolean {
    const { places, isOriginal } = this.header;
    const name = cells[places.player3] ?? '';
    if (!standsForEmpty(name)) return textOf(name) !== '';
    const others = [places.lives, places.known, ...(isFormat2 ? [places.rules, places.fault] : [])];
    if (others.some((place) => cells[place] === name)) return false;
    if (others.some((place) => cells[place] === '') || (isOriginal && isFormat2)) return true;
    const winning = `,3,${name},`;
    const goingFirst = `,3,${cells[places.player2]},${name},`;
    return [winning, goingFirst].some((text) => this.#context.isNearby(text));
  }

  #number(cells: Cells, column: Column, place: number, least: number, most: number): number {
    const cell = cells[place];
    const plain = plainNumber(cell);
    const value = Number.isNaN(plain) ? this.#respelt(cells, column, cell) : plain;
    if (!(value >= least && value <= most)) {
      this.#problem ??= `${column} is ${quoted(cell)}, not a whole number from ${least} to ${grouped(most)}`;
    }
    return value;
  }

  #respelt(cells: Cells, column: Column, cell: string): number {
    const isSmall = SMALL_COLUMNS.includes(column);
    // The winner is 1, 2 or 3, so its cell shows whether this sheet writes three decimals.
    const hasDecimals = isSmall || cells[this.header.places.winner].endsWith(cell.slice(-4));
    const value = respeltNumber(cell, hasDecimals);
    if (typeof value === 'number') {
      if (column === 'lives' && value !== respeltNumber(cell, true)) {
        this.#problem ??= `lives is ${quoted(cell)}, which may or may not be thousands`;
      }
      return value;
    }
    if (column === 'seed' || column === 'run_games') this.#context.onRounded(column, cell);
    else this.#problem ??= `${column} was rounded to ${quoted(cell)}, as by a narrow column`;
    return value.about;
  }
}
