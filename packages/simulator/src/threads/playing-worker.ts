// The entry point of a playing thread: loads the players, then plays the ranges that it is sent.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { Activity } from '../playing/activity.ts';
import { LocalExecutor } from '../playing/local-executor.ts';
import { deathFrom } from './deaths.ts';
import { hostModules } from './host-modules.ts';
import type { Instruction, News, ThreadData } from './messages.ts';

const port = parentPort as MessagePort;
const { setup, timeouts, hostsModules, activity, blockingReads }: ThreadData = workerData;
const endThread = process.exit.bind(process);

/** Rows are copied. After one buffer is transferred, V8 checks every typed array on this thread. */
function tell(news: News): void {
  port.postMessage(news);
}

function tellOfDeath(error: unknown): void {
  tell({ death: deathFrom(error) });
}

if (hostsModules) hostModules();
const executor = new LocalExecutor(setup, {
  activity: new Activity(activity),
  timeouts,
  hostsModules,
  blockingReads,
  onNotice: (notice) => tell({ notice }),
});
executor.started.then((started) => tell({ started }), tellOfDeath);

port.on('message', (instruction: Instruction) => {
  if ('begin' in instruction) executor.begin(instruction.begin);
  else if ('play' in instruction)
    executor.play(instruction.play).then((batch) => tell({ batch }), tellOfDeath);
  else executor.stop().then(() => endThread());
});
