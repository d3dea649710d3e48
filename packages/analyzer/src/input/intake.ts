// Lets through the games that obey the rules, each game once, and gathers warnings about the rest.

import { counted, UserError } from '@hangman-lab/messages';
import type { BadRow, GameRow, ResultsParser } from '@hangman-lab/results';
import type { ResultsOptions } from '../options.ts';
import { PlainReferee } from '../referee/plain-referee.ts';
import type { Play } from '../referee/play.ts';
import { Referee } from '../referee/referee.ts';
import { gapWarnings, Ledger } from './ledger.ts';
import { locationOf, type Origin } from './origin.ts';

export type ReadContext = ResultsOptions;

/** What the games are handed to. */
export interface GameSink {
  add(row: GameRow, play: Play, file: string): void;
  /** Is asked before each game, and may end the reading there. */
  stopsBefore?(row: GameRow, origin: Origin): boolean;
}

export interface Reading {
  readonly games: number;
  /** How many invalid rows were left out. */
  readonly skipped: number;
  /** `onNotice` has been given these already. */
  readonly warnings: readonly string[];
}

const OPEN_AS_UTF_8 =
  'Use the original file. In a spreadsheet, import it as UTF-8 (in Excel: Data, From Text/CSV), and save it as "CSV UTF-8".';

/** What a program writes for a letter that the encoding lacks. */
const LOST_LETTER = /[?\ufffd]/;

export class Intake {
  readonly sink: GameSink;
  readonly context: ReadContext;
  readonly ledger = new Ledger();
  games = 0;
  /** Whether the sink has ended the reading. */
  isStopped = false;
  readonly #plainReferee = new PlainReferee();
  readonly #referee = new Referee();
  readonly #warnings: string[] = [];
  #skipped = 0;
  #firstSkipped = '';
  #parser: ResultsParser | undefined;

  constructor(sink: GameSink, context: ReadContext) {
    this.sink = sink;
    this.context = context;
  }

  take(rows: readonly (GameRow | BadRow)[], origin: Origin, parser?: ResultsParser): void {
    this.context.signal?.throwIfAborted();
    this.#parser = parser;
    for (const row of rows) {
      if ('problem' in row) this.#reject(origin, row, row.problem);
      else if (this.sink.stopsBefore?.(row, origin)) {
        this.isStopped = true;
        return;
      } else this.#judge(row, origin);
    }
    this.context.onProgress?.(this.games);
  }

  warn(message: string): void {
    this.#warnings.push(message);
    this.context.onNotice?.(message);
  }

  /** Gives the warnings that had to wait for the end. Games are not missing if nobody wanted them. */
  finish(warnsOfGaps = !this.isStopped): Reading {
    const skipped = this.#skipped;
    if (skipped > 0) {
      this.warn(
        `${counted(skipped, 'invalid row is', 'invalid rows are')} left out, first at ${this.#firstSkipped}.`,
      );
    }
    const gaps = warnsOfGaps ? gapWarnings(this.ledger.runs.values(), skipped) : [];
    for (const warning of [...gaps, ...this.ledger.warnings()]) this.warn(warning);
    return { games: this.games, skipped, warnings: this.#warnings };
  }

  #judge(row: GameRow, origin: Origin): void {
    const isPlain = this.#plainReferee.passes(row);
    const contradiction = isPlain ? undefined : this.#referee.replay(row);
    if (contradiction === undefined) {
      if (!this.ledger.admit(row, origin)) return;
      this.games++;
      this.sink.add(row, isPlain ? this.#plainReferee : this.#referee, origin.name);
    } else if (row.mayLackFault && this.#referee.isUnfinished) {
      this.warn(`${locationOf(origin, row.line)}: the last row was cut short, and is left out.`);
    } else this.#reject(origin, row, contradiction);
  }

  #reject(origin: Origin, row: GameRow | BadRow, problem: string): void {
    if (this.#skipped++ > 0) return;
    const spoilt =
      this.#parser && 'letters' in row && LOST_LETTER.test(row.letters)
        ? 'the file was saved in an encoding that lacks some of its letters, and they became question marks'
        : this.#parser?.spoiltLetters();
    this.#firstSkipped = `${locationOf(origin, row.line)}: ${spoilt ?? problem}`;
    if (this.context.skipInvalid) return;
    // Skipping would keep only the games without such letters, which are few and no fair sample.
    if (spoilt) throw new UserError(`${this.#firstSkipped}. ${OPEN_AS_UTF_8}`);
    const what = 'games' in origin ? 'game' : 'row';
    const option = origin.path === undefined ? 'the option skipInvalid' : '--skip-invalid';
    throw new UserError(
      `${this.#firstSkipped}. Fix the ${what}, or leave such ${what}s out with ${option}.`,
    );
  }
}
