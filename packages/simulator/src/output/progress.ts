// The progress bar, for a terminal and a run that takes long enough to need one.
import { grouped } from '@hangman-lab/messages';
import { type Io, isTerminal } from '@hangman-lab/terminal';
import type { SingleBar } from 'cli-progress';

const PATIENCE_MS = 300;

export class Progress {
  readonly #io: Io;
  readonly #total: number;
  readonly #began = performance.now();
  #bar: SingleBar | undefined;

  constructor(total: number, io: Io) {
    this.#total = total;
    this.#io = io;
  }

  async show(done: number): Promise<void> {
    const { stderr, env } = this.#io;
    if (this.#bar === undefined && done < this.#total) {
      if (!isTerminal(stderr, env) || performance.now() - this.#began < PATIENCE_MS) return;
      const { SingleBar, Presets } = (await import('cli-progress')).default;
      this.#bar = new SingleBar(
        {
          stream: stderr,
          format: `{bar} {percentage}%  {done} of ${grouped(this.#total)} games, {eta_formatted} left`,
          barsize: 20,
          etaBuffer: 100,
          clearOnComplete: true,
          // Cuts the line to fit. The other way switches wrapping off, and a kill would leave it off.
          linewrap: true,
        },
        Presets.shades_classic,
      );
      this.#bar.start(this.#total, done, { done: grouped(done) });
    }
    this.#bar?.update(done, { done: grouped(done) });
  }

  clear(): void {
    this.#bar?.stop();
  }
}
