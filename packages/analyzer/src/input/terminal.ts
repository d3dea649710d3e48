// Reading for a command: warnings are printed as they come, and a terminal shows a running count.
import { grouped } from '@hangman-lab/messages';
import { type Io, isTerminal, tell } from '@hangman-lab/terminal';
import type { ReadContext, ReadOptions } from './intake.ts';

const GAMES_A_STEP = 250_000;
const ERASE_LINE = '\r\x1b[K';

/** As in `await onTerminal(options, io, (context) => tallyGames(sources, context))`. */
export async function onTerminal<Result>(
  { skipInvalid, encoding, jobs }: ReadOptions,
  io: Io,
  read: (context: ReadContext) => Promise<Result>,
): Promise<Result> {
  const terminal = isTerminal(io.stderr, io.env) ? io.stderr : undefined;
  let stepsShown = 0;
  const clear = (): void => {
    if (stepsShown > 0) terminal?.write(ERASE_LINE);
    stepsShown = 0;
  };
  try {
    return await read({
      skipInvalid,
      encoding,
      jobs,
      get stdin() {
        return io.stdin as AsyncIterable<Uint8Array>;
      },
      onWarning(message) {
        clear();
        tell(io, `Warning: ${message}`);
      },
      onProgress(games) {
        const steps = Math.floor(games / GAMES_A_STEP);
        if (steps <= stepsShown) return;
        stepsShown = steps;
        terminal?.write(`${ERASE_LINE}Read ${grouped(steps * GAMES_A_STEP)} games...`);
      },
    });
  } finally {
    clear();
  }
}
