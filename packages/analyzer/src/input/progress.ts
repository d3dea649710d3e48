// A running count of games on a terminal, so that a long read does not look stuck.
import { grouped } from '@hangman-lab/messages';
import { type Io, isTerminal, type Output } from '@hangman-lab/terminal';

const GAMES_A_STEP = 250_000;
const ERASE_LINE = '\r\x1b[K';

export class Progress {
  readonly #terminal: Output | undefined;
  #steps = 0;
  #isShown = false;

  constructor({ stderr, env }: Io) {
    this.#terminal = isTerminal(stderr, env) ? stderr : undefined;
  }

  show(games: number): void {
    const steps = Math.floor(games / GAMES_A_STEP);
    if (steps === this.#steps) return;
    this.#steps = steps;
    this.#isShown = true;
    this.#terminal?.write(`${ERASE_LINE}Read ${grouped(steps * GAMES_A_STEP)} games...`);
  }

  clear(): void {
    if (this.#isShown) this.#terminal?.write(ERASE_LINE);
    this.#isShown = false;
  }
}
