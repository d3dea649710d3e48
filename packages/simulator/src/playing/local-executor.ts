// Plays games on the thread that it is made on.
import { BatchLoop } from './batch-loop.ts';
import { loadPlayers, type Players, type Surroundings } from './players.ts';
import type { Batch, Executor, PlayOrder, Range, StartedPlayers } from './types.ts';

export class LocalExecutor implements Executor {
  readonly started: Promise<StartedPlayers>;
  readonly capacity = 1;
  readonly #surroundings: Surroundings;
  readonly #stopping = new AbortController();
  readonly #running: Promise<{ stop(): Promise<void> }>[] = [];
  #players!: Players;
  #loop!: BatchLoop;
  #lastBatch: Promise<unknown> = Promise.resolve();

  constructor(surroundings: Omit<Surroundings, 'signal'>) {
    this.#surroundings = { ...surroundings, signal: this.#stopping.signal };
    this.started = loadPlayers(this.#surroundings, this.#running).then((players) => {
      this.#players = players;
      return players.started;
    });
  }

  get thinking(): number | undefined {
    return this.#surroundings.activity.who;
  }

  begin(order: PlayOrder): void {
    this.#loop = new BatchLoop(this.#players, order, this.#surroundings);
  }

  play(range: Range): Promise<Batch> {
    const batch = this.#lastBatch.then(async () => {
      const played = await this.#loop.play(range);
      // A bot that has stopped the run is asked nothing more.
      if (played.failure !== undefined) this.#stopping.abort();
      return played;
    });
    this.#lastBatch = batch;
    return batch;
  }

  recycle(batch: Batch): void {
    this.#loop.recycle(batch);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.allSettled(this.#running.map(async (player) => (await player).stop()));
  }
}
