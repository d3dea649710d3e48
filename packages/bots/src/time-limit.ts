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

/** Waits for the work, or rejects with a `BotFault` after so many seconds. */
export function within<Result>(work: Promise<Result>, seconds: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const cancel = afterRunningFor(seconds, () => reject(timeoutAfter(seconds, MORE_TIME)));
    work.then(resolve, reject).finally(cancel);
  });
}
