// Plays a game move by move, so that it can wait for users' bots, time them and judge their faults.
import { BotFault, type FaultKind } from '@hangman-lab/bots';
import type { Move } from '@hangman-lab/engine';
import { grouped, printable, UserError } from '@hangman-lab/messages';
import { CHOOSER } from './activity.ts';
import type { Players, Surroundings } from './players.ts';
import { type BotReport, emptyReport, incidentText } from './reports.ts';
import type { Seating } from './types.ts';
import { TIMEOUTS_TO_WITHDRAW, Withdrawals } from './withdrawals.ts';

export class Arbiter {
  readonly #players: Players;
  readonly #chooserName: string;
  readonly #surroundings: Surroundings;
  readonly #withdrawals: Withdrawals;
  /** `undefined` for a built-in. */
  #reports: (BotReport | undefined)[];
  /** A user's chooser is asked once for all the games of a deal. */
  #chosen: { deal: number; word: string } | undefined;

  constructor(players: Players, names: readonly string[], surroundings: Surroundings) {
    this.#players = players;
    this.#chooserName = names[names.length - 1];
    this.#surroundings = surroundings;
    this.#withdrawals = new Withdrawals(surroundings.timeouts);
    this.#reports = players.guessers.map(({ builtIn }, index) =>
      builtIn === undefined ? emptyReport(index, names[index]) : undefined,
    );
  }

  /** On the games since the last call. */
  takeReports(): BotReport[] {
    const reports = this.#reports;
    this.#reports = reports.map((report) => report && emptyReport(report.guesser, report.name));
    return reports.filter((report) => report !== undefined);
  }

  /**
   * Leaves the finished game on the table, and gives the fault that decided it, if one did. Rejects
   * with a `UserError` for a fault that stops the run.
   */
  async play(
    number: number,
    seating: Seating,
    deal: number,
    round: number,
  ): Promise<FaultKind | undefined> {
    const { table, guessers, chooser } = this.#players;
    const { activity, signal } = this.#surroundings;
    if (chooser.builtIn === undefined && this.#chosen?.deal !== deal) {
      this.#chosen = { deal, word: await this.#choose(chooser.choose, deal) };
    }
    const game = table.begin(seating.first, deal, round, this.#chosen?.word);
    if (this.#forfeitsUnplayed(seating)) return 'timeout';

    const { player2, player3 = player2 } = seating;
    /** For each side: whether it has been asked, and has never been late. */
    const wasOnTime = { 2: false, 3: false };
    let fault: FaultKind | undefined;
    while (!game.isOver) {
      wasOnTime[game.player] = true;
      const who = game.player === 2 ? player2 : player3;
      const report = this.#reports[who];
      let move: Move | Promise<Move>;
      if (report !== undefined) activity.begin(who);
      try {
        move = guessers[who].guess(table.turn(), number);
        if (move instanceof Promise) {
          move = await move;
          signal.throwIfAborted();
        }
      } catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof BotFault) || report === undefined) throw error;
        wasOnTime[game.player] = error.kind !== 'timeout';
        fault = this.#judge(error, report, number);
        break;
      } finally {
        if (report !== undefined) {
          report.milliseconds += activity.end();
          report.guesses++;
        }
      }
      table.move(move);
    }
    if (wasOnTime[2]) this.#withdrawals.keptTime(player2);
    if (wasOnTime[3]) this.#withdrawals.keptTime(player3);
    return fault;
  }

  async #choose(choose: (deal: number) => string | Promise<string>, deal: number): Promise<string> {
    const { activity, signal } = this.#surroundings;
    activity.begin(CHOOSER);
    try {
      return await choose(deal);
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      const name = printable(this.#chooserName);
      throw new UserError(`The chooser ${name} ${error.message}, at deal ${grouped(deal + 1)}.`);
    } finally {
      activity.end();
      signal.throwIfAborted();
    }
  }

  #forfeitsUnplayed({ player2, player3 }: Seating): boolean {
    const isOut2 = this.#losesUnplayed(player2);
    const isOut3 = this.#losesUnplayed(player3);
    if (!isOut2 && !isOut3) return false;
    const loser = isOut2 ? 2 : 3;
    this.#players.table.game.forfeit(isOut2 && isOut3 ? 'both' : loser);
    return true;
  }

  #losesUnplayed(guesser: number | undefined): boolean {
    const report = guesser === undefined ? undefined : this.#reports[guesser];
    if (report === undefined || !this.#withdrawals.has(report.guesser)) return false;
    report.faults.timeout++;
    report.withdrawn = true;
    return true;
  }

  #judge({ kind, message }: BotFault, report: BotReport, number: number): FaultKind {
    const { game } = this.#players.table;
    const { word, board } = game;
    const incident = {
      kind,
      message,
      game: number,
      word,
      pattern: board.pattern(),
      guessed: game.movesAsText(),
    };
    if (this.#surroundings.setup.onFault === 'stop') {
      throw new UserError(
        `${incidentText(report.name, incident)} With --on-fault forfeit it would lose that game, and the run would go on.`,
      );
    }
    report.faults[kind]++;
    report.firstFault ??= incident;
    game.forfeit();
    if (kind === 'timeout' && this.#withdrawals.timedOut(report.guesser)) {
      report.withdrawn = true;
      this.#surroundings.onNotice(
        `The bot ${printable(report.name)} ran out of time in ${TIMEOUTS_TO_WITHDRAW} games in a row, so it is withdrawn. It loses its other games without playing them.`,
      );
    }
    return kind;
  }
}
