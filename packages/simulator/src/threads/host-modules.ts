// Fits a playing thread to host users' modules, which may print or try to exit.
import { writeSync } from 'node:fs';
import { BotFault } from '@hangman-lab/bots';
import { errorCode } from '@hangman-lab/messages';

const STANDARD_ERROR = 2;

/** Writes at once. A thread's own streams wait for its event loop, and lose what is left at its end. */
function writeToStandardError(text: string | Uint8Array, ...rest: unknown[]): boolean {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(STANDARD_ERROR, bytes, written);
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') break;
    }
  }
  const done = rest.at(-1);
  if (typeof done === 'function') done();
  return true;
}

export function hostModules(): void {
  // Standard output may be carrying the results, so a bot's `console.log` must stay out of it.
  process.stdout.write = writeToStandardError;
  process.stderr.write = writeToStandardError;
  // An exit would take with it the finished games that the thread has not yet sent.
  process.exit = (status) => {
    throw new BotFault('error', `exited with status ${status ?? 0}`);
  };
}
