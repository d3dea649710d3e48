// `hangman-lab/core`, which has no Node in it. Whatever is exported here must keep working in every
// later release.
export * from '@hangman-lab/advice';
export * from '@hangman-lab/analyzer';
export * from '@hangman-lab/simulator';
export * from './common.ts';
