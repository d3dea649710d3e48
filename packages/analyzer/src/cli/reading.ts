// Reading for a command: warnings are printed as they come, and a terminal shows a running count.
import { counted } from '@hangman-lab/messages';
import { type Io, tell } from '@hangman-lab/terminal';
import { StatusLine } from '@hangman-lab/terminal/status-line';
import type { ReadContext } from '../input/intake.ts';

/** A read that is over sooner than this shows no count. */
const QUIET_MS = 700;
const STEP_MS = 200;

/** As in `await onTerminal(options, io, (all) => analyze(files, all))`. */
export async function onTerminal<Result>(
  options: ReadContext,
  io: Io,
  read: (context: ReadContext) => Promise<Result>,
): Promise<Result> {
  const status = new StatusLine(io);
  let showAt = performance.now() + QUIET_MS;
  try {
    return await read({
      ...options,
      onNotice(message) {
        status.clear();
        tell(io, `Warning: ${message}`);
      },
      onProgress(games) {
        if (performance.now() < showAt) return;
        showAt = performance.now() + STEP_MS;
        status.show(`Read ${counted(games, 'game')}...`);
      },
    });
  } finally {
    status.clear();
  }
}
