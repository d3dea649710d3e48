// Work is counted, never timed, so that a search stops at the same point on every machine.

/** A long computation. It pauses after each slice of work, and its caller may drop it there. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** A few hundredths of a second. */
const SLICE = 4_000_000;

/** One unit is about what it takes to look at one word once. */
export class Work {
  done = 0;
  #pauseAt = SLICE;

  get isDue(): boolean {
    return this.done >= this.#pauseAt;
  }

  /** Pauses if a slice of work has been done since the last pause. */
  *pause(): Steps {
    if (!this.isDue) return;
    this.#pauseAt = this.done + SLICE;
    yield;
  }
}
