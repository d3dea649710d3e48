// Lets through the games that obey the rules, each game once, and gathers warnings about the rest.

import { counted, UserError } from '@hangman-lab/messages';
import type { BadRow, Batch, GameRow, ResultsParser } from '@hangman-lab/results';
import { ScannedRows, WIDTH } from '@hangman-lab/results/scanned-rows';
import type { ResultsOptions } from '../options.ts';
import { PlainGames, plainGameAt } from '../referee/plain-referee.ts';
import type { Play } from '../referee/play.ts';
import {
  type BlankGame,
  blankGame,
  type PlayedGame,
  type PlayedGames,
} from '../referee/played-games.ts';
import { Referee } from '../referee/referee.ts';
import { gapWarnings, Ledger } from './ledger.ts';
import { locationOf, type Origin } from './origin.ts';

export type ReadContext = ResultsOptions;

/** What the games are handed to. */
export interface GameSink {
  add(row: GameRow, play: Play, file: string): void;
  /** If it has this, it is given plain games many at a time, and cannot stop the reading. */
  addAll?(played: PlayedGames, file: string): void;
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
  readonly #referee = new Referee();
  /** Plain games are written over these again and again, which spares the garbage collector. */
  readonly #spare: BlankGame[] = [];
  readonly #warnings: string[] = [];
  /** Kept because V8 throws away the code that it compiled for a class when no object of it is left. */
  #plain: PlainGames | undefined;
  #skipped = 0;
  #firstSkipped = '';
  #parser: ResultsParser | undefined;

  constructor(sink: GameSink, context: ReadContext) {
    this.sink = sink;
    this.context = context;
  }

  take(batch: Readonly<Batch>, origin: Origin, parser?: ResultsParser): void {
    this.context.signal?.throwIfAborted();
    this.#parser = parser;
    for (const each of batch) {
      if (each instanceof ScannedRows) this.#takeScanned(each, origin);
      else if ('problem' in each) this.#reject(origin, each, each.problem);
      else this.#takeRow(each, origin);
      if (this.isStopped) return;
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

  #takeScanned(rows: ScannedRows, origin: Origin): void {
    for (let row = rows.start; row < rows.end && !this.isStopped; row += WIDTH) {
      if (this.sink.addAll) row = this.#takePlain(rows, row, origin);
      if (row < rows.end) this.#takeRow(rows.rowAt(row), origin);
    }
  }

  /** Takes the games from `start` on for as long as the short cut passes them, and says how far. */
  #takePlain(rows: ScannedRows, start: number, origin: Origin): number {
    const games: PlayedGame[] = [];
    let row = start;
    for (; row < rows.end; row += WIDTH) {
      if (games.length === this.#spare.length) this.#spare.push(blankGame());
      const game = plainGameAt(rows, row, this.#spare[games.length]);
      if (game === undefined) break;
      if (this.ledger.admitScanned(rows, row, origin)) games.push(game);
    }
    if (games.length === 0) return row;
    this.games += games.length;
    this.#plain = new PlainGames(rows, games, this.#referee);
    this.sink.addAll?.(this.#plain, origin.name);
    return row;
  }

  #takeRow(row: GameRow, origin: Origin): void {
    if (this.sink.stopsBefore?.(row, origin)) {
      this.isStopped = true;
      return;
    }
    const contradiction = this.#referee.replay(row);
    if (contradiction === undefined) {
      if (!this.ledger.admit(row, origin)) return;
      this.games++;
      this.sink.add(row, this.#referee, origin.name);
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
