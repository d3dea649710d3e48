// Reads rows that are just as the simulator writes them, several times as fast as papaparse.
//
// Most of such a row is its setup, which stands in a few stretches. This learns them from a row that
// papaparse has read, and takes the rows in which they come again, with any plainly named guessers.
// It stops at any other row.
//
//   7,heron,9,2,ada,eatoinsrh,2,ada,bo,shuffle,,7,42,words@3264a882,,run-4b026ae2,9,1.1.0,,
//                               \_ a stretch _/   \_ another ____________________________/
import Papa from 'papaparse';
import { GUESSES, isEmpty, standsForEmpty, textOf, WORD } from './cell-types.ts';
import type { KnownRow } from './cells.ts';
import {
  type BadRow,
  COLUMNS,
  type Column,
  FORMAT_1_VERSION,
  FORMAT_WIDTHS,
  type GameRow,
  type GameSetup,
  INDEX,
  type PlayerNumber,
  rowOf,
  SETUP_COLUMNS,
} from './columns.ts';
import { detached, setupFrom, strategyOf } from './game-row.ts';
import { MAX_ROW_BYTES } from './rows.ts';
import { COMMA, LF, Literal, Scanner } from './scanner.ts';

/** A cell that needs no quotation marks, and whose text is just as it stands. */
const PLAIN = '[\\w.@:=-]';
const PLAIN_CELL = new RegExp(`^${PLAIN}*$`);
const PLAIN_GUESSERS = new RegExp(`(?:[^,"\\n]*,){${INDEX.player2}}(${PLAIN}+),(${PLAIN}+),`, 'y');

/** The ways in which a part of a row is read. */
const STRETCH = 0;
const NUMBER = 1;
const LETTERS = 2;
const STRATEGY = 3;
const TEXT = 4;

/** One cell of a game's own, or a stretch of its setup's: the columns from `index` up to `end`. */
interface Step {
  readonly way: number;
  readonly index: number;
  end: number;
  readonly least: number;
  readonly most: number;
  /** The byte that follows. */
  separator: number;
}

/** What all pairings of a run share. */
interface Run {
  readonly firstRow: KnownRow;
  /** Those of the first row, as they are written. */
  readonly cells: readonly string[];
  readonly steps: readonly Step[];
  /** By the cells of both guessers. */
  readonly pairings: Map<string, Pattern>;
}

/** The constant parts of the rows of one setup. */
interface Pattern {
  readonly setup: GameSetup;
  readonly run: Run;
  /** The cells that name players 1, 2 and 3. */
  readonly strategies: readonly Literal[];
  readonly stretches: readonly Literal[];
  /** The other pattern that came after this one last time. A tournament goes round and round. */
  next: Pattern | undefined;
}

function wayOf({ of, field, type, isNullable }: Column): number {
  if (of === 'setup') return STRETCH;
  if (field === 'winnerStrategy') return STRATEGY;
  if (type === WORD || type === GUESSES) return LETTERS;
  return type.range && !isNullable ? NUMBER : TEXT;
}

