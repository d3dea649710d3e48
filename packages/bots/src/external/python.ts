// Runs a `.py` file under the machine's own Python.
import { execFile } from 'node:child_process';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { listed } from '@hangman-lab/messages';
import { BotFault, errorAt } from '../fault.ts';
import type { Launch } from './conversation.ts';

const COMMANDS = ['python3', 'python', 'py'];
const PROBE_MS = 20_000;
/** Python 2 fails this, as does the stand-in that Windows has for a Python that is not installed. */
const PROBE = 'import sys; sys.stdout.buffer.write(sys.executable.encode())';

let found: Promise<string> | undefined;

/** The interpreter itself, which starts sooner than a launcher that leads to it. */
async function findPython(): Promise<string> {
  for (const command of COMMANDS) {
    try {
      const options = { timeout: PROBE_MS, windowsHide: true };
      const { stdout } = await promisify(execFile)(command, ['-c', PROBE], options);
      return stdout || command;
    } catch {
      // The next name may do.
    }
  }
  found = undefined;
  throw new BotFault(
    'error',
    `needs Python 3, but there is no working command called ${listed(COMMANDS, 'or')}. Install Python, or give the command to run, as in "exec:/path/to/python bot.py"`,
  );
}

/** The exception that ends a traceback, with the last line of the file that the traceback names. */
function exceptionIn(lastWords: string, file: string): string | undefined {
  const places = [...lastWords.matchAll(/^ +File "(.*)", line (\d+)/gm)];
  const last = places.at(-1);
  if (last === undefined) return undefined;
  const exception = /^\S.*/m.exec(lastWords.slice(last.index))?.[0];
  const line = places.findLast(([, path]) => basename(path) === basename(file))?.[2];
  return exception && errorAt(exception, line);
}

export async function pythonLaunch(file: string): Promise<Launch> {
  found ??= findPython();
  return {
    // -u spares a beginner's bot from having to flush.
    command: [await found, '-u', file],
    env: { ...process.env, PYTHONIOENCODING: 'utf-8' },
    causeOfDeath: (lastWords) => exceptionIn(lastWords, file),
  };
}
