// Counts each guesser's timeouts in a row, over all the threads, and withdraws one that has too many.

export const TIMEOUTS_TO_WITHDRAW = 3;

export class Withdrawals {
  readonly #timeouts: Int32Array;

  /** With a cell for each guesser. Threads share it. */
  constructor(timeouts: Int32Array) {
    this.#timeouts = timeouts;
  }

  has(guesser: number): boolean {
    return Atomics.load(this.#timeouts, guesser) >= TIMEOUTS_TO_WITHDRAW;
  }

  /** Tells whether this is the timeout that withdraws it. */
  timedOut(guesser: number): boolean {
    return Atomics.add(this.#timeouts, guesser, 1) + 1 === TIMEOUTS_TO_WITHDRAW;
  }

  /** After a game in which it guessed, and was never late. There is no way back from withdrawal. */
  keptTime(guesser: number): void {
    const count = Atomics.load(this.#timeouts, guesser);
    if (count < TIMEOUTS_TO_WITHDRAW) Atomics.compareExchange(this.#timeouts, guesser, count, 0);
  }
}
