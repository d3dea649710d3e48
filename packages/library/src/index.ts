// `hangman-lab`: all that the core has, with files, threads and processes. Whatever is exported here
// must keep working in every later release.
export * from '@hangman-lab/advice/node';
export * from '@hangman-lab/analyzer/node';
export * from '@hangman-lab/simulator/node';
export * from './common.ts';
