// Finds the machine's own Python, and runs a bot's file under it.
import { execFile } from 'node:child_process';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { bundledFile } from '@hangman-lab/files/installation';
import { listed } from '@hangman-lab/messages';
import { BotFault, errorAt } from '../fault.ts';
import type { Launch } from './conversation.ts';

export interface Python {
  /** The interpreter itself, which starts sooner than a launcher that leads to it. */
  readonly executable: string;
  /** Where its own modules and its packages lie. */
  readonly parts: readonly string[];
  /** What leads it to the user's own packages. */
  readonly env: Readonly<Record<string, string>>;
}

const COMMANDS = ['python3', 'python', 'py'];
const PROBE_MS = 20_000;
/** An old Python fails this, as does the stand-in that Windows has for a Python that is not installed. */
const PROBE = `import sys
sys.path[:] = filter(None, sys.path)
sys.stdout.reconfigure()
import json, os, site
given = [path for path in os.environ.get('PYTHONPATH', '').split(os.pathsep) if path.endswith('-packages')]
given = list(map(os.path.abspath, given))
own = [os.path.join(sys.base_prefix, name) for name in ('lib', 'lib64')] + [os.path.join(sys.prefix, 'pyvenv.cfg')]
parts = own + [path for path in sys.path if path.endswith('-packages')]
env = {'PYTHONUSERBASE': site.getuserbase(), 'PYTHONPATH': os.pathsep.join(given)}
print(json.dumps({'executable': sys.executable, 'parts': list(filter(os.path.exists, parts)), 'env': env}))`;

/** An active environment comes first: on Windows it has no `python3`, which would find another. */
export function pythonCommands(
  { VIRTUAL_ENV, CONDA_PREFIX }: NodeJS.ProcessEnv,
  isWindows: boolean,
): string[] {
  const virtual = VIRTUAL_ENV && join(VIRTUAL_ENV, isWindows ? 'Scripts/python.exe' : 'bin/python');
  const conda = CONDA_PREFIX && isWindows && join(CONDA_PREFIX, 'python.exe');
  return [
    ...[virtual, conda].filter((path) => typeof path === 'string' && path !== ''),
    ...COMMANDS,
  ] as string[];
}

const found = new Map<string, Promise<Python | undefined>>();

async function firstThatWorks(commands: readonly string[]): Promise<Python | undefined> {
  for (const command of commands) {
    try {
      const options = { timeout: PROBE_MS, windowsHide: true };
      const { stdout } = await promisify(execFile)(command, ['-c', PROBE], options);
      const python: Python = JSON.parse(stdout.trim().split('\n').at(-1) ?? '');
      return { ...python, executable: python.executable || command };
    } catch {
      // The next name may do.
    }
  }
  found.delete(String(commands));
  return undefined;
}

export async function findPython(): Promise<Python> {
  const commands = pythonCommands(process.env, process.platform === 'win32');
  if (!found.has(String(commands))) found.set(String(commands), firstThatWorks(commands));
  const python = await found.get(String(commands));
  if (python !== undefined) return python;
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

export async function pythonLaunch(form: 'program' | 'function', file: string): Promise<Launch> {
  const { executable, parts, env } = await findPython();
  const ours = bundledFile('packages/bots/python');
  // The order of a set of letters must be the same in every run, and a plot must open no window.
  const ofFunction = form === 'function' && { PYTHONHASHSEED: '0', MPLBACKEND: 'Agg' };
  return {
    command: [executable, '-u', join(ours, 'hangman_process.py'), form, file],
    env: { PYTHONIOENCODING: 'utf-8', ...ofFunction },
    needs: { visible: [ours, ...parts], programs: [executable], env, countsAllMemory: true },
    isTimed: true,
    awaitsCue: true,
    causeOfDeath: (lastWords) => exceptionIn(lastWords, file),
  };
}
