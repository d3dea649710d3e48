// Keeps a run on a huge word list within an ordinary machine's memory.
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { MAX_JOBS } from '../options.ts';
import type { Lists } from '../plan/lists.ts';

const WORDS_IN_ALL_THREADS = 6_000_000;
const HUGE_LIST = 1_000_000;

function wordsIn({ dictionary, known }: Lists): number {
  return dictionary.size + (known?.size ?? 0);
}

/** One for each core, but each thread indexes the words for itself, so a huge list gets fewer. */
export function affordableJobs(lists: Lists): number {
  const affordable = Math.floor(WORDS_IN_ALL_THREADS / wordsIn(lists));
  return Math.max(1, Math.min(availableParallelism(), affordable, MAX_JOBS));
}

/**
 * Left alone, V8 keeps the garbage from reading a list for most of a minute, and lets a thread's grow
 * to several times its live heap. With a huge list, each is hundreds of megabytes.
 */
export function collectSoonerIfHuge(lists: Lists): void {
  if (wordsIn(lists) <= HUGE_LIST) return;
  setFlagsFromString('--heap-growing-percent=20');
  setFlagsFromString('--expose-gc');
  runInNewContext('globalThis.gc?.()');
}
