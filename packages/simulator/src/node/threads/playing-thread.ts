// Starts a thread that plays games, watches over its bots, and ends it.
import { Worker } from 'node:worker_threads';
import { briefly, builtFile, endBlockingReads } from '@hangman-lab/bots/node';
import { ACTIVITY_BYTES } from '../../playing/activity.ts';
import { modulesOf, referencesOf } from '../../playing/players.ts';
import type { Assignment } from '../../playing/types.ts';
import { BotWatcher } from './bot-watcher.ts';
import {
  crashed,
  died,
  type Instruction,
  type Link,
  type News,
  type ThreadData,
} from './messages.ts';

/** A little more than programs get to tidy up. */
export const GRACE_MS = 500;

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
  const modules = hostsModules ? modulesOf(data.setup) : [];
  const watcher = hasBots ? new BotWatcher(data, hear) : undefined;
  // The options that a script was started with, such as --input-type, may not suit a thread.
  const worker = new Worker(builtFile('simulator-playing-worker.js'), {
    workerData: data,
    execArgv: [],
    // The pipes to bots are closed by their streams, of which this tracking knows nothing.
    trackUnmanagedFds: false,
  })
    .on('message', hear)
    .on('error', (error) => hear({ death: crashed(error, modules) }));
  const exited = new Promise<void>((resolve) => {
    worker.on('exit', (status) => {
      hear({ death: died(`it exited with status ${status}`, modules) });
      resolve();
    });
  });

  return {
    send(instruction) {
      if ('begin' in instruction) watcher?.begin(instruction.begin.names);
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
