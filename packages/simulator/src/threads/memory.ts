// Keeps a run on a huge word list within an ordinary machine's memory.
import { availableParallelism } from 'node:os';
import type { RunSetup } from '../playing/types.ts';

const WORDS_IN_ALL_THREADS = 6_000_000;
const HUGE_LIST = 1_000_000;

export function wordsIn({ dictionary, known }: RunSetup['lists']): number {
  return dictionary.size + (known?.size ?? 0);
}

/** One for each core, but each thread indexes the words for itself, so a huge list gets fewer. */
export function affordableJobs(lists: RunSetup['lists']): number {
  const affordable = Math.floor(WORDS_IN_ALL_THREADS / wordsIn(lists));
  return Math.max(1, Math.min(availableParallelism(), affordable));
}

/**
 * Left alone, V8 keeps the garbage from reading a list for most of a minute, and lets a thread's grow
 * to several times its live heap. With a huge list, each is hundreds of megabytes.
 */
export async function collectSoonerIfHuge(lists: RunSetup['lists']): Promise<void> {
  if (wordsIn(lists) <= HUGE_LIST) return;
  const [v8, vm] = await Promise.all([import('node:v8'), import('node:vm')]);
  v8.setFlagsFromString('--heap-growing-percent=20');
  v8.setFlagsFromString('--expose-gc');
  vm.runInNewContext('globalThis.gc?.()');
}
