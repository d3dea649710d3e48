// Shares a run's games among threads, and hands the batches back in order.
//
// No game depends on its batch, so the clock may set the sizes: long enough to be worth a message,
// short enough for a lively progress bar. Only a few batches may be under way or unread at once, so a
// slow reader holds the threads back.
import type { Range } from '../plan/plan.ts';
import type { RunRecord } from '../plan/record.ts';
import type { Batch } from './protocol.ts';
import type { PlayingThread } from './thread.ts';

const BATCH_MS = 40;
const MAX_BATCH = 8192;
const MAX_GROWTH = 4;
/** With a second range in its queue, a thread never waits for the main one. */
const RANGES_PER_THREAD = 2;
const UNREAD_PER_THREAD = 8;
/** A new thread has to load the words and warm up, which only pays with this much work left. */
const WORTH_MORE_THREADS = { games: 250_000, milliseconds: 1000, afterPlaying: 150 };

export class Crew {
  readonly #hire: () => PlayingThread;
  readonly #jobs: number;
  readonly #hired: PlayingThread[] = [];
  /** The threads that are ready, with how many ranges each has in hand. */
  readonly #loads = new Map<PlayingThread, number>();
  readonly #unread: Promise<Batch>[] = [];
  #record: RunRecord | undefined;
  #next: number;
  #end: number;
  #batchSize = 1;
  #playedMs = 0;

  /** `hire` starts a thread. No more than `jobs` are started, and the caller must `stop` them. */
  constructor(range: Range, jobs: number, hire: () => PlayingThread) {
    this.#next = range.first;
    this.#end = range.first + range.count;
    this.#jobs = jobs;
    this.#hire = hire;
    this.#hired.push(hire());
  }

  /** The guessers' introductions, from the first thread. */
  get ready(): PlayingThread['ready'] {
    return this.#hired[0].ready;
  }

  async *play(record: RunRecord): AsyncGenerator<Batch> {
    this.#record = record;
    this.#enlist(this.#hired[0]);
    if (this.#end - this.#next >= WORTH_MORE_THREADS.games) this.#hireTheRest();
    while (this.#unread.length > 0) {
      yield await this.#unread[0];
      this.#unread.shift();
      this.#dispatch();
    }
  }

  async stop(): Promise<void> {
    this.#end = this.#next;
    await Promise.all(this.#hired.map((thread) => thread.stop()));
  }

  #hireTheRest(): void {
    while (this.#hired.length < this.#jobs) {
      const thread = this.#hire();
      this.#hired.push(thread);
      thread.ready.then(
        () => this.#enlist(thread),
        (error) => this.#queue(Promise.reject(error)),
      );
    }
  }

  #enlist(thread: PlayingThread): void {
    if (this.#record !== undefined) thread.begin(this.#record);
    this.#loads.set(thread, 0);
    this.#dispatch();
  }

  #dispatch(): void {
    for (let load = 0; load < RANGES_PER_THREAD; load++) {
      for (const [thread, own] of this.#loads) {
        const left = this.#end - this.#next;
        if (left === 0 || this.#unread.length >= UNREAD_PER_THREAD * this.#loads.size) return;
        if (own !== load) continue;
        // Batches shrink towards the end, so that the threads finish together.
        const count = Math.min(this.#batchSize, Math.ceil(left / this.#loads.size));
        this.#loads.set(thread, own + 1);
        this.#queue(
          thread.play({ first: this.#next, count }).then((batch) => this.#receive(thread, batch)),
        );
        this.#next += count;
      }
    }
  }

  #queue(batch: Promise<Batch>): void {
    // A failure is thrown when its turn comes, after every game before it.
    batch.catch(() => {});
    this.#unread.push(batch);
  }

  #receive(thread: PlayingThread, batch: Batch): Batch {
    if (batch.failure !== undefined) this.#end = this.#next;
    const gamesPerMs = batch.games / Math.max(batch.milliseconds, 0.001);
    const size = Math.min(gamesPerMs * BATCH_MS, batch.games * MAX_GROWTH, MAX_BATCH);
    this.#batchSize = Math.max(1, Math.floor(size));
    this.#playedMs += batch.milliseconds;
    const msLeft = (this.#end - this.#next) / gamesPerMs;
    if (
      this.#playedMs > WORTH_MORE_THREADS.afterPlaying &&
      msLeft > WORTH_MORE_THREADS.milliseconds
    ) {
      this.#hireTheRest();
    }
    this.#loads.set(thread, (this.#loads.get(thread) ?? 1) - 1);
    this.#dispatch();
    return batch;
  }
}
