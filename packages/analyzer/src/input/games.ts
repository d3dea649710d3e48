// Results as games, one by one, just as the statistics count them.
import type { GameRecord, GameRow } from '@hangman-lab/results';
import { recordOf } from '@hangman-lab/results/game-row';
import { checkReadOptions } from '../options.ts';
import { Intake, type ReadContext } from './intake.ts';
import { batchesOf } from './read.ts';
import { type Results, type Source, sourcesIn } from './source.ts';

/** Each game once, checked against the rules, and read only as it is asked for. */
export async function* checkedRows(
  sources: readonly Source[],
  options: ReadContext,
): AsyncGenerator<GameRow> {
  const rows: GameRow[] = [];
  const intake = new Intake({ add: (row) => rows.push(row) }, options);
  try {
    for await (const _ of batchesOf(sources, intake)) for (const row of rows.splice(0)) yield row;
  } catch (error) {
    // The games ahead of a bad row are not lost with it.
    yield* rows;
    throw error;
  }
  intake.finish();
}

/** Likewise, as the records that the library gives. */
export async function* checkedGames(
  results: Results,
  options: ReadContext = {},
): AsyncGenerator<GameRecord> {
  checkReadOptions(options);
  for await (const row of checkedRows(sourcesIn(results), options)) {
    options.signal?.throwIfAborted();
    yield recordOf(row);
  }
}

/** The games of a results file: each once, and each checked against the rules. */
export async function parseResults(results: Results, options?: ReadContext): Promise<GameRecord[]> {
  const games: GameRecord[] = [];
  for await (const game of checkedGames(results, options)) games.push(game);
  return games;
}
