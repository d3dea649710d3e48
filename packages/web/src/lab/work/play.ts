// Plays a run, and tells the page the very bytes that the command line would write.
import { counted } from '@hangman-lab/messages';
import type { BotLog } from '@hangman-lab/results/bot-log';
import { HEADER } from '@hangman-lab/results/row-writer';
import type { RunRequest } from '@hangman-lab/simulator/options';
import { IN_MEMORY, type Platform } from '@hangman-lab/simulator/platform';
import { prepareRun, startRun } from '@hangman-lab/simulator/run';
import { MOST_GAMES, tooMuch } from './limits.ts';
import { threadsFrom } from './threads.ts';
import { quietOnBundled, wordOptions } from './words.ts';

export type PlayNews =
  | { readonly notice: string }
  | { readonly total: number }
  | { readonly rows: Uint8Array<ArrayBuffer> }
  | { readonly log: BotLog };

/** A slow start pauses each time that the games have doubled, from the first figure up to the second. */
const SLOW_START = { from: 60, upTo: 10_000, pauseMs: 650 };
const LOG_EVERY_MS = 1000;

/** The bot log is told now and then, so that a run which is stopped has one too. */
export async function playRows(
  request: RunRequest,
  platform: Platform,
  tell: (news: PlayNews) => void,
  startsSlowly = false,
): Promise<void> {
  const onNotice = (notice: string): void => tell({ notice });
  const withWords = { ...request, options: wordOptions(request.options) } as RunRequest;
  const prepared = await prepareRun(withWords, { ...platform, readWordList: quietOnBundled });
  const run = await startRun(prepared, { onNotice });
  const total = run.range.count;
  let loggedAt = Number.NEGATIVE_INFINITY;
  function tellLog(): void {
    const log = run.log();
    if (log.bots.length > 0) tell({ log });
    loggedAt = performance.now();
  }
  try {
    if (total > MOST_GAMES) throw tooMuch(counted(total, 'game'));
    // The last only gives the number of games and the seed.
    for (const notice of run.notices.slice(0, -1)) onNotice(notice);
    tell({ total });
    tell({ rows: new TextEncoder().encode(HEADER) });
    let pauseAt = startsSlowly && total <= SLOW_START.upTo ? SLOW_START.from : total;
    for await (const batch of run.play({ rows: true, detailed: 0 })) {
      // A message would take along all of the memory that the rows lie in.
      tell({ rows: batch.rows.slice() });
      if (performance.now() - loggedAt > LOG_EVERY_MS) tellLog();
      const games = run.runner.games();
      if (games < pauseAt || games === total) continue;
      pauseAt = 2 * games;
      await new Promise((resume) => setTimeout(resume, SLOW_START.pauseMs));
    }
  } finally {
    tellLog();
    await run.runner.stop();
  }
}

/** `helpers` is the address of the worker that shares a long run. */
export function playBuiltIn(
  {
    request,
    startsSlowly,
    helpers,
  }: { request: RunRequest; startsSlowly: boolean; helpers: string },
  tell: (news: PlayNews) => void,
): Promise<void> {
  const threads = threadsFrom(helpers);
  const shared = { ...request, options: { ...request.options, jobs: threads.cores() } };
  return playRows(shared as RunRequest, { ...IN_MEMORY, threads }, tell, startsSlowly);
}
