// Time limits that do not run while the program is suspended, as by Ctrl-Z.
import { timeoutAfter } from './fault.ts';

const LONGEST_TICK_MS = 50;
const LEAST_TICKS = 10;

/**
 * Calls `action` after so many seconds, unless the function that it gives is called first. It counts
 * ticks and does not read the clock, so a suspension of any length costs one tick.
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

/** Waits for the work, but no longer than `seconds` and not once the signal has aborted. */
export function within<Result>(
  work: Promise<Result>,
  seconds: number,
  signal?: AbortSignal,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const settle = <Value>(how: (value: Value) => void, value: Value): void => {
      cancel();
      signal?.removeEventListener('abort', abort);
      how(value);
    };
    const abort = (): void => settle(reject, signal?.reason);
    const cancel = afterRunningFor(seconds, () => settle(reject, timeoutAfter(seconds, MORE_TIME)));
    work.then(
      (result) => settle(resolve, result),
      (error) => settle(reject, error),
    );
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort);
  });
}
