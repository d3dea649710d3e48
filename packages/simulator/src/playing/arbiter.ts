// Plays a game move by move, so that it can wait for users' bots, time them and judge their faults.
import { BotFault, type FaultKind } from '@hangman-lab/bots';
import type { Move } from '@hangman-lab/engine';
import { grouped, printable, UserError } from '@hangman-lab/messages';
import { CHOOSER } from './activity.ts';
import { guardOf, type MemoryGuard } from './memory-guard.ts';
import type { Players, Surroundings } from './players.ts';
import { type BotReport, incidentText, noConduct } from './reports.ts';
import type { PlayOrder, Seating } from './types.ts';
import { TIMEOUTS_IN_A_ROW, Withdrawals } from './withdrawals.ts';

/** What is kept of a user's guesser. */
interface Account {
  report: BotReport;
  readonly withdrawals: Withdrawals;
  readonly guard: MemoryGuard;
  /** As it stood when this game began. */
  gamesOnTime: number;
}

export class Arbiter {
  readonly #players: Players;
  readonly #chooserName: string;
  readonly #surroundings: Surroundings;
  /** `undefined` for a built-in. */
  readonly #accounts: readonly (Account | undefined)[];
  /** A user's chooser is asked once for all the games of a deal. */
  #chosen: { deal: number; word: string } | undefined;

  constructor(players: Players, order: PlayOrder, surroundings: Surroundings) {
    const { names, withdrawn } = order;
    this.#players = players;
    this.#chooserName = names[names.length - 1];
    this.#surroundings = surroundings;
    this.#accounts = players.guessers.map(({ builtIn }, guesser) => {
      if (builtIn !== undefined) return undefined;
      const withdrawals = new Withdrawals(surroundings, guesser);
      if (withdrawn?.[guesser]) withdrawals.withdraw();
      const report = { guesser, name: names[guesser], ...noConduct() };
      const guard = guardOf(guesser, players, order, surroundings);
      return { report, withdrawals, guard, gamesOnTime: 0 };
    });
  }

  /** On the games since the last call. */
  takeReports(): BotReport[] {
    return this.#accounts.flatMap((account) => {
      if (account === undefined) return [];
      const { report, guard } = account;
      if (guard.memory !== undefined) report.memory = guard.memory;
      account.report = { guesser: report.guesser, name: report.name, ...noConduct() };
      return report;
    });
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
    // A cheating chooser changes the word later on.
    const dealt = game.word;
    if (this.#forfeitsUnplayed(seating, dealt)) return 'timeout';

    const { player2, player3 = player2 } = seating;
    for (const who of seating.player3 === undefined ? [player2] : [player2, player3]) {
      const guard = this.#accounts[who]?.guard;
      if (guard?.isTrialDue) await guard.holdTrial();
      guard?.begin(dealt);
    }
    /** For each side: whether it has been asked, and has never been late. */
    const wasOnTime = { 2: false, 3: false };
    let fault: FaultKind | undefined;
    while (!game.isOver) {
      wasOnTime[game.player] = true;
      const who = game.player === 2 ? player2 : player3;
      const account = this.#accounts[who];
      let move: Move | Promise<Move>;
      if (account !== undefined) activity.begin(who);
      try {
        move = guessers[who].guess(table.turn(), number);
        if (move instanceof Promise) {
          move = await move;
          signal.throwIfAborted();
        }
      } catch (error) {
        signal.throwIfAborted();
        if (!(error instanceof BotFault) || account === undefined) throw error;
        wasOnTime[game.player] = error.kind !== 'timeout';
        fault = this.#judge(error, account, number, dealt);
        break;
      } finally {
        if (account !== undefined) {
          account.report.milliseconds += activity.end();
          account.report.guesses++;
        }
      }
      const isHit = table.move(move);
      account?.guard.guessed(isHit);
    }
    if (wasOnTime[2]) this.#accounts[player2]?.withdrawals.keptTime();
    if (wasOnTime[3]) this.#accounts[player3]?.withdrawals.keptTime();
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

  #forfeitsUnplayed({ player2, player3 }: Seating, word: string): boolean {
    const isOut2 = this.#losesUnplayed(player2, word);
    const isOut3 = this.#losesUnplayed(player3, word);
    if (!isOut2 && !isOut3) return false;
    const loser = isOut2 ? 2 : 3;
    this.#players.table.game.forfeit(isOut2 && isOut3 ? 'both' : loser);
    return true;
  }

  #losesUnplayed(guesser: number | undefined, word: string): boolean {
    const account = guesser === undefined ? undefined : this.#accounts[guesser];
    if (account === undefined) return false;
    const { report, withdrawals } = account;
    account.gamesOnTime = withdrawals.gamesOnTime;
    if (!withdrawals.losesUnplayed(word)) return false;
    report.faults.timeout++;
    report.withdrawn = withdrawals.isWithdrawn;
    return true;
  }

  #judge(fault: BotFault, account: Account, number: number, dealt: string): FaultKind {
    const { kind, message, detail } = fault;
    const { report, withdrawals, gamesOnTime } = account;
    const { game } = this.#players.table;
    const { word, board } = game;
    const incident = {
      kind,
      message,
      ...(detail && { detail }),
      game: number,
      word,
      pattern: board.pattern(),
      guessed: game.movesAsText(),
    };
    report.firstFault ??= incident;
    if (this.#surroundings.setup.onFault === 'stop') {
      throw new UserError(
        `${incidentText(report.name, incident)} With --on-fault forfeit it would lose that game, and the run would go on.`,
      );
    }
    report.faults[kind]++;
    game.forfeit();
    if (kind === 'timeout' && withdrawals.timedOut(dealt, gamesOnTime)) {
      report.withdrawn = true;
      this.#surroundings.onNotice(
        `The bot ${printable(report.name)} ran out of time on ${TIMEOUTS_IN_A_ROW} words in a row, so it is withdrawn. It loses its other games without playing them.`,
      );
    }
    return kind;
  }
}