function stepsOf(columns: readonly Column[]): Step[] {
  const steps: Step[] = [];
  for (const column of columns) {
    const { index, type } = column;
    const [least, most] = type.range ?? [0, 0];
    const [way, last] = [wayOf(column), steps.at(-1)];
    if (way === STRETCH && last?.way === STRETCH) last.end++;
    else steps.push({ way, index, end: index + 1, least, most, separator: COMMA });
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

export class FastPath {
  readonly #scanner = new Scanner();
  readonly #bySetup = new Map<GameSetup, Pattern | undefined>();
  readonly #runs = new Map<string, Run>();
  readonly #literals = new Map<string, Literal>();
  readonly #names = new Map<string, string>();
  /** Of the row in hand, by column. */
  readonly #values: unknown[] = COLUMNS.map(() => null);
  /** That of the row before. */
  #pattern: Pattern | undefined;

  /** A row of the same run as the last. */
  get knownRow(): KnownRow | undefined {
    return this.#pattern?.run.firstRow;
  }

  /** Takes note of a row that papaparse has read. */
  learn(cells: readonly string[], setup: GameSetup): void {
    if (!this.#bySetup.has(setup)) this.#bySetup.set(setup, this.#patternOf(cells, setup));
    this.#moveTo(this.#bySetup.get(setup));
  }

  /** Adds the games at the start of the text to `games`, and says where in the text they end. */
  read(text: string, firstLine: number, games: (GameRow | BadRow)[]): number {
    if (this.#pattern === undefined) return 0;
    this.#scanner.load(text);
    for (let line = firstLine; ; line++) {
      const last: Pattern = this.#pattern;
      const game =
        this.#readRow(last, line) ??
        this.#readRow(last.next, line) ??
        this.#readRow(this.#pairingIn(text, last), line);
      if (game === undefined) return this.#scanner.rowStart;
      games.push(game);
    }
  }

  #readRow(pattern: Pattern | undefined, line: number): GameRow | undefined {
    if (pattern === undefined) return undefined;
    const scanner = this.#scanner;
    const values = this.#values;
    const { steps } = pattern.run;
    let stretch = 0;
    scanner.restartRow();
    for (let at = 0; at < steps.length; at++) {
      const step = steps[at];
      const { way, index } = step;
      if (way === NUMBER) {
        const value = scanner.number();
        if (value < step.least || value > step.most) return undefined;
        values[index] = value;
      } else if (way === STRETCH) {
        if (!scanner.skip(pattern.stretches[stretch++])) return undefined;
      } else if (way === STRATEGY) {
        const winner = values[INDEX.winner] as PlayerNumber;
        const strategy = strategyOf(winner, pattern);
        if (strategy === null || !scanner.skip(pattern.strategies[winner - 1])) return undefined;
        values[index] = strategy;
      } else {
        const cell = scanner.cell();
        const value =
          way === LETTERS && scanner.isPlain
            ? cell
            : valueIn(cell, COLUMNS[index], values[INDEX.guesses] as number);
        if (value === undefined) return undefined;
        values[index] = value;
      }
      if (!scanner.pass(step.separator)) return undefined;
    }
    if (scanner.rowBytes > MAX_ROW_BYTES) return undefined;
    // An older format lacks the last columns.
    for (let index = pattern.run.cells.length; index < COLUMNS.length; index++) {
      values[index] = COLUMNS[index].empty ?? null;
    }
    scanner.finishRow();
    this.#moveTo(pattern);
    return rowOf(line, pattern.setup, values);
  }

  #moveTo(pattern: Pattern | undefined): void {
    if (this.#pattern === pattern) return;
    if (this.#pattern) this.#pattern.next = pattern;
    this.#pattern = pattern;
  }

  /** What the row in hand must match, if it is of the same run as `sibling`. */
  #pairingIn(text: string, { run, setup }: Pattern): Pattern | undefined {
    PLAIN_GUESSERS.lastIndex = this.#scanner.rowStart;
    const [, second, third] = PLAIN_GUESSERS.exec(text) ?? [];
    if (second === undefined || standsForEmpty(third)) return undefined;
    const known = run.pairings.get(`${second},${third}`);
    if (known) return known;
    const values = { ...setup, player2: this.#name(second), player3: this.#name(third) };
    const paired = setupFrom(({ field }) => values[field as keyof GameSetup]);
    return this.#add(run, values.player2, values.player3, paired);
  }

  /** An odd row has none. */
  #patternOf(row: readonly string[], setup: GameSetup): Pattern | undefined {
    const format = FORMAT_WIDTHS.indexOf(row.length) + 1;
    if (format === 0 || (format === 1) !== (setup.version === FORMAT_1_VERSION)) return undefined;
    const cells = row.map((cell) =>
      detached(PLAIN_CELL.test(cell) ? cell : Papa.unparse([[cell]])),
    );
    const [second, third] = [cells[INDEX.player2], cells[INDEX.player3]];
    const ofRun = SETUP_COLUMNS.filter(({ field }) => field !== 'player2' && field !== 'player3');
    const key = [format, ...ofRun.map(({ index }) => cells[index])].join();
    if (/[\n\0]/.test(second + third + key)) return undefined;
    const run = this.#runs.get(key) ?? {
      firstRow: { cells: row.map(detached), setup },
      cells,
      steps: stepsOf(COLUMNS.slice(0, row.length)),
      pairings: new Map(),
    };
    this.#runs.set(key, run);
    return this.#add(run, second, third, setup);
  }

  #add(run: Run, second: string, third: string, setup: GameSetup): Pattern {
    const cells = run.cells.with(INDEX.player2, second).with(INDEX.player3, third);
    const pattern: Pattern = {
      setup,
      run,
      strategies: [cells[INDEX.chooser], second, third].map((cell) => this.#literal(cell)),
      stretches: run.steps
        .filter(({ way }) => way === STRETCH)
        .map(({ index, end }) => this.#literal(cells.slice(index, end).join())),
      next: undefined,
    };
    run.pairings.set(`${second},${third}`, pattern);
    return pattern;
  }

  #literal(text: string): Literal {
    const literal = this.#literals.get(text) ?? new Literal(text);
    this.#literals.set(text, literal);
    return literal;
  }

  /** One copy of each name for all setups, which makes them quick to compare and look up. */
  #name(cell: string): string {
    const name = this.#names.get(cell) ?? detached(cell);
    this.#names.set(name, name);
    return name;
  }
}
