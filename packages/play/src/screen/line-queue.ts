// The lines that a player has typed, waiting for the questions that they answer.
import { runInNewContext } from 'node:vm';
import { Interrupted } from '@hangman-lab/terminal';

/** Calls a function so that Ctrl-C can stop it even if it never yields, as a user's bot may not. */
function callInterruptibly<Result>(call: () => Result): Result {
  try {
    return runInNewContext('call()', { call }, { breakOnSigint: true });
  } catch (error) {
    throw Object(error).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED' ? new Interrupted() : error;
  }
}

export class LineQueue {
  readonly #lines: string[] = [];
  #state: 'open' | 'ended' | 'interrupted' = 'open';
  #wake = (): void => {};

  get isEmpty(): boolean {
    return this.#lines.length === 0;
  }

  add(line: string): void {
    this.#lines.push(line);
    this.#wake();
  }

  /** No more lines will come. Those that have come are still given out. */
  end(): void {
    if (this.#state === 'open') this.#state = 'ended';
    this.#wake();
  }

  /** Ctrl-C, which overtakes any lines that are waiting. */
  interrupt(): void {
    this.#state = 'interrupted';
    this.#wake();
  }

  /** The result of the work, unless Ctrl-C comes first. */
  async unlessInterrupted<Result>(start: () => Promise<Result>): Promise<Result> {
    const work = callInterruptibly(start);
    const done = work.then(
      () => true,
      () => true,
    );
    while (this.#state !== 'interrupted') {
      if (await Promise.race([done, this.#change()])) return work;
    }
    throw new Interrupted();
  }

  /** The next line, or `undefined` after the last. */
  async next(): Promise<string | undefined> {
    while (this.#state === 'open' && this.isEmpty) await this.#change();
    if (this.#state === 'interrupted') throw new Interrupted();
    return this.#lines.shift();
  }

  #change(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }
}
