// Has a run of bots played: in a worker, with a sandbox for as long as it lasts, and Python if it asks.

import { observable } from '../../../storage/observable.ts';
import { playStudy } from '../../results/study.ts';
import type { ResultsFile } from '../../work/analysis.ts';
import { pool } from '../../work/pool.ts';
import { withFrame } from '../sandbox/frame.ts';
import { getPython } from '../sandbox/python.ts';
import type { BotJobs } from './bots-worker.ts';
import BotsWorker from './bots-worker.ts?worker';
import type { BotNews, BotRun } from './play.ts';

export const work = pool<BotJobs>(BotsWorker);

/** While Python is on its way: the share that has come, or 1 as it starts. */
export const pythonProgress = observable<number | undefined>(undefined);

function playInSandbox(
  run: BotRun,
  onNews: (news: BotNews) => void,
  stopping: AbortSignal,
): Promise<void> {
  const { port1, port2: python } = new MessageChannel();
  // Without Python the run must end, or its bots would be blamed.
  const failing = new AbortController();
  port1.onmessage = () =>
    getPython(pythonProgress.set)
      .then(
        (ready) => port1.postMessage(ready),
        (error) => failing.abort(error),
      )
      .finally(() => pythonProgress.set(undefined));
  const signal = AbortSignal.any([stopping, failing.signal]);
  return withFrame((frame) =>
    work(
      'playBots',
      { ...run, lines: { frame, python } },
      { onNews, signal, transfer: [frame, python] },
    ),
  ).finally(() => port1.close());
}

/**
 * Shows the run in the slot as it is played. Gives its results, unless it was stopped or has failed.
 * `onNews` tells whether the study is to hear of the news too.
 */
export async function playBotStudy(
  slot: string,
  facts: Parameters<typeof playStudy>[1],
  run: BotRun,
  onNews: (news: BotNews) => boolean,
): Promise<ResultsFile | undefined> {
  const rows: BlobPart[] = [];
  let log: ResultsFile['log'];
  let results: ResultsFile | undefined;
  await playStudy(slot, facts, async (tellStudy, signal) => {
    function hear(news: BotNews): void {
      if ('rows' in news) rows.push(news.rows);
      if ('log' in news) log = news.log;
      if (onNews(news) && !('printed' in news)) tellStudy(news);
    }
    await playInSandbox(run, hear, signal);
    results = { name: facts.name, content: new Blob(rows), log };
  });
  return results;
}
