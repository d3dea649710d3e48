// Plays any range of a run's games into a batch. No game depends on which others were played here.
import type { FaultKind } from '@hangman-lab/bots';
import type { Guesser, Lineup, PlayerNumber, Table } from '@hangman-lab/engine';
import { UserError } from '@hangman-lab/messages';
import { RowWriter } from '@hangman-lab/results/row-writer';
import { Arbiter } from './arbiter.ts';
import { isQuick, type Players, type Surroundings } from './players.ts';
import type { Batch, GameDetail, PlayOrder, Range } from './types.ts';

/** The longest that slow games keep timers, signals and messages waiting. */
const PAUSE_EVERY_MS = 50;

/** Lets the event loop go round. A browser's timers wait 4 ms at least, and its messages do not. */
function pause(): Promise<void> {
  if ('setImmediate' in globalThis) return new Promise((resolve) => setImmediate(resolve));
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    Object.assign(port1, { onmessage: () => resolve(port1.close()) });
  });
}

export class BatchLoop {
  readonly #order: PlayOrder;
  readonly #signal: AbortSignal;
  readonly #table: Table;
  readonly #arbiter: Arbiter;
  /** One for each seating, if every game can be played in one short call. */
  readonly #lineups: readonly Lineup[] | undefined;
  readonly #writer: RowWriter | undefined;
  readonly #firstUndetailed: number;
  #details: GameDetail[] = [];
  /** The game being played. All but its number count from 0. */
  #game = 0;
  #seating = 0;
  #deal = 0;
  #round = 0;

  constructor(players: Players, order: PlayOrder, surroundings: Surroundings) {
    const { setup, signal } = surroundings;
    const { matchups, schedule, range } = order;
    const guessers = players.guessers.map(({ builtIn }) => builtIn as Guesser);
    this.#order = order;
    this.#signal = signal;
    this.#table = players.table;
    this.#arbiter = new Arbiter(players, order, surroundings);
    this.#lineups = isQuick(setup)
      ? schedule.seatings.map(({ player2, player3 = player2, first }) => ({
          player2: guessers[player2],
          player3: guessers[player3],
          first,
        }))
      : undefined;
    this.#writer = order.rows ? new RowWriter(matchups, setup.lists.alphabet) : undefined;
    this.#firstUndetailed = range.first + order.detailed;
  }

  /** One range at a time. */
  async play({ first, count }: Range): Promise<Batch> {
    await pause();
    this.#signal.throwIfAborted();
    const began = performance.now();
    let failure: string | undefined;
    this.#goTo(first);
    try {
      if (this.#lineups !== undefined) this.#playQuickly(this.#lineups, first + count);
      else await this.#playPatiently(first + count);
    } catch (error) {
      if (!(error instanceof UserError) || this.#signal.aborted) throw error;
      failure = error.message;
    }
    const details = this.#details;
    this.#details = [];
    return {
      games: this.#game - first,
      rows: this.#writer?.take() ?? new Uint8Array(),
      details,
      reports: this.#arbiter.takeReports(),
      milliseconds: performance.now() - began,
      failure,
    };
  }

  recycle({ rows }: Batch): void {
    this.#writer?.recycle(rows);
  }

  #playQuickly(lineups: readonly Lineup[], end: number): void {
    const table = this.#table;
    while (this.#game < end)
      this.#record(table.play(lineups[this.#seating], this.#deal, this.#round));
  }

  async #playPatiently(end: number): Promise<void> {
    const { seatings } = this.#order.schedule;
    for (let paused = performance.now(); this.#game < end; ) {
      const fault = await this.#arbiter.play(
        this.#game,
        seatings[this.#seating],
        this.#deal,
        this.#round,
      );
      this.#record(this.#table.game.winner as PlayerNumber, fault);
      if (performance.now() - paused > PAUSE_EVERY_MS) {
        await pause();
        paused = performance.now();
      }
      this.#signal.throwIfAborted();
    }
  }

  #goTo(game: number): void {
    const { seatings, gamesPerDeal } = this.#order.schedule;
    this.#game = game;
    this.#seating = (game - 1) % seatings.length;
    this.#round = (game - 1) % gamesPerDeal;
    this.#deal = (game - 1 - this.#round) / gamesPerDeal;
  }

  /** Records the game on the table, and moves on to the next. */
  #record(winner: PlayerNumber, fault?: FaultKind): void {
    const { seatings, gamesPerDeal } = this.#order.schedule;
    const played = this.#table.game;
    const game = this.#game++;
    const seating = this.#seating++;
    const deal = this.#deal + 1;
    const last = fault && { fault };
    this.#writer?.add(game, deal, seating, winner, played, last);
    if (game < this.#firstUndetailed) {
      this.#details.push({
        game,
        deal,
        seating,
        word: played.word,
        moves: played.movesAsText(),
        winner,
        fault,
        last,
      });
    }
    if (this.#seating === seatings.length) this.#seating = 0;
    if (++this.#round === gamesPerDeal) {
      this.#round = 0;
      this.#deal++;
    }
  }
}
