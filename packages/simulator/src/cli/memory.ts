// Keeps a run on a huge word list within an ordinary machine's memory. The library does without this,
// as the process is its caller's.
import { wordsIn } from '../playing/runner.ts';
import type { RunSetup } from '../playing/types.ts';

const HUGE_LIST = 1_000_000;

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
