// Reads the cells of a row as a game, undoing what spreadsheets do to them.
import { grouped, quoted } from '@hangman-lab/messages';
import { cleanWord, lowerCase } from '../text/index.ts';
import { type Column, MAX_GAMES, unguardCell } from './columns.ts';
import type { Header } from './header.ts';
import { plainNumber, respeltNumber } from './numbers.ts';
import { type BadRow, detached, type GameRow, type Player, type Setup } from './row.ts';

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

const PLAIN = /^[a-z]+$/;

/** What R, pandas and databases write for an empty cell. */
const NOTHING = /^(|NA|N\/A|#N\/A|NaN|NULL|\\N)$/;

function textOf(cell = ''): string {
  return unguardCell(cell.trim());
}

/** Not `cleanWord`: neighbouring guesses must not be composed into one letter, as jamo would be. */
function lettersOf(cell: string, guesses: number): string {
  const letters = lowerCase(textOf(cell));
  return [...letters].length > guesses ? letters.normalize('NFC') : letters;
}

/** Reads the rows under one header. */
export class CellReader {
  readonly header: Header;
  readonly #onRounded: (column: Column, cell: string) => void;
  readonly #setupPlaces: readonly number[];
  readonly #setups = new Map<string, Setup>();
  #previous: { readonly cells: Cells; readonly setup: Setup } | undefined;
  /** The first thing found wrong with the row in hand. */
  #fault: string | undefined;

  constructor(header: Header, onRounded: (column: Column, cell: string) => void) {
    this.header = header;
    this.#onRounded = onRounded;
    this.#setupPlaces = SETUP_COLUMNS.map((column) => header.places[column]).filter(
      (place) => place >= 0,
    );
  }

  read(cells: Cells, line: number): GameRow | BadRow {
    const { places, width, lastFilled } = this.header;
    const isOverfull = cells.length > width && cells.slice(width).some((cell) => cell.trim());
    if (cells.length <= lastFilled || isOverfull) {
      return { line, fault: `the header has ${width} cells and this row has ${cells.length}` };
    }
    this.#fault = undefined;
    const word = cells[places.word];
    const letters = cells[places.letters];
    const guesses = this.#number(cells, 'guesses', places.guesses, 1, 1000);
    // Most rows that are no game end here, and a spreadsheet may add a million of them.
    if (this.#fault !== undefined) return { line, fault: this.#fault };
    const record: GameRow = {
      line,
      game: this.#number(cells, 'game', places.game, 1, MAX_GAMES),
      word: PLAIN.test(word) ? word : cleanWord(textOf(word)),
      guesses,
      winner: this.#number(cells, 'winner', places.winner, 1, 3) as Player,
      winnerStrategy: textOf(cells[places.winner_strategy]),
      letters: PLAIN.test(letters) ? letters : lettersOf(letters, guesses),
      first: this.#number(cells, 'first', places.first, 2, 3) as 2 | 3,
      deal: this.#number(cells, 'deal', places.deal, 1, MAX_GAMES),
      setup: this.#setup(cells),
    };
    return this.#fault === undefined ? record : { line, fault: this.#fault };
  }

  /** Whether the row is the one before it in all that a run keeps, but for a shorter last cell. */
  endsInPartOfCell(cells: Cells): boolean {
    const before = this.#previous?.cells;
    const last = cells.length - 1;
    const { run } = this.header.places;
    if (before === undefined || !this.#setupPlaces.includes(last)) return false;
    const isPart = before[last] !== cells[last] && before[last]?.startsWith(cells[last]);
    return isPart && (last === run || before[run] === cells[run]);
  }

  #setup(cells: Cells): Setup {
    const previous = this.#previous;
    if (previous && this.#agree(cells, previous.cells)) return previous.setup;
    const key = this.#setupPlaces.map((place) => cells[place]).join('\0');
    const setup = this.#setups.get(key) ?? this.#newSetup(cells.map(detached));
    if (this.#fault === undefined) {
      this.#setups.set(key, setup);
      this.#previous = { cells, setup };
    }
    return setup;
  }

  #agree(cells: Cells, others: Cells): boolean {
    for (const place of this.#setupPlaces) if (cells[place] !== others[place]) return false;
    return true;
  }

  #newSetup(cells: Cells): Setup {
    const { places } = this.header;
    const optional = (column: Column): string | null => {
      const text = textOf(cells[places[column]]);
      return NOTHING.test(text) ? null : text;
    };
    const required = (column: Column): string => {
      const text = textOf(cells[places[column]]);
      if (text === '') this.#fault ??= `${column} is empty`;
      return text;
    };
    const count = (column: Column, most: number): number | null =>
      optional(column) === null ? null : this.#number(cells, column, places[column], 1, most);
    return {
      player2: required('player2'),
      // A file that leaves other cells empty has no need of a word for it, so there it is a name.
      player3:
        cells[places.known] === '' ? textOf(cells[places.player3]) || null : optional('player3'),
      chooser: required('chooser'),
      lives: count('lives', MAX_GAMES),
      seed: this.#number(cells, 'seed', places.seed, 0, MAX_GAMES),
      dictionary: required('dictionary'),
      known: optional('known'),
      run: required('run'),
      runGames: count('run_games', Number.MAX_SAFE_INTEGER),
      version: places.version < 0 ? null : required('version'),
    };
  }

  #number(cells: Cells, column: Column, place: number, least: number, most: number): number {
    const cell = cells[place];
    const plain = plainNumber(cell);
    const value = Number.isNaN(plain) ? this.#respelt(cells, column, cell) : plain;
    if (!(value >= least && value <= most)) {
      this.#fault ??= `${column} is ${quoted(cell)}, not a whole number from ${least} to ${grouped(most)}`;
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
        this.#fault ??= `lives is ${quoted(cell)}, which may or may not be thousands`;
      }
      return value;
    }
    if (column === 'seed' || column === 'run_games') this.#onRounded(column, cell);
    else this.#fault ??= `${column} was rounded to ${quoted(cell)}, as by a narrow column`;
    return value.about;
  }
}
