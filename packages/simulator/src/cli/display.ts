// What a person sees while a run is under way: the first games, and how far it has got.
import { counted } from '@hangman-lab/messages';
import { coloursFor, type Io } from '@hangman-lab/terminal';
import { STANDARD_OUTPUT } from '../options.ts';
import type { Batch } from '../playing/types.ts';
import type { StartedRun } from '../run.ts';
import type { Progress } from './progress.ts';
import { writeTo } from './standard-output.ts';

/** The flags that only the program has, as the library prints nothing. */
export interface DisplayFlags {
  readonly show?: number | 'all';
  readonly quiet?: boolean;
}

const MANY_GAMES = 100;
const SHOWN_OF_MANY = 3;

function gamesToShow(
  { request, record, earlier }: StartedRun,
  { show, quiet }: DisplayFlags,
): number {
  const { out, games: asked } = request.options;
  const games = record.facts.runGames;
  if (quiet || out === STANDARD_OUTPUT) return 0;
  if (show !== undefined) return show === 'all' ? games : show;
  if (request.kind === 'tournament') return 0;
  const isSizeKnown = asked !== undefined || earlier !== undefined;
  return isSizeKnown && games > MANY_GAMES ? SHOWN_OF_MANY : games;
}

export class Display {
  /** How many of the first games are printed. */
  readonly shown: number;
  readonly #run: StartedRun;
  readonly #progress: Progress;
  readonly #io: Io;
  /** When the reader of the games goes away, as `head` does, the run still fills its file. */
  #hasReader = true;

  constructor(run: StartedRun, flags: DisplayFlags, progress: Progress, io: Io) {
    this.shown = Math.min(run.range.count, gamesToShow(run, flags));
    this.#run = run;
    this.#progress = progress;
    this.#io = io;
    progress.beginGames(run.range.count);
  }

  /** `done` counts all the games so far, with those of the batch. */
  async update({ details }: Batch, done: number): Promise<void> {
    this.#progress.done = done;
    if (details.length === 0 || !this.#hasReader) return;
    const { stdout, env } = this.#io;
    const { transcribe } = await import('./transcript.ts');
    const text = transcribe(details, this.#run, coloursFor(stdout, env));
    this.#hasReader = await this.#progress.hiddenDuring(() => writeTo(stdout, text));
    const unshown = this.#run.range.count - this.shown;
    if (done >= this.shown && unshown > 0) {
      this.#progress.tell(
        `Not printing the other ${counted(unshown, 'game')}; --show all prints every one.`,
      );
    }
  }
}
