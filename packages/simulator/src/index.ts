// The simulator as a library. Nothing here loads a part of Node until a file, thread or bot needs it.
export { check } from './bot-commands/check.ts';
export type {
  BotCheck,
  BotProblem,
  CheckOptions,
  CheckResult,
} from './bot-commands/check-types.ts';
export {
  type SimulateOptions,
  type Simulation,
  simulate,
  type TournamentOptions,
  tournament,
} from './library/games.ts';
export { type WriteResultsOptions, writeResults } from './library/write-results.ts';
export type { BotReport } from './playing/types.ts';
