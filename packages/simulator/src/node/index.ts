// The simulator under Node, where words and bots may be files, and a long run has threads.
import { playBy } from '@hangman-lab/engine/mixed-play';
import { type CheckOptions, type CheckResult, checkBots } from '../check/check.ts';
import type { SimulateOptions, Simulation, TournamentOptions } from '../index.ts';
import { mixesFor } from '../plan/mixes.ts';
import { simulation } from '../simulation.ts';
import { type GameOptions, startGame } from '../stepping/create-game.ts';
import type { SteppedGame } from '../stepping/game.ts';
import { NODE } from './platform.ts';

export type { BotCheck, BotProblem } from '../check/examination.ts';
export type { BotLog, BotReport, GameOptions, Outcome, SteppedGame } from '../index.ts';
export type { CheckOptions, CheckResult, SimulateOptions, Simulation, TournamentOptions };

/** The games of a match between two guessers, or of one guesser alone. */
export function simulate(options: SimulateOptions = {}): Simulation {
  return simulation({ kind: 'match', options }, NODE);
}

/** The games of every pair of the `guessers`, on the same words. */
export function tournament(options: TournamentOptions = {}): Simulation {
  return simulation({ kind: 'tournament', options }, NODE);
}

/** A game to play one move at a time. */
export function createGame(options: GameOptions = {}): Promise<SteppedGame> {
  return startGame(options, NODE.readWordList, async (words, rules) =>
    playBy(await mixesFor(words, rules, options)),
  );
}

/** Plays each bot a few awkward games, and gives all the problems of all of them. */
export function check(options: CheckOptions): Promise<CheckResult> {
  return checkBots(options, NODE);
}
