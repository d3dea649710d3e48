// Which bot a thread is waiting for, and for how long, in memory that another thread can watch.

/** Stands where a guesser's index would. A list of players ends with the chooser, so `at` finds it. */
export const CHOOSER = -1;
const NOBODY = -2;

const [WHO, QUESTION, CLOCK, CELLS] = [0, 1, 2, 3];
export const ACTIVITY_BYTES: number = CELLS * Int32Array.BYTES_PER_ELEMENT;

/** A watcher that is later than this has been suspended, as by Ctrl-Z. */
const LONGEST_TICK_MS = 100;

export class Activity {
  readonly #cells: Int32Array;
  readonly #isWatched: boolean;
  #began = 0;
  #clockBegan = 0;

  /** Where the memory is shared, its other side must `tick`. */
  constructor(shared?: SharedArrayBuffer) {
    this.#cells = new Int32Array(shared ?? new ArrayBuffer(ACTIVITY_BYTES));
    this.#isWatched = shared !== undefined;
    this.#cells[WHO] = NOBODY;
  }

  /** A guesser's index, or `CHOOSER`. */
  get who(): number | undefined {
    const who = this.#cells[WHO];
    return who === NOBODY ? undefined : who;
  }

  /** Changes with each question. */
  get question(): number {
    return this.#cells[QUESTION];
  }

  begin(who: number): void {
    this.#cells[QUESTION]++;
    this.#cells[WHO] = who;
    this.restartClock();
  }

  /** The time so far was not spent on the question. */
  restartClock(): void {
    this.#clockBegan = this.#cells[CLOCK];
    this.#began = performance.now();
  }

  /** Gives the milliseconds since `begin`, less any for which the program was suspended. */
  end(): number {
    const elapsed = performance.now() - this.#began;
    this.#cells[WHO] = NOBODY;
    if (!this.#isWatched) return elapsed;
    return Math.min(elapsed, ((this.#cells[CLOCK] - this.#clockBegan) | 0) + LONGEST_TICK_MS);
  }

  /** For the watcher: tells how long it is since the last tick, and gives how much of that counts. */
  tick(milliseconds: number): number {
    const counted = Math.min(Math.round(milliseconds), LONGEST_TICK_MS);
    this.#cells[CLOCK] += counted;
    return counted;
  }
}
