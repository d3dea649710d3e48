// Starts a run's players, in the place that suits them, and plays its games into ordered batches.
import { unlessAborted } from '@hangman-lab/bots';
import { UserError } from '@hangman-lab/messages';
import { RemoteExecutor } from '../threads/remote-executor.ts';
import { Activity } from './activity.ts';
import { Dispatcher } from './dispatcher.ts';
import type { Executor } from './executor.ts';
import { LocalExecutor } from './local-executor.ts';
import { isQuick, referencesOf } from './players.ts';
import { addReport, emptyReport } from './reports.ts';
import type { Batch, BotReport, PlayOrder, RunHooks, Runner, RunSetup } from './types.ts';

/** With more words, even to index them would keep Ctrl-C waiting. */
const MOST_WORDS_HERE = 500_000;

interface Placement {
  /** Whether the first executor is the calling thread. */
  readonly startsHere: boolean;
  readonly jobs: number;
}

async function placementOf(setup: RunSetup): Promise<Placement> {
  const kinds = referencesOf(setup).map(({ kind }) => kind);
  const isBuiltIn = kinds.every((kind) => kind === 'built-in');
  // An object cannot be sent to another thread.
  if (kinds.includes('object') || (setup.inMemory && isBuiltIn))
    return { startsHere: true, jobs: 1 };

  const { affordableJobs, collectSoonerIfHuge, wordsIn } = await import('../threads/memory.ts');
  await collectSoonerIfHuge(setup.lists);
  // A bot's process may be heavy, so there is a second one only if the user asks for that.
  const hasProcesses = kinds.some(
    (kind) => kind !== 'built-in' && (kind !== 'module' || setup.onFault === 'forfeit'),
  );
  return {
    startsHere: isQuick(setup) && wordsIn(setup.lists) <= MOST_WORDS_HERE,
    jobs: setup.jobs ?? (hasProcesses ? 1 : affordableJobs(setup.lists)),
  };
}

/** Each thread has the same things to say. */
function onceEach(onNotice: RunHooks['onNotice']): (notice: string) => void {
  const given = new Set<string>();
  return (notice) => {
    if (!given.has(notice)) onNotice?.(notice);
    given.add(notice);
  };
}

/** If it rejects, nothing is left running. Otherwise the caller must `stop` the runner. */
export async function startRunner(setup: RunSetup, hooks: RunHooks = {}): Promise<Runner> {
  const { signal } = hooks;
  const { startsHere, jobs } = await placementOf(setup);
  signal?.throwIfAborted();
  const onNotice = onceEach(hooks.onNotice);
  const bytes = setup.guessers.length * Int32Array.BYTES_PER_ELEMENT;
  const timeouts = new Int32Array(jobs > 1 ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes));
  const executors: Executor[] = [
    startsHere
      ? new LocalExecutor(setup, { activity: new Activity(), timeouts, onNotice })
      : new RemoteExecutor({ setup, timeouts }, onNotice),
  ];

  let lastThinking: string[] | undefined;
  let stopped: Promise<unknown> | undefined;
  const thinking = (): string[] =>
    lastThinking ?? [...new Set(executors.flatMap((executor) => executor.thinking() ?? []))];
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

  function startMore(): Executor[] {
    const isLeftOut = (index: number): boolean =>
      started.leftOut.some((out) => out.index === index);
    const rest = { ...setup, guessers: setup.guessers.filter((_, index) => !isLeftOut(index)) };
    while (executors.length < jobs && stopped === undefined) {
      executors.push(new RemoteExecutor({ setup: rest, timeouts }, onNotice));
    }
    return executors.slice(1);
  }

  const reports = new Map<number, BotReport>();
  async function* play(order: PlayOrder): AsyncGenerator<Batch, void> {
    const batches = new Dispatcher(order, startMore).play(executors[0]);
    try {
      for (;;) {
        const { value: batch } = await unlessAborted(batches.next(), signal);
        if (batch === undefined) return;
        for (const report of batch.reports) {
          const total = reports.get(report.guesser) ?? emptyReport(report.guesser, report.name);
          addReport(total, report);
          reports.set(report.guesser, total);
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
