// Starts a thread that plays games, watches over its bots, and ends it.

import { Worker } from 'node:worker_threads';
import { referenceText } from '@hangman-lab/bots';
import { briefly, builtFile, endBlockingReads, wakeReader } from '@hangman-lab/bots/node';
import { counted, printable } from '@hangman-lab/messages';
import { ACTIVITY_BYTES, Activity } from '../../playing/activity.ts';
import { modulesOf, referencesOf } from '../../playing/players.ts';
import type { Assignment } from '../../playing/types.ts';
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
const TICK_MS = 20;
const SLOW_START_MS = 3000;

/**
 * Watches the thread from outside: says which bot is thinking, and names a module that is slow. The
 * players have names once the games begin.
 */
function watchBots(
  { setup, hostsModules, blockingReads, activity: shared }: ThreadData,
  tell: (news: News) => void,
  nameOf: (who: number) => string | undefined,
): NodeJS.Timeout {
  const activity = new Activity(shared);
  let last = { time: performance.now(), who: activity.who, question: 0, waitedMs: 0 };
  function tick(): void {
    const time = performance.now();
    const passed = activity.tick(time - last.time);
    const { who, question } = activity;
    // Waking starts the bot's clock. It is dear, so a long limit may start a tick later.
    const isSlow = question === last.question;
    if (isSlow || setup.botTimeout < 1) wakeReader(blockingReads);
    if (who !== last.who) tell({ thinking: who });
    const before = isSlow ? last.waitedMs : -passed;
    last = { time, who, question, waitedMs: before + passed };

    // Only a module on the playing thread has nothing else to time it.
    if (who === undefined || !hostsModules) return;
    const [reference, name] = [referencesOf(setup).at(who), nameOf(who)];
    const patience = name === undefined ? SLOW_START_MS : setup.botTimeout * 1000;
    if (reference?.kind !== 'module' || before >= patience || last.waitedMs < patience) return;
    const notice =
      name === undefined
        ? `Waiting for the bot ${referenceText(reference)}, which may still be getting ready.`
        : `Warning: the bot ${printable(name)} has been thinking for more than ${counted(setup.botTimeout, 'second')}. The run waits for it: press Ctrl-C to stop, or use --on-fault forfeit to enforce the time limit.`;
    tell({ notice });
  }
  return setInterval(tick, TICK_MS).unref();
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
  const modules = hostsModules ? modulesOf(data.setup) : [];
  let names: readonly string[] = [];
  const watcher = hasBots ? watchBots(data, hear, (who) => names.at(who)) : undefined;
  // The options that a script was started with, such as --input-type, may not suit a thread.
  const worker = new Worker(builtFile('simulator-playing-worker.js'), {
    workerData: data,
    execArgv: [],
    // The pipes to bots are closed by their streams, of which this tracking knows nothing.
    trackUnmanagedFds: false,
  })
    .on('message', hear)
    .on('error', (error) => hear(crashed(error, modules)));
  const exited = new Promise<void>((resolve) => {
    worker.on('exit', (status) => {
      hear(died(`it exited with status ${status}`, modules));
      resolve();
    });
  });

  return {
    send(instruction) {
      if ('begin' in instruction) names = instruction.begin.names;
      worker.postMessage(instruction);
    },
    hold: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
    async close() {
      worker.ref();
      clearInterval(watcher);
      endBlockingReads(data.blockingReads);
      if (hasBots) {
        worker.postMessage({ stop: true } satisfies Instruction);
        await briefly(exited, GRACE_MS);
      }
      await worker.terminate();
    },
  };
}
