// Starts a run's players, on the thread that suits them, and plays its games into ordered batches.

import { unlessAborted } from '@hangman-lab/bots';
import { UserError } from '@hangman-lab/messages';
import type { ScriptOptions } from '../shared-options.ts';
import { Activity } from './activity.ts';
import { Dispatcher } from './dispatcher.ts';
import { LocalExecutor } from './local-executor.ts';
import { isQuick, referencesOf } from './players.ts';
import { addReport, type BotReport } from './reports.ts';
import type { Batch, Executor, Host, PlayOrder, RunSetup, StartedPlayers } from './types.ts';

/** With more words, even to index them would keep Ctrl-C waiting. */
const MOST_WORDS_HERE = 500_000;
/** Each thread indexes the words for itself, so a huge list gets fewer threads than there are cores. */
const WORDS_IN_ALL_THREADS = 6_000_000;

export interface Runner extends StartedPlayers {
  /**
   * Gives the games in order, once. A fault that stops the run is thrown after the games before it.
   * However the loop ends, the runner is stopped.
   */
  play(order: PlayOrder): AsyncGenerator<Batch, void>;
  /** The users' bots that are thinking, or that were when the signal aborted. */
  thinking(): string[];
  /** For the games that have been given so far. */
  reports(): BotReport[];
  /** Ends every thread and bot. It may be called again. */
  stop(): Promise<void>;
}

export function wordsIn({ dictionary, known }: RunSetup['lists']): number {
  return dictionary.size + (known?.size ?? 0);
}

/** Whether the first executor is the calling thread, and how many there may be in all. */
function threadsFor(setup: RunSetup, { threads }: Host): { startsHere: boolean; jobs: number } {
  const kinds = referencesOf(setup).map(({ kind }) => kind);
  const isBuiltIn = kinds.every((kind) => kind === 'built-in');
  // An object cannot be sent to another thread.
  if (threads === undefined || kinds.includes('object') || (setup.inMemory && isBuiltIn))
    return { startsHere: true, jobs: 1 };

  // A bot's process may be heavy, so there is a second one only if the user asks for that.
  const hasProcesses = kinds.some(
    (kind) =>
      kind !== 'built-in' &&
      (kind !== 'module' || setup.onFault === 'forfeit' || setup.running?.sandbox),
  );
  const words = wordsIn(setup.lists);
  const affordable = Math.min(threads.cores(), Math.floor(WORDS_IN_ALL_THREADS / words) || 1);
  return {
    startsHere: isQuick(setup) && words <= MOST_WORDS_HERE,
    jobs: setup.jobs ?? (hasProcesses ? 1 : affordable),
  };
}

/** Each thread has the same things to say. */
function onceEach({ onNotice }: ScriptOptions): (notice: string) => void {
  const given = new Set<string>();
  return (notice) => {
    if (!given.has(notice)) onNotice?.(notice);
    given.add(notice);
  };
}

/** If it rejects, nothing is left running. Otherwise the caller must `stop` the runner. */
export async function startRunner(
  setup: RunSetup,
  host: Host,
  hooks: ScriptOptions,
): Promise<Runner> {
  const { signal } = hooks;
  const { startsHere, jobs } = threadsFor(setup, host);
  const Remote = startsHere ? undefined : await host.threads?.load();
  signal?.throwIfAborted();
  const onNotice = onceEach(hooks);
  const bytes = setup.guessers.length * Int32Array.BYTES_PER_ELEMENT;
  const timeouts = new Int32Array(jobs > 1 ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes));
  const executors: Executor[] = [
    Remote === undefined
      ? new LocalExecutor({
          setup,
          timeouts,
          activity: new Activity(),
          launch: host.launch,
          onNotice,
        })
      : new Remote({ setup, timeouts }, onNotice),
  ];

  let names: readonly string[] = [];
  let lastThinking: string[] | undefined;
  let stopped: Promise<unknown> | undefined;
  function thinking(): string[] {
    const players = executors.flatMap((executor) => executor.thinking ?? []);
    return lastThinking ?? [...new Set(players.flatMap((who) => names.at(who) ?? []))];
  }
  async function stop(): Promise<void> {
    signal?.removeEventListener('abort', stop);
    lastThinking = thinking();
    stopped ??= Promise.all(executors.map((executor) => executor.stop()));
    await stopped;
  }
  signal?.addEventListener('abort', stop);

  const started = await unlessAborted(executors[0].started, signal).catch(async (error) => {
    await stop();
    throw error;
  });

  async function startMore(): Promise<Executor[]> {
    const Remote = jobs > 1 && (await host.threads?.load());
    const isLeftOut = (index: number): boolean =>
      started.leftOut.some((out) => out.index === index);
    const rest = { ...setup, guessers: setup.guessers.filter((_, index) => !isLeftOut(index)) };
    while (Remote && executors.length < jobs && stopped === undefined) {
      executors.push(new Remote({ setup: rest, timeouts }, onNotice));
    }
    return executors.slice(1);
  }

  const reports = new Map<number, BotReport>();
  async function* play(order: PlayOrder): AsyncGenerator<Batch, void> {
    names = order.names;
    const batches = new Dispatcher(order, startMore).play(executors[0]);
    try {
      for (;;) {
        const { value: batch } = await unlessAborted(batches.next(), signal);
        if (batch === undefined) return;
        for (const report of batch.reports) {
          const total = reports.get(report.guesser);
          if (total === undefined) reports.set(report.guesser, report);
          else addReport(total, report);
        }
        if (batch.games > 0) yield batch;
        if (batch.failure !== undefined) throw new UserError(batch.failure);
      }
    } finally {
      // After an abort the dispatcher may be waiting for a bot that never answers.
      batches.return().catch(() => {});
      await stop();
    }
  }

  return { ...started, play, thinking, reports: () => [...reports.values()], stop };
}
