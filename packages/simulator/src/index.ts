// The simulator with no Node in it: built-in strategies and bot objects, on words that are in memory.
import { IN_MEMORY } from './platform.ts';
import {
  type SimulateOptions,
  type Simulation,
  simulation,
  type TournamentOptions,
} from './simulation.ts';

export type { BotLog } from '@hangman-lab/results/bot-log';
export type { BotReport } from './playing/reports.ts';
export { createGame, type GameOptions } from './stepping/create-game.ts';
export type { Outcome, SteppedGame } from './stepping/game.ts';
export type { SimulateOptions, Simulation, TournamentOptions };

/** The games of a match between two guessers, or of one guesser alone. */
export function simulate(options: SimulateOptions = {}): Simulation {
  return simulation({ kind: 'match', options }, IN_MEMORY);
}

/** The games of every pair of the `guessers`, on the same words. */
export function tournament(options: TournamentOptions = {}): Simulation {
  return simulation({ kind: 'tournament', options }, IN_MEMORY);
}
