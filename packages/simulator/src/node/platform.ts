// Node's files, threads and processes, as a run is handed them. Each is loaded when it is first needed.
import { availableParallelism } from 'node:os';
import { resolve, sep } from 'node:path';
import { readWordList } from '@hangman-lab/word-lists/node';
import type { Platform } from '../platform.ts';

export const NODE: Platform = {
  readWordList,
  namesAlong: (path) => resolve(path).split(sep),
  botsIn: async (...given) => (await import('@hangman-lab/bots/node')).botsIn(...given),
  checkRunning: async (running) => (await import('@hangman-lab/bots/node')).checkRunning(running),
  launch: async (...start) => (await import('@hangman-lab/bots/node')).launcher()(...start),
  threads: {
    cores: availableParallelism,
    load: async () => (await import('./threads/remote-executor.ts')).RemoteExecutor,
  },
  readEarlierResults: async (path) =>
    (await import('./earlier-results.ts')).readEarlierResults(path),
  openResults: async (request, notify) =>
    (await import('./results-file.ts')).openResultsFile(request, notify),
};
