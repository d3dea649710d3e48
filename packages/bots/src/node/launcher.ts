// Starts a bot that is a file, a hand-in or a command, in the form that it has and in its own place.
import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { UserError } from '@hangman-lab/messages';
import type { BotFault } from '../fault.ts';
import type { Wanted } from '../functions/conventions.ts';
import { type LoadedPython, loadPython } from '../functions/python.ts';
import { checkAdapter, isError, launchEntry } from '../hand-ins/start.ts';
import { labelAmong } from '../names.ts';
import { filesOf, withPick } from '../reference.ts';
import type { BotRunning, Launcher, RunningBot } from '../running-bot.ts';
import { type BotFiles, handIn, loneFile, readCode } from './bot-files.ts';
import { BotProcess, startProgram } from './bot-process.ts';
import type { Place, ProcessStart } from './conversation.ts';
import { importBot } from './module-file.ts';
import { startModule } from './module-process.ts';
import { findPython, pythonLaunch } from './python.ts';
import { requireSandbox } from './sandbox.ts';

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

const USUAL_MEGABYTES = 1024;

type Start = ProcessStart & Wanted & { readonly hostsModules?: boolean };
type Adapter = ReturnType<typeof readCode>;

async function startFunction(
  files: BotFiles,
  adapter: Adapter | undefined,
  given: Start,
): Promise<RunningBot> {
  const { file, path, own } = files;
  const { role, pick, knowledge } = given;
  const start = {
    ...given,
    place: { cwd: dirname(path), own: adapter ? [own, adapter.path] : [own] },
  };
  const name = withPick(labelAmong(basename(resolve(given.reference.target)), []), given);
  if (file.language === 'javascript') {
    const { rewriteJavaScript } = await import('../functions/javascript-rewrite.ts');
    const asFunction = {
      name,
      pick,
      code: rewriteJavaScript(file.text),
      adapter: adapter && { path: adapter.path, code: rewriteJavaScript(adapter.text) },
    };
    return startModule(path, start, asFunction);
  }
  const setup = { role, pick, knowledge, bot: { path, cells: file.cells }, adapter };
  let loaded!: LoadedPython;
  const botProcess = new BotProcess(await pythonLaunch('function', path), start, {
    async greet(ask) {
      loaded = await loadPython(ask, setup);
      return { name, notes: loaded.notes };
    },
    canFork: process.platform === 'linux',
  });
  return { ...(await botProcess.introduce()), ...loaded.moves(botProcess.ask) };
}

/** What is not known to have failed for another reason. */
const mayLackFile = ({ message }: BotFault): boolean =>
  /ENOENT|FileNotFound|OSError|^exited with status [1-9]\d*$/.test(message);

/** A program or a module keeps the caller's folder, but gets a second try in its own. */
async function startReleased({ file, path, own }: BotFiles, start: Start): Promise<RunningBot> {
  const isLone = own === path;
  async function startIn(cwd: string | undefined): Promise<RunningBot> {
    const placed = { ...start, place: { cwd, own: [own] } };
    if (file.language === 'python')
      return startProgram(await pythonLaunch('program', path), placed);
    const isHosted = start.hostsModules && isLone && cwd === undefined;
    return isHosted ? importBot(path, start.role, start.knowledge) : startModule(path, placed);
  }
  if (start.megabytes !== undefined) return startIn(dirname(path));
  try {
    return await startIn(undefined);
  } catch (fault) {
    const isWorthIt = isError(fault) && (!isLone || mayLackFile(fault));
    if (!isWorthIt || dirname(path) === process.cwd()) throw fault;
    return startIn(dirname(path));
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** In the sandbox, a command has the files that it names, and the Node and Python that we would use. */
async function startCommand(start: Start): Promise<RunningBot> {
  const { reference, megabytes } = start;
  const launch = { command: reference.target, isTimed: true, mustFlush: true };
  if (megabytes === undefined) return startProgram(launch, start);
  const python = await findPython().catch(() => undefined);
  const programs = python ? [python.executable, process.execPath] : [process.execPath];
  const place: Place = {
    own: filesOf(reference)
      .filter(isFile)
      .map((path) => resolve(path)),
  };
  const needs = { visible: python?.parts ?? [], programs, env: python?.env };
  return startProgram({ ...launch, needs }, { ...start, place });
}

/** Refuses what would stop every bot, before any is started. */
export async function checkRunning({ sandbox, botMemory, adapter }: BotRunning): Promise<void> {
  if (botMemory !== undefined && !sandbox)
    throw new UserError('--bot-memory is a limit of the sandbox. Add --sandbox.');
  if (sandbox) await requireSandbox();
  if (adapter !== undefined) checkAdapter(adapter, () => readCode(adapter));
}

export function launcher(host: Host = {}): Launcher {
  return async (given) => {
    const { sandbox, botMemory = USUAL_MEGABYTES, adapter } = given;
    const { kind, target, pick } = given.reference;
    const start: Start = { ...given, ...host, pick, ...(sandbox && { megabytes: botMemory }) };
    if (sandbox) await requireSandbox();
    if (kind === 'program') return { bot: await startCommand(start), source: `exec:${target}` };

    const teachers = adapter === undefined ? undefined : readCode(adapter);
    const files =
      kind === 'hand-in' ? await handIn(target, start, teachers) : loneFile(target, start);
    const { bot, source } = await launchEntry(files, teachers, start, {
      asFunction: (adapter) => startFunction(files, adapter, start),
      asReleased: () => startReleased(files, start),
    }).catch((fault) => {
      files.tidy();
      throw fault;
    });
    return { bot: { ...bot, stop: () => bot.stop().finally(files.tidy) }, source };
  };
}
