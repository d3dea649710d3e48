// Stops waiting for work that cannot itself be stopped, such as a bot's promise: in time, or on a signal.
import { timeoutAfter } from './fault.ts';

const LONGEST_TICK_MS = 50;
const LEAST_TICKS = 10;

/**
 * Calls `action` after so many seconds, unless the function that it gives is called first. It counts
 * ticks and does not read the clock, so a suspension of any length, as by Ctrl-Z, costs one tick.
 */
export function afterRunningFor(seconds: number, action: () => void): () => void {
  if (!Number.isFinite(seconds)) return () => {};
  const tick = Math.max(1, Math.min(LONGEST_TICK_MS, Math.floor((seconds * 1000) / LEAST_TICKS)));
  let left = seconds * 1000;
  const timer = setInterval(() => {
    left -= tick;
    if (left > 0) return;
    clearInterval(timer);
    action();
  }, tick);
  return () => clearInterval(timer);
}

export const MORE_TIME = '--bot-timeout gives it longer';

/** Waits for the work, or rejects with a `BotFault` after so many seconds. */
export function within<Result>(work: Promise<Result>, seconds: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const cancel = afterRunningFor(seconds, () => reject(timeoutAfter(seconds, MORE_TIME)));
    work.then(resolve, reject).finally(cancel);
  });
}

/** Node prints a warning at a signal's eleventh listener, so all who wait on one share a listener. */
const waitingOn = new WeakMap<AbortSignal, Set<() => void>>();

function waitersOf(signal: AbortSignal): Set<() => void> {
  const waiters = waitingOn.get(signal) ?? new Set();
  if (!waitingOn.has(signal)) {
    waitingOn.set(signal, waiters);
    signal.addEventListener('abort', () => {
      for (const waiter of waiters) waiter();
    });
  }
  return waiters;
}

/** Waits for the work, or rejects with the signal's reason when it aborts. */
export function unlessAborted<Result>(
  work: Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  if (signal === undefined) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    const waiters = waitersOf(signal).add(abort);
    if (signal.aborted) abort();
    work.then(resolve, reject).finally(() => waiters.delete(abort));
  });
}
