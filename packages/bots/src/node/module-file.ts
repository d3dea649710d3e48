// Imports a bot's module into this thread, and finds the lines that its errors come from.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { errorCode } from '@hangman-lab/messages/user-error';
import type { Knowledge } from '../bot.d.ts';
import { BotFault, faultFrom, type LineFinder, lineIn } from '../fault.ts';
import { botExportedAs, startObject } from '../object-bot.ts';
import type { Role, RunningBot } from '../running-bot.ts';

/** Reads a report of Node's too. */
export function linesOf(file: string): LineFinder {
  return (stack) =>
    lineIn(stack.replaceAll(pathToFileURL(file).href, file).replace(/\?\d+:/g, ':'), file);
}

/** A syntax error in a module has no place in its stack, but Node's own check gives one. */
function lineOfBadSyntax(file: string): string | undefined {
  const { stderr } = spawnSync(process.execPath, ['--check', file], { encoding: 'utf8' });
  return linesOf(file)(stderr ?? '');
}

/** `file` is a real path, as stacks give it. Each `copy` after the first runs the file anew. */
export async function importBot(
  file: string,
  role: Role,
  knowledge: Knowledge,
  copy = 0,
): Promise<RunningBot> {
  if (copy > 0) delete createRequire(file).cache[file];
  const lineOf = linesOf(file);
  const module = await import(pathToFileURL(file).href + (copy > 0 ? `?${copy}` : '')).catch(
    (thrown) => {
      const extension = extname(file).toLowerCase();
      if (errorCode(thrown) === 'ERR_UNKNOWN_FILE_EXTENSION' && !file.endsWith(extension)) {
        throw new BotFault('error', `must be renamed to end in ${extension}, in small letters`);
      }
      const line = lineOf(String(thrown?.stack));
      const bad =
        line === undefined && thrown instanceof SyntaxError ? lineOfBadSyntax(file) : undefined;
      throw faultFrom(
        thrown,
        (stack) => lineOf(stack) ?? (stack === thrown.stack ? bad : undefined),
      );
    },
  );
  return startObject(botExportedAs(module.default), role, knowledge, lineOf);
}
