// Reads files into a stream of games that obey the rules, each game once.
import { type GameRow, NotResultsError, readResults } from '@hangman-lab/formats/results';
import { checkEncodingName } from '@hangman-lab/formats/text';
import { counted, listed, printable, UserError } from '@hangman-lab/messages';
import { type Io, tell } from '@hangman-lab/terminal';
import { Ledger } from './ledger.ts';
import { Progress } from './progress.ts';
import { type Play, Referee } from './referee.ts';
import { nameOf, type Source, STANDARD_INPUT } from './sources.ts';

export interface ReadOptions {
  readonly skipInvalid?: boolean;
  readonly encoding?: string;
}

export type OnGame = (record: GameRow, play: Play, file: string) => void;

export interface Reading {
  readonly games: number;
  /** How many invalid rows were left out. */
  readonly skipped: number;
  /** These have been printed already. */
  readonly warnings: readonly string[];
}

class GameReader {
  readonly #options: ReadOptions;
  readonly #io: Io;
  readonly #onGame: OnGame;
  readonly #progress: Progress;
  readonly #referee = new Referee();
  readonly #ledger = new Ledger();
  readonly #warnings: string[] = [];
  #games = 0;
  #skipped = 0;
  #firstSkipped = '';

  constructor(options: ReadOptions, io: Io, onGame: OnGame) {
    this.#options = options;
    this.#io = io;
    this.#onGame = onGame;
    this.#progress = new Progress(io);
  }

  async read(source: Source): Promise<void> {
    const file = nameOf(source);
    const batches = readResults(file, {
      source:
        source.path === STANDARD_INPUT ? (this.#io.stdin as AsyncIterable<Buffer>) : undefined,
      encoding: this.#options.encoding,
      warn: (message) => this.#warn(message),
    });
    try {
      for await (const batch of batches) {
        for (const row of batch) {
          if ('fault' in row) this.#reject(file, row.line, row.fault);
          else this.#take(row, file);
        }
        this.#progress.show(this.#games);
      }
    } catch (error) {
      if (!(error instanceof NotResultsError && source.isFound)) throw error;
      this.#warn(`${printable(file)} holds no results, and is left out.`);
    } finally {
      this.#progress.clear();
    }
  }

  finish(): Reading {
    if (this.#skipped > 0) {
      this.#warn(
        `${counted(this.#skipped, 'invalid row is', 'invalid rows are')} left out, first at ${this.#firstSkipped}.`,
      );
    }
    for (const warning of this.#ledger.warnings()) this.#warn(warning);
    return { games: this.#games, skipped: this.#skipped, warnings: this.#warnings };
  }

  #take(record: GameRow, file: string): void {
    const contradiction = this.#referee.replay(record);
    if (contradiction !== undefined) this.#reject(file, record.line, contradiction);
    else if (this.#ledger.admit(record, file)) {
      this.#games++;
      this.#onGame(record, this.#referee, file);
    }
  }

  #reject(file: string, line: number, fault: string): void {
    if (this.#skipped++ > 0) return;
    this.#firstSkipped = `${printable(file)}, line ${line}: ${fault}`;
    if (this.#options.skipInvalid) return;
    throw new UserError(
      `${this.#firstSkipped}. Mend the row, or leave such rows out with --skip-invalid.`,
    );
  }

  #warn(message: string): void {
    this.#progress.clear();
    this.#warnings.push(message);
    tell(this.#io, `Warning: ${message}`);
  }
}

/** Hands every game of the files to `onGame`, and prints a warning for whatever is amiss. */
export async function readGames(
  sources: readonly Source[],
  options: ReadOptions,
  io: Io,
  onGame: OnGame,
): Promise<Reading> {
  if (options.encoding !== undefined) checkEncodingName(options.encoding);
  const reader = new GameReader(options, io, onGame);
  for (const source of sources) await reader.read(source);
  return reader.finish();
}

export function noGamesError(sources: readonly Source[]): UserError {
  const names = sources.map((source) => printable(nameOf(source)));
  const where = names.length > 3 ? `the ${names.length} files` : listed(names, 'or');
  return new UserError(`There are no games in ${where}. Play some with hangman-simulator.`);
}
