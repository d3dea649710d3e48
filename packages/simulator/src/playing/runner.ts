// Starts a run's players, on the thread that suits them, and plays its games into ordered batches.

import { unlessAborted } from '@hangman-lab/bots';
import { UserError } from '@hangman-lab/messages';
import type { ScriptOptions } from '../shared-options.ts';
import { Activity } from './activity.ts';
import { Dispatcher, type Reserve } from './dispatcher.ts';
import { LocalExecutor } from './local-executor.ts';
import { isQuick, referencesOf } from './players.ts';
import { addConduct, type BotReport } from './reports.ts';
import type { Batch, Executor, Host, PlayOrder, RunSetup, StartedPlayers } from './types.ts';
import { WITHDRAWAL_BYTES } from './withdrawals.ts';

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
  /** How many games have been given so far. */
  games(): number;
  /** For those games. */
  reports(): BotReport[];
  /** Ends every thread and bot. It may be called again. */
  stop(): Promise<void>;
}

export function wordsIn({ dictionary, known }: RunSetup['lists']): number {
  return dictionary.size + (known?.size ?? 0);
}

interface Threading {
  /** Whether the first executor is on the calling thread, and whether the others are. */
  readonly startsHere: boolean;
  readonly staysHere: boolean;
  /** How many there may be in all. */
  readonly jobs: number;
}

function threadsFor(setup: RunSetup, { threads }: Host): Threading {
  const kinds = referencesOf(setup).map(({ kind }) => kind);
  const isBuiltIn = kinds.every((kind) => kind === 'built-in');
  // An object cannot be sent to another thread.
  if (threads === undefined || kinds.includes('object') || (setup.inMemory && isBuiltIn))
    return { startsHere: true, staysHere: true, jobs: setup.jobs ?? 1 };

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
    staysHere: false,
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
  const { startsHere, staysHere, jobs } = threadsFor(setup, host);
  const Remote = startsHere ? undefined : await host.threads?.load();
  signal?.throwIfAborted();
  const onNotice = onceEach(hooks);
  // A page has no shared memory, and its workers play only built-in strategies, which need none.
  const Memory = (jobs > 1 && !staysHere && globalThis.SharedArrayBuffer) || ArrayBuffer;
  const timeouts = new Int32Array(new Memory(setup.guessers.length * WITHDRAWAL_BYTES));
  function executorFor(setup: RunSetup, Kind: typeof Remote): Executor {
    if (Kind !== undefined) return new Kind({ setup, timeouts }, onNotice);
    const activity = new Activity();
    return new LocalExecutor({ setup, timeouts, activity, launch: host.launch, onNotice });
  }
  const executors = [executorFor(setup, Remote)];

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
    const Remote = staysHere ? undefined : await host.threads?.load();
    const isLeftOut = (index: number): boolean =>
      started.leftOut.some((out) => out.index === index);
    const rest = { ...setup, guessers: setup.guessers.filter((_, index) => !isLeftOut(index)) };
    while (executors.length < jobs && stopped === undefined) {
      executors.push(executorFor(rest, Remote));
    }
    return executors.slice(1);
  }
  const reserve: Reserve | undefined =
    jobs > 1 ? { start: startMore, sharesThread: staysHere } : undefined;

  const reports = new Map<number, BotReport>();
  let games = 0;
  async function* play(order: PlayOrder): AsyncGenerator<Batch, void> {
    names = order.names;
    const batches = new Dispatcher(order, reserve).play(executors[0]);
    try {
      for (;;) {
        const { value: batch } = await unlessAborted(batches.next(), signal);
        if (batch === undefined) return;
        for (const report of batch.reports) {
          const total = reports.get(report.guesser);
          if (total === undefined) reports.set(report.guesser, report);
          else addConduct(total, report);
        }
        games += batch.games;
        if (batch.games > 0) yield batch;
        if (batch.failure !== undefined) throw new UserError(batch.failure);
      }
    } finally {
      // After an abort the dispatcher may be waiting for a bot that never answers.
      batches.return().catch(() => {});
      await stop();
    }
  }

  return {
    ...started,
    play,
    thinking,
    games: () => games,
    reports: () => [...reports.values()],
    stop,
  };
}
