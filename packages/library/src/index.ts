// The published library. Whatever is exported here must keep working in every later release.

export * from '@hangman-lab/advice/review/review';
export * from '@hangman-lab/advice/solve/solve';
export * from '@hangman-lab/analyzer/node';
export type { Bot, ChooserBot } from '@hangman-lab/bots';
export { UserError } from '@hangman-lab/messages';
export * from '@hangman-lab/simulator/node';
