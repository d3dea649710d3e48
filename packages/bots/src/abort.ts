// Stops waiting for work that cannot itself be stopped, such as a bot's promise.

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
