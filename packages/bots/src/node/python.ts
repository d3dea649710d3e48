// Runs a `.py` file under the machine's own Python.
import { execFile } from 'node:child_process';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { listed } from '@hangman-lab/messages';
import { BotFault, errorAt } from '../fault.ts';
import type { Launch } from './conversation.ts';

const COMMANDS = ['python3', 'python', 'py'];
const PROBE_MS = 20_000;
/** An old Python fails this, as does the stand-in that Windows has for a Python that is not installed. */
const PROBE =
  'import sys; sys.stdout.reconfigure(); sys.stdout.buffer.write(sys.executable.encode())';

/**
 * Runs a file as `python FILE` does, but for two things. Each line leaves as soon as it is whole, so a
 * beginner's bot need not flush. And the file's folder is searched after Python's own modules, or one
 * student's `random.py` would break the rest of the class.
 *
 * It first waits for a byte (see `awaitsCue`), having loaded `json`, which is most of a bot's start.
 * On Windows it ignores Ctrl-C, which reaches every process in the console, and is ours to act on.
 */
const RUN = `def prepare():
    import sys
    sys.path[:] = filter(None, sys.path)
    import json, os
    if os.name == 'nt':
        import signal
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    if not os.read(0, 1):
        sys.exit()
    del sys.argv[0]
    sys.stdout.reconfigure(line_buffering=True, write_through=False)
    packages = (index for index, path in enumerate(sys.path) if path.endswith('-packages'))
    sys.path.insert(next(packages, len(sys.path)), os.path.dirname(sys.argv[0]))
    def show_without_this_code(kind, error, trace):
        while trace and trace.tb_frame.f_code.co_filename == '<string>':
            trace = trace.tb_next
        sys.__excepthook__(kind, error.with_traceback(trace), trace)
    sys.excepthook = show_without_this_code
    globals()['__file__'] = sys.argv[0]
    with open(sys.argv[0], 'rb') as source:
        return compile(source.read(), sys.argv[0], 'exec', dont_inherit=True)
exec(globals().pop('prepare')())`;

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
    `needs Python 3.7 or later, but there is no working command called ${listed(COMMANDS, 'or')}. Install Python, or give the command to run, as in "exec:/path/to/python bot.py"`,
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
    command: [await found, '-u', '-c', RUN, file],
    env: { ...process.env, PYTHONIOENCODING: 'utf-8' },
    isTimed: true,
    awaitsCue: true,
    causeOfDeath: (lastWords) => exceptionIn(lastWords, file),
  };
}
