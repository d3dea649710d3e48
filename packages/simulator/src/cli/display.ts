// What a run puts on standard output: its first games for a person to read, or else its rows.

import { counted, errorCode, fileError } from '@hangman-lab/messages';
import { coloursFor, type Io, type Output } from '@hangman-lab/terminal';
import { STANDARD_OUTPUT } from '../options.ts';
import type { Destination } from '../platform.ts';
import type { Batch } from '../playing/types.ts';
import type { StartedRun } from '../run.ts';
import type { Progress } from './progress.ts';

/** The flags that only the program has, as the library prints nothing. */
export interface DisplayFlags {
  readonly show?: number | 'all';
  readonly quiet?: boolean;
}

const MANY_GAMES = 100;
const SHOWN_OF_MANY = 3;

/** Resolves once the stream has taken the data: to true, or to false if its reader has gone. */
function writeTo(stream: Output, data: string | Uint8Array): Promise<boolean> {
  return new Promise((resolve, reject) => {
    stream.write(data, (error) => {
      if (!error || errorCode(error) === 'EPIPE') resolve(!error);
      else reject(fileError('write', 'standard output', error));
    });
  });
}

export function streamDestination(stream: Output): Destination {
  let isWhole = true;
  return {
    name: () => 'standard output',
    isFile: false,
    isWhole: () => isWhole,
    async write(rows) {
      isWhole = false;
      isWhole = await writeTo(stream, rows);
      return isWhole;
    },
    close: async () => {},
  };
}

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

export interface Display {
  /** How many of the first games are printed. */
  readonly shown: number;
  /** `done` counts all the games so far, with those of the batch. */
  update(batch: Batch, done: number): Promise<void>;
}

export function displayOf(
  run: StartedRun,
  flags: DisplayFlags,
  progress: Progress,
  io: Io,
): Display {
  const { count } = run.range;
  const shown = Math.min(count, gamesToShow(run, flags));
  /** When the reader of the games goes away, as `head` does, the run still fills its file. */
  let hasReader = true;
  progress.beginGames(count);
  async function update({ details }: Batch, done: number): Promise<void> {
    progress.done = done;
    if (details.length === 0 || !hasReader) return;
    const { transcribe } = await import('./transcript.ts');
    const text = transcribe(details, run, coloursFor(io.stdout, io.env));
    hasReader = await progress.hiddenDuring(() => writeTo(io.stdout, text));
    if (done < shown || count === shown) return;
    progress.tell(
      `Not printing the other ${counted(count - shown, 'game')}; --show all prints every one.`,
    );
  }
  return { shown, update };
}
