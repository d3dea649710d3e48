// A run as the program does it: check everything, open the results, then play, write and print.

import { statSync } from 'node:fs';
import { counted, grouped, listed, UserError } from '@hangman-lab/messages';
import { HEADER } from '@hangman-lab/results/row-writer';
import { Interrupted, type Io } from '@hangman-lab/terminal';
import { NODE } from '../node/platform.ts';
import { RUN_OPTIONS, type RunOptions, type RunRequest, STANDARD_OUTPUT } from '../options.ts';
import type { Destination } from '../platform.ts';
import { wordsIn } from '../playing/runner.ts';
import { openFileOf, prepareRun, type StartedRun, startRun } from '../run.ts';
import { type Display, type DisplayFlags, displayOf, streamDestination } from './display.ts';
import { Interruption } from './interruption.ts';
import { Progress } from './progress.ts';

/** How long a write that is under way at Ctrl-C may take to finish, so that its rows are whole. */
const LAST_WRITE_MS = 400;
/** A word list of this size may take a second to read, and no timer runs meanwhile. */
const LARGE_LIST_BYTES = 2 ** 21;
const HUGE_LIST_WORDS = 1_000_000;

function hasLargeList({ dictionary = 'dictionary.txt', known }: RunOptions): boolean {
  return [dictionary, known].some((path) => {
    try {
      return typeof path === 'string' && statSync(path).size > LARGE_LIST_BYTES;
    } catch {
      return false;
    }
  });
}

/**
 * Left alone, V8 keeps the garbage from reading a list for most of a minute, and lets a thread's grow
 * to several times its live heap. With a huge list, each is hundreds of megabytes. Only the program
 * does this, as the library's process is its caller's.
 */
async function collectGarbageSooner(): Promise<void> {
  const [v8, vm] = await Promise.all([import('node:v8'), import('node:vm')]);
  v8.setFlagsFromString('--heap-growing-percent=20');
  v8.setFlagsFromString('--expose-gc');
  vm.runInNewContext('globalThis.gc?.()');
}

/** Says only what is known: after a write that failed half way, the number of games is not. */
function keptNotice(destination: Destination, games: number): string {
  return destination.isWhole()
    ? `Kept ${counted(games, 'game')} in ${destination.name()}.`
    : `Not all the games reached ${destination.name()}, and its last row may be cut short.`;
}

function stoppedNotice(run: StartedRun, destination: Destination, games: number): string {
  const thinking = run.runner.thinking();
  const verb = thinking.length === 1 ? 'was' : 'were';
  const stopped =
    thinking.length > 0 ? `Stopped while ${listed(thinking)} ${verb} thinking.` : 'Stopped.';
  const notice = `${stopped} ${keptNotice(destination, games)}`;
  if (!destination.isFile) return notice;
  const wasMoved =
    run.request.options.out === undefined && destination.name() !== RUN_OPTIONS.out.default;
  const flags = wasMoved ? `--resume --out ${destination.name()}` : '--resume';
  return `${notice}\nTo play the rest, run the same command again with ${flags}.`;
}

/** Writes and shows the batches. Gives false if the reader of the rows left before the end. */
async function deliver(
  run: StartedRun,
  destination: Destination,
  display: Display,
  interruption: Interruption,
): Promise<boolean> {
  // A stream may keep what it is given, and the memory of a batch is used again.
  const write = (rows: Uint8Array): Promise<boolean> =>
    interruption.unless(destination.write(destination.isFile ? rows : rows.slice()), LAST_WRITE_MS);
  let written = 0;
  try {
    if (!run.earlier?.bytes && !(await write(Buffer.from(HEADER)))) return false;
    for await (const batch of run.play({ rows: true, detailed: display.shown })) {
      if (!(await write(batch.rows))) return false;
      written += batch.games;
      await interruption.unless(display.update(batch, written));
    }
    return true;
  } catch (error) {
    const kept = (run.earlier?.games ?? 0) + written;
    if (error instanceof Interrupted) throw new Interrupted(stoppedNotice(run, destination, kept));
    if (!(error instanceof UserError) || kept === 0) throw error;
    const message = `${error.message} ${keptNotice(destination, kept)}`;
    throw new UserError(message, { cause: error.cause });
  } finally {
    await interruption.unless(destination.close(), LAST_WRITE_MS);
  }
}

async function closingNotices(run: StartedRun, destination: Destination): Promise<string[]> {
  const { range, earlier } = run;
  const total = earlier?.games ? `, which now has ${grouped(earlier.games + range.count)}` : '';
  const wrote = `Wrote ${counted(range.count, 'game')} to ${destination.name()}${total}.`;
  if (run.log().bots.length === 0) return [wrote];
  const { botTable } = await import('./bot-table.ts');
  return [botTable(run), wrote];
}

async function playOut(
  run: StartedRun,
  flags: DisplayFlags,
  { io, progress, interruption }: { io: Io; progress: Progress; interruption: Interruption },
): Promise<void> {
  const { earlier, range, request } = run;
  if (earlier?.games && range.count === 0) {
    progress.tell(`${earlier.path} is already finished, with ${counted(earlier.games, 'game')}.`);
    return;
  }
  const destination =
    request.options.out === STANDARD_OUTPUT
      ? streamDestination(io.stdout)
      : await interruption.unless(openFileOf(run, progress.tell), LAST_WRITE_MS);
  run.notices.forEach(progress.tell);
  const display = displayOf(run, flags, progress, io);
  if (await deliver(run, destination, display, interruption)) {
    (await closingNotices(run, destination)).forEach(progress.tell);
  }
}

export async function runCommand(request: RunRequest, flags: DisplayFlags, io: Io): Promise<void> {
  const progress = new Progress(io);
  let interruption: Interruption | undefined;
  let run: StartedRun | undefined;
  try {
    progress.beginStage('reading the files');
    if (hasLargeList(request.options)) await progress.drawNow();
    const prepared = await prepareRun(request, NODE);
    if (wordsIn(prepared.plan.setup.lists) > HUGE_LIST_WORDS) await collectGarbageSooner();

    // Until here there is nothing to tidy up, so Ctrl-C may simply end the process.
    interruption = new Interruption();
    progress.beginStage('starting the players');
    run = await startRun(prepared, { signal: interruption.signal, onNotice: progress.tell });
    await playOut(run, flags, { io, progress, interruption });
  } finally {
    progress.stop();
    await run?.runner.stop();
    interruption?.release();
  }
}
