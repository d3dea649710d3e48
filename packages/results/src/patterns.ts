// The parts of a row that stay the same all through a pairing, for the fast path to look for.
//
//   7,heron,9,2,ada,eatoinsrh,2,ada,bo,shuffle,,7,42,words@3264a882,,run-4b026ae2,9,1.1.0,,
//                               \__ players ___/  \__ ending _____________________________/
import Papa from 'papaparse';
import { standsForEmpty } from './cell-text.ts';
import { FORMAT_1_VERSION, type KnownRow } from './cells.ts';
import { CSV_COLUMNS } from './columns.ts';
import { detached, type GameSetup, withGuessers } from './game-row.ts';
import { Literal } from './scanner.ts';

const [PLAYER_2, DEAL, FAULT] = (['player2', 'deal', 'fault'] as const).map((column) =>
  CSV_COLUMNS.indexOf(column),
);

/** A cell that needs no quotation marks, and whose text is just as it stands. */
const PLAIN = '[\\w.@:=-]';
const PLAIN_CELL = new RegExp(`^${PLAIN}*$`);
const PLAIN_GUESSERS = new RegExp(`(?:[^,"\\n]*,){${PLAYER_2}}(${PLAIN}+),(${PLAIN}+),`, 'y');

/** What all pairings of a run share. */
export interface Run {
  readonly firstRow: KnownRow;
  readonly chooser: Name;
  readonly lives: string;
  readonly ending: Literal;
  readonly hasFault: boolean;
  /** By player 2, and then by player 3. */
  readonly pairings: Map<Name, Map<Name, Pattern>>;
}

interface Name {
  readonly cell: string;
  readonly literal: Literal;
}

/** The constant parts of the rows of one setup. Each literal ends with its comma. */
export interface Pattern {
  readonly setup: GameSetup;
  readonly run: Run;
  /** The cells that name players 1, 2 and 3. */
  readonly winners: readonly Literal[];
  readonly players: Literal;
  /** The other pattern that came after this one last time. A tournament goes round and round. */
  next: Pattern | undefined;
}

function written(cell: string): string {
  return PLAIN_CELL.test(cell) ? cell : Papa.unparse([[cell]]);
}

export class Patterns {
  readonly #bySetup = new Map<GameSetup, Pattern | undefined>();
  readonly #runs = new Map<string, Run>();
  readonly #names = new Map<string, Name>();

  /** For a row that papaparse has read. An odd row has none. */
  learn(cells: readonly string[], setup: GameSetup): Pattern | undefined {
    if (!this.#bySetup.has(setup)) this.#bySetup.set(setup, this.#patternOf(cells, setup));
    return this.#bySetup.get(setup);
  }

  /** What the row at `start` must match, if it is of the same run as `sibling`. */
  pairingAt(text: string, start: number, sibling: Pattern): Pattern | undefined {
    PLAIN_GUESSERS.lastIndex = start;
    const cells = PLAIN_GUESSERS.exec(text);
    if (cells === null || standsForEmpty(cells[2])) return undefined;
    const second = this.#name(cells[1]);
    const third = this.#name(cells[2]);
    const { run, setup } = sibling;
    return (
      run.pairings.get(second)?.get(third) ??
      add(run, second, third, withGuessers(setup, second.cell, third.cell))
    );
  }

  #patternOf(row: readonly string[], setup: GameSetup): Pattern | undefined {
    const hasFault = setup.version !== FORMAT_1_VERSION;
    if (row.length !== (hasFault ? FAULT + 1 : FAULT - 1)) return undefined;
    const [second, third, chooser, lives] = row.slice(PLAYER_2, DEAL).map(written);
    const ending =
      row
        .slice(DEAL + 1, FAULT)
        .map(written)
        .join() + (hasFault ? ',' : '');
    const key = detached(`${chooser},${lives},${ending}`);
    if (/[\n\0]/.test(second + third + key)) return undefined;
    const run = this.#runs.get(key) ?? {
      firstRow: { cells: row.map(detached), setup },
      chooser: this.#name(chooser),
      lives: detached(lives),
      ending: new Literal(detached(ending)),
      hasFault,
      pairings: new Map(),
    };
    this.#runs.set(key, run);
    return add(run, this.#name(second), this.#name(third), setup);
  }

  #name(cell: string): Name {
    let name = this.#names.get(cell);
    if (name === undefined) {
      name = { cell: detached(cell), literal: new Literal(detached(`${cell},`)) };
      this.#names.set(name.cell, name);
    }
    return name;
  }
}

function add(run: Run, second: Name, third: Name, setup: GameSetup): Pattern {
  const pattern: Pattern = {
    setup,
    run,
    winners: [run.chooser.literal, second.literal, third.literal],
    players: new Literal(`${second.cell},${third.cell},${run.chooser.cell},${run.lives},`),
    next: undefined,
  };
  const opponents = run.pairings.get(second) ?? new Map<Name, Pattern>();
  run.pairings.set(second, opponents.set(third, pattern));
  return pattern;
}
