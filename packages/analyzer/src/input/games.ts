// Results as games, one by one, just as the statistics count them.
import type { GameRecord } from '@hangman-lab/results';
import { recordOf } from '@hangman-lab/results/game-row';
import { checkReadOptions } from '../options.ts';
import { Intake, type ReadContext } from './intake.ts';
import { batchesOf } from './read.ts';
import { type Results, sourcesIn } from './source.ts';

/** Each game once, checked against the rules, and read only as it is asked for. */
export async function* checkedGames(
  results: Results,
  options: ReadContext = {},
): AsyncGenerator<GameRecord> {
  checkReadOptions(options);
  const games: GameRecord[] = [];
  const intake = new Intake({ add: (row) => games.push(recordOf(row)) }, options);
  function* taken(): Generator<GameRecord> {
    for (const game of games.splice(0)) {
      options.signal?.throwIfAborted();
      yield game;
    }
  }
  try {
    for await (const _ of batchesOf(sourcesIn(results), intake)) {
      for (const game of taken()) yield game;
    }
  } catch (error) {
    // The games ahead of a bad row are not lost with it.
    yield* taken();
    throw error;
  }
  intake.finish();
}

/** The games of a results file: each once, and each checked against the rules. */
export async function parseResults(results: Results, options?: ReadContext): Promise<GameRecord[]> {
  const games: GameRecord[] = [];
  for await (const game of checkedGames(results, options)) games.push(game);
  return games;
}
