// Reads files into one tally.
import type { Io } from '@hangman-lab/terminal';
import { Tally } from '../tally/tally.ts';
import { noGamesError, type OnGame, type Reading, type ReadOptions, readGames } from './games.ts';
import type { Source } from './sources.ts';

export interface TalliedFiles extends Reading {
  readonly tally: Tally;
}

/** There must be at least one game. `onGame` sees each game too. */
export async function tallyFiles(
  sources: readonly Source[],
  options: ReadOptions,
  io: Io,
  onGame?: OnGame,
): Promise<TalliedFiles> {
  const tally = new Tally();
  const reading = await readGames(sources, options, io, (record, play, file) => {
    tally.add(record, play);
    onGame?.(record, play, file);
  });
  if (reading.games === 0) throw noGamesError(sources);
  return { tally, ...reading };
}
