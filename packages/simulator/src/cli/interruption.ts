// Turns Ctrl-C, and a polite kill, into an error at whatever the run is waiting for.
import { Interrupted } from '@hangman-lab/terminal';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export class Interruption {
  readonly #controller = new AbortController();
  /** Aborts with an `Interrupted`. */
  readonly signal: AbortSignal = this.#controller.signal;
  #onSignal: (() => void) | undefined;
  readonly #listener = (): void => {
    this.#controller.abort(new Interrupted());
    this.#onSignal?.();
  };

  /** Listens until `release` is called. */
  constructor() {
    for (const signal of SIGNALS) process.on(signal, this.#listener);
  }

  /**
   * Waits for the work, but after a signal for `graceMs` more at most, and then throws `Interrupted`.
   * One lasting promise in a `Promise.race` would hold on to the result of every wait.
   */
  async unless<Result>(work: Promise<Result>, graceMs = 0): Promise<Result> {
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve, reject) => {
        const giveUp = (): void => reject(new Interrupted());
        this.#onSignal = (): void => {
          if (graceMs === 0) giveUp();
          else timer ??= setTimeout(giveUp, graceMs);
        };
        if (this.signal.aborted) this.#onSignal();
        work.then(resolve, reject);
      });
    } finally {
      clearTimeout(timer);
      this.#onSignal = undefined;
    }
  }

  release(): void {
    for (const signal of SIGNALS) process.off(signal, this.#listener);
  }
}
