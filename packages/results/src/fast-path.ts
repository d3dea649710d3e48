// Reads rows that are just as the simulator writes them, several times as fast as papaparse.
//
// Most of such a row is its setup, which stands in a few stretches. This learns them from a row that
// papaparse has read, and takes the rows in which they come again, with any plainly named guessers.
// It stops at any other row.
//
//   7,heron,9,2,ada,eatoinsrh,2,ada,bo,shuffle,,7,42,words@3264a882,,run-4b026ae2,9,1.1.0,,
//                               \_ a stretch _/   \_ another ____________________________/
import Papa from 'papaparse';
import { standsForEmpty } from './cell-types.ts';
import type { KnownRow } from './cells.ts';
import {
  COLUMNS,
  FORMAT_1_VERSION,
  FORMAT_WIDTHS,
  type GameSetup,
  INDEX,
  SETUP_COLUMNS,
} from './columns.ts';
import { detached, setupFrom } from './game-row.ts';
import { Literal } from './literal.ts';
import { NO_REACH, type Reach } from './rows.ts';
import type { Batch } from './scanned-rows.ts';
import { type Pattern, Scanner, type Step, stepsOf } from './scanner.ts';

/** A cell that needs no quotation marks, and whose text is just as it stands. */
const PLAIN = '[\\w.@:=-]';
const PLAIN_CELL = new RegExp(`^${PLAIN}*$`);
const PLAIN_GUESSERS = new RegExp(`(?:[^,"\\n]*,){${INDEX.player2}}(${PLAIN}+),(${PLAIN}+),`, 'y');

/** What all pairings of a run share. */
interface Run {
  readonly firstRow: KnownRow;
  /** Those of the first row, as they are written. */
  readonly cells: readonly string[];
  readonly steps: readonly Step[];
  /** By the cell of player 2, and then of player 3. */
  readonly pairings: Map<string, Map<string, Pairing>>;
}

interface Pairing extends Pattern {
  readonly run: Run;
  /** The other pairing that came after this one last time. A tournament goes round and round. */
  next: Pairing | undefined;
}

export class FastPath {
  readonly #scanner = new Scanner();
  readonly #bySetup = new Map<GameSetup, Pairing | undefined>();
  readonly #runs = new Map<string, Run>();
  readonly #strategyCells = new Map<string, Literal>();
  readonly #names = new Map<string, string>();
  /** That of the row before. */
  #pairing: Pairing | undefined;

  /** A row of the same run as the last. */
  get knownRow(): KnownRow | undefined {
    return this.#pairing?.run.firstRow;
  }

  /** Takes note of a row that papaparse has read. */
  learn(cells: readonly string[], setup: GameSetup): void {
    if (!this.#bySetup.has(setup)) this.#bySetup.set(setup, this.#pairingOf(cells, setup));
    this.#moveTo(this.#bySetup.get(setup));
  }

  /** Adds the games at the start of the text to the batch, and says how far they reach. */
  read(text: string, firstLine: number, batch: Batch): Reach {
    if (this.#pairing === undefined) return NO_REACH;
    this.#scanner.load(text, firstLine);
    this.#scanner.read(this.#pairing, batch);
    for (;;) {
      const last: Pairing = this.#pairing;
      const goesOn =
        this.#readRows(last.next, batch) || this.#readRows(this.#pairingIn(text, last), batch);
      if (!goesOn) return { lines: this.#scanner.line - firstLine, length: this.#scanner.start };
    }
  }

  #readRows(pairing: Pairing | undefined, batch: Batch): boolean {
    const hasRead = pairing !== undefined && this.#scanner.read(pairing, batch);
    if (hasRead) this.#moveTo(pairing);
    return hasRead;
  }

  #moveTo(pairing: Pairing | undefined): void {
    if (this.#pairing === pairing) return;
    if (this.#pairing) this.#pairing.next = pairing;
    this.#pairing = pairing;
  }

  /** What the row in hand must match, if it is of the same run as `sibling`. */
  #pairingIn(text: string, { run, setup, stretches }: Pairing): Pairing | undefined {
    PLAIN_GUESSERS.lastIndex = this.#scanner.start;
    const [, second, third] = PLAIN_GUESSERS.exec(text) ?? [];
    if (second === undefined || standsForEmpty(third)) return undefined;
    const known = run.pairings.get(second)?.get(third);
    if (known) return known;
    const [player2, player3] = [this.#name(second), this.#name(third)];
    const paired = setupFrom(({ field }) => {
      if (field === 'player2') return player2;
      return field === 'player3' ? player3 : setup[field as keyof GameSetup];
    });
    return this.#add(run, player2, player3, paired, stretches);
  }

  /** An odd row has none. */
  #pairingOf(row: readonly string[], setup: GameSetup): Pairing | undefined {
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

  /** Of a sibling's stretches, all but that of the guessers serve again. */
  #add(
    run: Run,
    second: string,
    third: string,
    setup: GameSetup,
    siblings?: Pattern['stretches'],
  ): Pairing {
    const cells = run.cells.with(INDEX.player2, second).with(INDEX.player3, third);
    const pairing: Pairing = {
      setup,
      run,
      steps: run.steps,
      strategyCells: [cells[INDEX.chooser], second, third]
        .slice(0, setup.player3 === null ? 2 : 3)
        .map((cell) => this.#strategyCell(cell)),
      stretches: run.steps.map(({ index, end }, number) => {
        const hasGuessers = index < INDEX.player2 && INDEX.player2 < end;
        if (siblings && !hasGuessers) return siblings[number];
        if (end === index + 1 || index === INDEX.winner) return undefined;
        return new Literal(cells.slice(index + 1, end).join() + (end < cells.length ? ',' : '\n'));
      }),
      next: undefined,
    };
    run.pairings.set(second, (run.pairings.get(second) ?? new Map()).set(third, pairing));
    return pairing;
  }

  #strategyCell(cell: string): Literal {
    const literal = this.#strategyCells.get(cell) ?? new Literal(`${cell},`);
    this.#strategyCells.set(cell, literal);
    return literal;
  }

  /** One copy of each name for all setups, which makes them quick to compare and look up. */
  #name(cell: string): string {
    const name = this.#names.get(cell) ?? detached(cell);
    this.#names.set(name, name);
    return name;
  }
}
