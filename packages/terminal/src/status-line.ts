// One line on a terminal that is rewritten as work goes on, so that a long wait does not look stuck.
import { type Io, isTerminal, type Output } from './io.ts';

const REDRAW_MS = 200;
const ERASE_LINE = '\r\x1b[K';

export class StatusLine {
  readonly #terminal: Output | undefined;
  #drawnAt = Number.NEGATIVE_INFINITY;
  #isShown = false;

  constructor({ stderr, env }: Io) {
    this.#terminal = isTerminal(stderr, env) ? stderr : undefined;
  }

  /** It may be called at every step: the line is redrawn only a few times a second. */
  show(text: string): void {
    if (this.#isShown && performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    this.#isShown = true;
    this.#terminal?.write(`${ERASE_LINE}${text}`);
  }

  /** Call it before anything else is printed. */
  clear(): void {
    if (this.#isShown) this.#terminal?.write(ERASE_LINE);
    this.#isShown = false;
  }
}
