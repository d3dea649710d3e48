// Shares a run's games among executors, and hands the batches back in order.
//
// No game depends on its batch, so the clock may set the sizes: long enough to be worth a message,
// short enough for a lively progress bar. Only a few batches may be under way or unread at once, so a
// slow reader holds the executors back.
import type { Batch, Executor, PlayOrder } from './types.ts';

const BATCH_MS = 40;
const MAX_BATCH = 8192;
const MAX_GROWTH = 4;
const UNREAD_PER_RANGE_IN_HAND = 4;
/** A new thread has to load the words and warm up, which only pays with this much work left. */
const WORTH_MORE_THREADS = { games: 250_000, milliseconds: 1000, afterPlaying: 150 };
/** How long a game may keep waiting for a bot, before others are begun beside it. */
const PATIENCE_MS = { forThreads: 100, onThisThread: 1 };

/** The executors that are started if the run proves long, or a bot slow. */
export interface Reserve {
  /** Is called once at most. */
  start(): Promise<Executor[]>;
  /** If so, they gain nothing but the time in which a bot waits. */
  readonly sharesThread?: boolean;
}

interface Delivery {
  readonly executor: Executor;
  readonly batch: Batch;
}

export class Dispatcher {
  readonly #order: PlayOrder;
  /** The executors that are ready, with how many ranges each has in hand. */
  readonly #loads = new Map<Executor, number>();
  readonly #unread: Promise<Delivery>[] = [];
  #reserve: Reserve | undefined;
  #watch: ReturnType<typeof setInterval> | undefined;
  #maxUnread = 0;
  #next: number;
  #end: number;
  #batchSize = 1;
  #playedMs = 0;
  /** Whether a game is so slow, or may be, that it should not queue behind another. */
  #isSlow = true;

  /** The caller stops all executors. */
  constructor(order: PlayOrder, reserve: Reserve | undefined) {
    this.#order = order;
    this.#next = order.range.first;
    this.#end = order.range.first + order.range.count;
    this.#reserve = reserve;
  }

  /** `first` has started. The rows of a batch are good until the next is asked for. */
  async *play(first: Executor): AsyncGenerator<Batch, void> {
    try {
      this.#add(first);
      const isLong = this.#end - this.#next >= WORTH_MORE_THREADS.games;
      if (isLong && !this.#reserve?.sharesThread) await this.#addExecutors();
      this.#dispatch();
      while (this.#unread.length > 0) {
        this.#watchForWaiting(first);
        const { executor, batch } = await this.#unread[0];
        clearInterval(this.#watch);
        yield batch;
        executor.recycle?.(batch);
        this.#unread.shift();
        this.#dispatch();
      }
    } finally {
      clearInterval(this.#watch);
      this.#end = this.#next;
    }
  }

  /** A slow bot's first game would otherwise have to end before anything is known of it. */
  #watchForWaiting(first: Executor): void {
    if (this.#reserve === undefined) return;
    const patience = PATIENCE_MS[this.#reserve.sharesThread ? 'onThisThread' : 'forThreads'];
    this.#watch = setInterval(() => {
      if (first.thinking !== undefined && this.#next < this.#end) this.#addExecutors();
    }, patience);
  }

  /** Resolves once their starts need no more of this thread's time. */
  async #addExecutors(): Promise<void> {
    const starting = this.#reserve?.start();
    this.#reserve = undefined;
    const fail = (error: unknown): undefined => {
      if (this.#next < this.#end) this.#queue(Promise.reject(error));
    };
    for (const executor of (await starting?.catch(fail)) ?? []) {
      executor.started.then(({ leftOut }) => {
        // Where faults are forfeited, one that lacks a bot is not used, and the others play on.
        if (leftOut.length > 0) return;
        this.#add(executor);
        this.#dispatch();
      }, fail);
    }
  }

  #add(executor: Executor): void {
    executor.begin(this.#order);
    this.#loads.set(executor, 0);
    this.#maxUnread += UNREAD_PER_RANGE_IN_HAND * executor.capacity;
  }

  #dispatch(): void {
    while (this.#next < this.#end && this.#unread.length < this.#maxUnread) {
      const executor = this.#idlest();
      if (executor === undefined) return;
      // Batches shrink towards the end, so that the executors finish together.
      const count = Math.min(
        this.#batchSize,
        Math.ceil((this.#end - this.#next) / this.#loads.size),
      );
      this.#changeLoad(executor, 1);
      this.#queue(
        executor.play({ first: this.#next, count }).then((batch) => this.#receive(executor, batch)),
      );
      this.#next += count;
    }
  }

  /** The first comes last of equals: it may be this thread, which cannot serve others as it plays. */
  #idlest(): Executor | undefined {
    let idlest: Executor | undefined;
    let mostRoom = 1;
    for (const [executor, load] of this.#loads) {
      const room = (this.#isSlow ? 1 : executor.capacity) - load;
      if (room >= mostRoom) [idlest, mostRoom] = [executor, room];
    }
    return idlest;
  }

  #changeLoad(executor: Executor, change: number): void {
    this.#loads.set(executor, (this.#loads.get(executor) ?? 0) + change);
  }

  #queue(batch: Promise<Delivery>): void {
    // A failure is thrown when its turn comes, after every game before it.
    batch.catch(() => {});
    this.#unread.push(batch);
  }

  #receive(executor: Executor, batch: Batch): Delivery {
    if (batch.failure !== undefined) this.#end = this.#next;
    const gamesPerMs = batch.games / Math.max(batch.milliseconds, 0.001);
    const size = Math.min(gamesPerMs * BATCH_MS, batch.games * MAX_GROWTH, MAX_BATCH);
    this.#batchSize = Math.max(1, Math.floor(size));
    this.#isSlow = gamesPerMs * BATCH_MS < 1;
    this.#playedMs += batch.milliseconds;
    const msLeft = (this.#end - this.#next) / gamesPerMs;
    if (
      !this.#reserve?.sharesThread &&
      this.#playedMs > WORTH_MORE_THREADS.afterPlaying &&
      msLeft > WORTH_MORE_THREADS.milliseconds
    ) {
      this.#addExecutors();
    }
    this.#changeLoad(executor, -1);
    this.#dispatch();
    return { executor, batch };
  }
}
