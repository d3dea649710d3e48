// Imports a bot's module into this thread, and finds the lines that its errors come from.
import { spawnSync } from 'node:child_process';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { errorCode } from '@hangman-lab/messages';
import type { Knowledge } from '../bot.d.ts';
import { BotFault, faultFrom, type LineFinder } from '../fault.ts';
import { startObject } from '../object-bot.ts';
import type { Role, RunningBot } from '../running-bot.ts';

/** The line of the file that a stack, or a report of Node's, names first. */
function lineIn(report: string, file: string): string | undefined {
  const [, after = ''] = report.replaceAll(pathToFileURL(file).href, file).split(file);
  return /^:(\d+)/.exec(after)?.[1];
}

/** A syntax error in a module has no place in its stack, but Node's own check gives one. */
function lineOfBadSyntax(file: string): string | undefined {
  const { stderr } = spawnSync(process.execPath, ['--check', file], { encoding: 'utf8' });
  return lineIn(stderr ?? '', file);
}

export function linesOf(file: string): LineFinder {
  return (error) => lineIn(String(error.stack), file);
}

/** `file` is a real path, as stacks give it. */
export async function importBot(
  file: string,
  role: Role,
  knowledge: Knowledge,
): Promise<RunningBot> {
  const lineOf = linesOf(file);
  const module = await import(pathToFileURL(file).href).catch((thrown) => {
    const extension = extname(file).toLowerCase();
    if (errorCode(thrown) === 'ERR_UNKNOWN_FILE_EXTENSION' && !file.endsWith(extension)) {
      throw new BotFault('error', `must be renamed to end in ${extension}, in small letters`);
    }
    throw faultFrom(
      thrown,
      (error) =>
        lineOf(error) ?? (error instanceof SyntaxError ? lineOfBadSyntax(file) : undefined),
    );
  });
  return startObject(module.default, role, knowledge, lineOf);
}
