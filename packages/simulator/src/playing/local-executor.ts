// Plays games on the thread that it is made on.
import { recordedName } from './activity.ts';
import { BatchLoop } from './batch-loop.ts';
import type { Executor, PlayedBatch } from './executor.ts';
import { loadPlayers, type Players, type Surroundings } from './players.ts';
import type { PlayOrder, Range, RunSetup, StartedPlayers } from './types.ts';

export class LocalExecutor implements Executor {
  readonly started: Promise<StartedPlayers>;
  readonly capacity = 1;
  readonly #setup: RunSetup;
  readonly #surroundings: Surroundings;
  readonly #stopping = new AbortController();
  readonly #running: Promise<{ stop(): Promise<void> }>[] = [];
  readonly #players: Promise<Players>;
  #order: PlayOrder | undefined;
  #loop: BatchLoop | undefined;
  #lastBatch: Promise<unknown> = Promise.resolve();

  constructor(setup: RunSetup, surroundings: Surroundings) {
    this.#setup = setup;
    this.#surroundings = surroundings;
    this.#players = loadPlayers(setup, surroundings, this.#stopping.signal, this.#running);
    this.started = this.#players.then(({ started }) => started);
  }

  begin(order: PlayOrder): void {
    this.#order = order;
  }

  play(range: Range): Promise<PlayedBatch> {
    const batch = this.#lastBatch.then(async () => {
      const [players, order] = [await this.#players, this.#order as PlayOrder];
      this.#loop ??= new BatchLoop(
        this.#setup,
        players,
        order,
        this.#surroundings,
        this.#stopping.signal,
      );
      const played = await this.#loop.play(range);
      // A bot that has stopped the run is asked nothing more.
      if (played.failure !== undefined) this.#stopping.abort();
      return played;
    });
    this.#lastBatch = batch;
    return batch;
  }

  recycle(batch: PlayedBatch): void {
    this.#loop?.recycle(batch);
  }

  thinking(): string | undefined {
    const { who } = this.#surroundings.activity;
    return who === undefined ? undefined : this.#order && recordedName(this.#order, who);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.allSettled(this.#running.map(async (player) => (await player).stop()));
  }
}
