// Keeps track of which games of which runs have been read, to find repeats and gaps.

import { counted, grouped, printable, UserError } from '@hangman-lab/messages';
import type { GameRow, GameSetup } from '@hangman-lab/results';
import { AT, type ScannedRows } from '@hangman-lab/results/scanned-rows';
import { type Data, entryOf } from '../tally/counts.ts';
import { locationOf, type Origin } from './origin.ts';
import { RunLedger } from './run-ledger.ts';

/** Each costs a few kilobytes, so a file with a new run in every row must be stopped. */
const MAX_SETUPS = 50_000;
const RUNS_SHOWN = 5;

/** What is the same in every row of a run, unless someone has changed a cell. */
const CONSTANTS = ['chooser', 'lives', 'seed', 'rules'] as const;

function changedCell(setup: GameSetup, earlier: GameSetup): string | undefined {
  return CONSTANTS.find((key) => setup[key] !== earlier[key]);
}

/**
 * From 1 to 255, and likely to differ between two games that differ. `initial` is the first letter of
 * the word, and `middle` that of the guesses.
 */
function markOf(
  initial: number,
  length: number,
  guesses: number,
  winner: number,
  middle: number,
): number {
  return ((initial + 7 * length + 31 * guesses + 101 * winner + 57 * middle) % 255) + 1;
}

/** `skipped` is how many invalid rows were left out. */
export function gapWarnings(runs: Iterable<RunLedger>, skipped: number): string[] {
  const gaps = [...runs].flatMap((run) => run.gapWarning(skipped) ?? []);
  if (gaps.length <= RUNS_SHOWN) return gaps;
  const others = `Games are missing from ${counted(gaps.length - RUNS_SHOWN, 'more run')}.`;
  return [...gaps.slice(0, RUNS_SHOWN), others];
}

export class Ledger {
  /** By run id. */
  readonly runs = new Map<string, RunLedger>();
  /** Each file has setup objects of its own, so shards of one run are told by value. */
  readonly distinctSetups = new Set<string>();
  /** Telling setups by value is slow, so they wait here until there may be too many. */
  readonly newSetups: GameSetup[] = [];
  readonly #bySetup = new Map<GameSetup, RunLedger>();
  #last: { readonly setup: GameSetup; readonly run: RunLedger } | undefined;
  #repeats = 0;
  #firstRepeat = '';
  #conflicts = 0;
  #firstChange: string | undefined;

  /** Enters a game, and says whether it is new. */
  admit({ setup, line, game, word, guesses, winner, letters }: GameRow, origin: Origin): boolean {
    const middle = letters === '' ? 0 : letters.charCodeAt(letters.length >> 1);
    const mark = markOf(word.charCodeAt(0), word.length, guesses, winner, middle);
    const run = this.#last?.setup === setup ? this.#last.run : this.#runOf(setup, line, origin);
    const earlier = run.enter(game, mark);
    if (earlier !== 0) this.#noteRepeat(earlier === mark, line, origin);
    return earlier === 0;
  }

  /** Likewise, for a game that has guesses. */
  admitScanned(rows: ScannedRows, row: number, origin: Origin): boolean {
    const { setup, cells, text } = rows;
    const guesses = cells[row + AT.guesses];
    const initial = text.charCodeAt(cells[row + AT.word]);
    const middle = text.charCodeAt(cells[row + AT.letters] + (guesses >> 1));
    const mark = markOf(
      initial,
      cells[row + AT.wordLength],
      guesses,
      cells[row + AT.winner],
      middle,
    );
    const run =
      this.#last?.setup === setup ? this.#last.run : this.#runOf(setup, rows.lineAt(row), origin);
    const earlier = run.enter(cells[row + AT.game], mark);
    if (earlier !== 0) this.#noteRepeat(earlier === mark, rows.lineAt(row), origin);
    return earlier === 0;
  }

  /** Enters the games of another ledger, unless one of them would need a warning or an error. */
  absorb({ runs, distinctSetups, newSetups }: Data<Ledger>): boolean {
    const clashes = [...runs].some(([id, other]) => {
      const own = this.runs.get(id);
      return own && (changedCell(other.setup, own.setup) || own.overlaps(other));
    });
    if (clashes || !this.#hasRoomFor(distinctSetups.size + newSetups.length)) return false;
    for (const setup of newSetups) this.newSetups.push(setup);
    for (const setup of distinctSetups) this.distinctSetups.add(setup);
    for (const [id, other] of runs) {
      const [file] = other.files;
      entryOf(this.runs, id, () => new RunLedger(other.setup, file)).merge(other);
    }
    return true;
  }

  /** Of all but missing games. */
  warnings(): string[] {
    const warnings = this.#firstChange ? [this.#firstChange] : [];
    if (this.#repeats > 0) {
      warnings.push(
        `${counted(this.#repeats, 'game is', 'games are')} given more than once, first at ${this.#firstRepeat}. Each game of a run counts once.`,
      );
    }
    if (this.#conflicts > 0) {
      warnings.push(
        'Some games that are given more than once differ, perhaps because a bot was changed between two runs. Only the first of each counts. To see both, give the files to "compare", or give each version of the bot its own label.',
      );
    }
    return warnings;
  }

  #hasRoomFor(setups: number): boolean {
    const { distinctSetups, newSetups } = this;
    if (distinctSetups.size + newSetups.length + setups <= MAX_SETUPS) return true;
    for (const setup of newSetups.splice(0)) distinctSetups.add(Object.values(setup).join('\0'));
    return distinctSetups.size + setups <= MAX_SETUPS;
  }

  #noteRepeat(isAlike: boolean, line: number, origin: Origin): void {
    if (this.#repeats++ === 0) this.#firstRepeat = locationOf(origin, line);
    if (!isAlike) this.#conflicts++;
  }

  #runOf(setup: GameSetup, line: number, origin: Origin): RunLedger {
    const run = this.#bySetup.get(setup) ?? this.#open(setup, line, origin);
    this.#last = { setup, run };
    return run;
  }

  #open(setup: GameSetup, line: number, origin: Origin): RunLedger {
    this.newSetups.push(setup);
    if (!this.#hasRoomFor(0)) {
      throw new UserError(
        `${locationOf(origin, line)}: the input has more than ${grouped(MAX_SETUPS)} different runs or pairings. Analyze fewer at a time.`,
      );
    }
    const run = entryOf(this.runs, setup.run, () => new RunLedger(setup, origin.name));
    const changed = changedCell(setup, run.setup);
    if (changed) {
      this.#firstChange ??= `${locationOf(origin, line)}: ${changed} is not what it is in the earlier rows of ${printable(setup.run)}. Check whether the cell was changed.`;
    }
    run.planned = Math.max(run.planned, setup.runGames ?? 0);
    run.files.add(origin.name);
    this.#bySetup.set(setup, run);
    return run;
  }
}
