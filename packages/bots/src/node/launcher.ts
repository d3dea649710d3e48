// Starts a bot that is a file or a command.
import { readFile, realpath } from 'node:fs/promises';
import { fileError } from '@hangman-lab/messages';
import type { Launcher } from '../running-bot.ts';
import { BotProcess, programBot } from './bot-process.ts';
import { importBot } from './module-file.ts';
import { startModule } from './module-process.ts';
import { pythonLaunch } from './python.ts';

/** What the thread that plays has to offer. */
export interface Host {
  /**
   * Runs a module on this thread, which is quick. The caller must be ready for it to print, exit or
   * hang. Otherwise a module gets a process of its own.
   */
  readonly hostsModules?: boolean;
  /** Lets this thread block until a program answers, which is quick: see `pipes.ts`. */
  readonly blockingReads?: Int32Array;
}

/** The source is the same however an editor or git has ended its lines. */
async function readSource(path: string): Promise<{ file: string; source: string }> {
  try {
    const source = (await readFile(path, 'utf8')).replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
    return { file: await realpath(path), source };
  } catch (cause) {
    throw fileError('read', path, cause);
  }
}

export function launcher({ hostsModules, blockingReads }: Host = {}): Launcher {
  return async (given) => {
    const start = { ...given, blockingReads };
    const { kind, target } = start.reference;
    if (kind === 'program') {
      const botProcess = new BotProcess({ command: target, isTimed: true, mustFlush: true }, start);
      return { bot: await programBot(botProcess), source: `exec:${target}` };
    }
    const { file, source } = await readSource(target);
    if (kind === 'python') {
      return { bot: await programBot(new BotProcess(await pythonLaunch(file), start)), source };
    }
    const starting = hostsModules
      ? importBot(file, start.role, start.knowledge)
      : startModule(file, start);
    return { bot: await starting, source };
  };
}
