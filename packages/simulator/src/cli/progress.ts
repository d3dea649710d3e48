// The progress bar, for a terminal and a wait that is long enough to need one.
//
// A timer draws it, and it shows the time so far, so it moves even while one slow game is played.
import { grouped } from '@hangman-lab/messages';
import { type Io, isTerminal, tell } from '@hangman-lab/terminal';
import type { SingleBar } from 'cli-progress';

const PATIENCE_MS = 300;
const REDRAW_MS = 100;

function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200
    ? `${Math.round(seconds / 60)} min`
    : `${grouped(Math.round(seconds / 3600))} h`;
}

async function createBar(stream: Io['stderr']): Promise<SingleBar> {
  const { SingleBar, Presets } = (await import('cli-progress')).default;
  return new SingleBar(
    {
      stream,
      format: '{bar} {percentage}%  {status}',
      barsize: 20,
      clearOnComplete: true,
      // Cuts the line to fit. The other way switches wrapping off, and a kill would leave it off.
      linewrap: true,
    },
    Presets.shades_classic,
  );
}

export class Progress {
  /** How many games have been played. */
  done = 0;
  readonly #io: Io;
  readonly #timer: NodeJS.Timeout | undefined;
  #stage = '';
  #total: number | undefined;
  #began = performance.now();
  /** The bar keeps out of the way of anything else that is printed. */
  #hiddenUntil = this.#began + PATIENCE_MS;
  #loading: Promise<SingleBar> | undefined;
  #drawn: SingleBar | undefined;

  /** The caller must `stop` it. */
  constructor(io: Io) {
    this.#io = io;
    if (isTerminal(io.stderr, io.env)) this.#timer = setInterval(() => this.#draw(), REDRAW_MS);
  }

  /** Says what is being waited for, before there are games to count. */
  beginStage(stage: string): void {
    this.#stage = stage;
  }

  /** Draws at once, ahead of work that will keep the timer from running. */
  async drawNow(): Promise<void> {
    if (this.#timer === undefined) return;
    this.#hiddenUntil = 0;
    await this.#draw();
  }

  beginGames(total: number): void {
    this.#total = total;
    this.#began = performance.now();
  }

  /** Prints a notice in place of the bar. */
  readonly tell = (notice: string): void => {
    this.#hide(PATIENCE_MS);
    tell(this.#io, notice);
  };

  async hiddenDuring<Result>(print: () => Promise<Result>): Promise<Result> {
    this.#hide(Number.POSITIVE_INFINITY);
    const result = await print();
    this.#hide(PATIENCE_MS);
    return result;
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#stage = '';
    this.#total = undefined;
    this.#hide(Number.POSITIVE_INFINITY);
  }

  #hide(milliseconds: number): void {
    this.#hiddenUntil = performance.now() + milliseconds;
    this.#drawn?.stop();
    this.#drawn = undefined;
  }

  #status(): string {
    const elapsed = performance.now() - this.#began;
    const soFar = `${duration(elapsed)} so far`;
    if (this.#total === undefined) return this.#stage && `${this.#stage}, ${soFar}`;
    const games = `${grouped(this.done)} of ${grouped(this.#total)} games, ${soFar}`;
    if (this.done === 0) return games;
    return `${games}, ${duration((elapsed / this.done) * (this.#total - this.done))} left`;
  }

  async #draw(): Promise<void> {
    if (performance.now() < this.#hiddenUntil) return;
    this.#loading ??= createBar(this.#io.stderr);
    const bar = await this.#loading;
    const status = this.#status();
    if (status === '' || performance.now() < this.#hiddenUntil) return;
    const share = this.#total ? this.done / this.#total : 0;
    if (this.#drawn === undefined) bar.start(1, share, { status });
    else bar.update(share, { status });
    this.#drawn = bar;
  }
}
