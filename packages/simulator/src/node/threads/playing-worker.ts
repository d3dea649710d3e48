// The entry point of a playing thread: loads the players, then plays the ranges that it is sent.
import { writeSync } from 'node:fs';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { BotFault } from '@hangman-lab/bots';
import { launcher } from '@hangman-lab/bots/node';
import { errorCode } from '@hangman-lab/messages';
import { Activity } from '../../playing/activity.ts';
import { LocalExecutor } from '../../playing/local-executor.ts';
import { deathFrom, type Instruction, type News, type ThreadData } from './messages.ts';

const STANDARD_ERROR = 2;

const port = parentPort as MessagePort;
const { setup, timeouts, hostsModules, activity, blockingReads }: ThreadData = workerData;
const endThread = process.exit.bind(process);

/** Rows are copied. After one buffer is transferred, V8 checks every typed array on this thread. */
function tell(news: News): void {
  port.postMessage(news);
}

const tellOfDeath = (error: unknown): void => tell(deathFrom(error));

/** Writes at once. A thread's own streams wait for its event loop, and lose what is left at its end. */
function writeToStandardError(text: string | Uint8Array, ...rest: unknown[]): boolean {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(STANDARD_ERROR, bytes, written);
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') break;
    }
  }
  const done = rest.at(-1);
  if (typeof done === 'function') done();
  return true;
}

if (hostsModules) {
  // Standard output may be carrying the results, so a bot's `console.log` must stay out of it.
  process.stdout.write = writeToStandardError;
  process.stderr.write = writeToStandardError;
  // An exit would take with it the finished games that the thread has not yet sent.
  process.exit = (status) => {
    throw new BotFault('error', `exited with status ${status ?? 0}`);
  };
}

const executor = new LocalExecutor({
  setup,
  activity: new Activity(activity),
  timeouts,
  hostsModules,
  launch: launcher({ hostsModules, blockingReads }),
  onNotice: (notice) => tell({ notice }),
});
executor.started.then((started) => tell({ started }), tellOfDeath);

port.on('message', (instruction: Instruction) => {
  if ('begin' in instruction) executor.begin(instruction.begin);
  else if ('play' in instruction)
    executor.play(instruction.play).then((batch) => tell({ batch }), tellOfDeath);
  else executor.stop().then(() => endThread());
});
