// The lines that a player has typed, waiting for the questions that they answer.
import { Interrupted } from '@hangman-lab/terminal';

export class Answers {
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

  /** The next line, or `undefined` after the last. */
  async next(): Promise<string | undefined> {
    while (this.#state === 'open' && this.isEmpty) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    if (this.#state === 'interrupted') throw new Interrupted();
    return this.#lines.shift();
  }
}
