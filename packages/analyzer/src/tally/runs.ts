// Sorts a stream of games into one tally for each run.
import type { GameRow } from '@hangman-lab/formats/results';
import type { Play } from '../input/referee.ts';
import { Tally } from './tally.ts';

export interface TalliedRun {
  /** The file that holds the run, or the first of them. */
  readonly file: string;
  readonly tally: Tally;
}

export class RunTallies {
  readonly #runs = new Map<string, TalliedRun>();
  readonly #most: number;

  /** Runs after the first `most` are passed over. */
  constructor(most = Number.POSITIVE_INFINITY) {
    this.#most = most;
  }

  add(record: GameRow, play: Play, file: string): void {
    let run = this.#runs.get(record.setup.run);
    if (run === undefined) {
      if (this.#runs.size === this.#most) return;
      run = { file, tally: new Tally() };
      this.#runs.set(record.setup.run, run);
    }
    run.tally.add(record, play);
  }

  /** In the order in which they were met. */
  get runs(): TalliedRun[] {
    return [...this.#runs.values()];
  }
}
