// Starts a thread that plays games, watches over its bots, and ends it.
import { Worker } from 'node:worker_threads';
import { briefly, builtFile, endBlockingReads } from '@hangman-lab/bots/processes';
import { errorCode, errorText } from '@hangman-lab/messages';
import { ACTIVITY_BYTES } from '../playing/activity.ts';
import { referencesOf } from '../playing/players.ts';
import { BotWatcher } from './bot-watcher.ts';
import type { Assignment, Death, Instruction, Link, News, ThreadData } from './messages.ts';

/** A little more than programs get to tidy up. */
const GRACE_MS = 500;

export function died(cause: string, stack?: string): Death {
  const where = process.env.HANGMAN_DEBUG && stack !== undefined ? `\n${stack}` : '';
  const message = `A thread that was playing the games died: ${cause}.${where}`;
  return { message, stack, isUserError: true };
}

/** A crash is a bug of ours, unless users' code shares the thread. */
function deathBy(error: unknown, hostsModules: boolean): Death {
  if (errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY') return died('it ran out of memory');
  const message = errorText(error).replace(/\.$/, '');
  const stack = error instanceof Error ? error.stack : undefined;
  if (hostsModules) return died(message, stack);
  return { message, stack, isUserError: false };
}

export function openThread(
  assignment: Assignment,
  hear: (news: News) => void,
  hostsModules: boolean,
): Link {
  const data: ThreadData = {
    ...assignment,
    hostsModules,
    activity: new SharedArrayBuffer(ACTIVITY_BYTES),
    blockingReads: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
  };
  const hasBots = referencesOf(data.setup).some(({ kind }) => kind !== 'built-in');
  const watcher = hasBots ? new BotWatcher(data, hear) : undefined;
  // The options that a script was started with, such as --input-type, may not suit a thread.
  const worker = new Worker(builtFile('simulator-playing-worker.js'), {
    workerData: data,
    execArgv: [],
  })
    .on('message', hear)
    .on('error', (error) => hear({ death: deathBy(error, hostsModules) }));
  const exited = new Promise<void>((resolve) => {
    worker.on('exit', (status) => {
      hear({ death: died(`it exited with status ${status}`) });
      resolve();
    });
  });

  return {
    send(instruction) {
      if ('begin' in instruction) watcher?.begin(instruction.begin);
      worker.postMessage(instruction);
    },
    hold: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
    async close() {
      worker.ref();
      watcher?.stop();
      endBlockingReads(data.blockingReads);
      if (hasBots) {
        worker.postMessage({ stop: true } satisfies Instruction);
        await briefly(exited, GRACE_MS);
      }
      await worker.terminate();
    },
  };
}
