// Starts a bot that is a file or a command. This folder holds all of the loader that needs Node.
import { readFile, realpath } from 'node:fs/promises';
import { fileError } from '@hangman-lab/messages';
import type { Knowledge } from '../bot.d.ts';
import type { LoadOptions } from '../load.ts';
import { type Reference, referenceText } from '../reference.ts';
import type { Role, RunningBot } from '../running-bot.ts';
import { type BotLaunch, BotProcess } from './bot-process.ts';
import { importBot } from './module-file.ts';
import { ModuleProcess } from './module-process.ts';
import { programBot } from './program-bot.ts';
import { pythonLaunch } from './python.ts';

/** The source is the same however an editor or git has ended its lines. */
async function readSource(path: string): Promise<{ file: string; source: string }> {
  try {
    const source = (await readFile(path, 'utf8')).replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
    return { file: await realpath(path), source };
  } catch (cause) {
    throw fileError('read', path, cause);
  }
}

export async function startExternal(
  reference: Reference,
  role: Role,
  knowledge: Knowledge,
  options: LoadOptions,
): Promise<{ bot: RunningBot; source: string }> {
  const { kind, target } = reference;
  async function start(launch: Omit<BotLaunch, 'title'>): Promise<[string, BotProcess]> {
    options.signal?.throwIfAborted();
    const botProcess = new BotProcess(
      { ...launch, title: referenceText(reference) },
      role,
      knowledge,
      options,
    );
    return [await botProcess.introduce(), botProcess];
  }

  if (kind === 'program') {
    const started = await start({ command: target, isTimed: true, mustFlush: true });
    return { bot: programBot(...started), source: `exec:${target}` };
  }
  const { file, source } = await readSource(target);
  if (kind === 'python') {
    const started = await start({ ...(await pythonLaunch(file)), isTimed: true });
    return { bot: programBot(...started), source };
  }
  if (options.hostsModules) return { bot: await importBot(file, role, knowledge), source };
  const module = new ModuleProcess(file);
  const started = await start({ ...module.launch, isTimed: options.isStrict ?? false });
  return { bot: module.asBot(...started), source };
}
