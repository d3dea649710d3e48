// The `replay` command.
import type { GameRow } from '@hangman-lab/formats/results';
import { grouped, printable, UserError } from '@hangman-lab/messages';
import { coloursFor, type Io } from '@hangman-lab/terminal';
import { noGamesError, type ReadOptions, readGames } from '../input/games.ts';
import { nameOf, sourcesOrDefault } from '../input/sources.ts';
import { replayText } from '../views/replay.ts';

/** Where the file holds several runs, it shows the game of that number in each. */
export async function replay(
  game: number,
  file: string | undefined,
  options: ReadOptions,
  io: Io,
): Promise<void> {
  const sources = sourcesOrDefault(file === undefined ? [] : [file]);
  const found: GameRow[] = [];
  let first = Number.POSITIVE_INFINITY;
  let last = 0;
  const { games } = await readGames(sources, options, io, (record) => {
    first = Math.min(first, record.game);
    last = Math.max(last, record.game);
    if (record.game === game) found.push(record);
  });
  if (games === 0) throw noGamesError(sources);
  if (found.length === 0) {
    const name = file !== undefined && sources[0].isFound ? file : nameOf(sources[0]);
    throw new UserError(
      `${printable(name)} has no game ${grouped(game)}. Its first game is ${grouped(first)} and its last is ${grouped(last)}.`,
    );
  }
  const colours = coloursFor(io.stdout, io.env);
  io.stdout.write(found.map((record) => replayText(record, colours)).join('\n'));
}
