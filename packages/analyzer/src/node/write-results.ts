// Writes games from a script as the results file that the simulator would have written.
import { statsOf } from '@hangman-lab/files/folder';
import { lockFile, type Unlock } from '@hangman-lab/files/lock';
import { saveFile } from '@hangman-lab/files/save';
import { checkOptions, printable, SWITCH, UserError } from '@hangman-lab/messages';
import { saveBotLog } from '@hangman-lab/results/node/bot-log';
import { HEADER } from '@hangman-lab/results/row-writer';
import { RowFormatter } from '../format-results.ts';
import { type Games, isGames } from '../input/source.ts';

export interface WriteResultsOptions {
  /** Replace the file if it exists, once all the games are written. */
  readonly force?: boolean;
}

const PIECE_CHARACTERS = 256 * 1024;
const IF_TAKEN = 'Give another path, or { force: true } to replace it.';

/** If the games end in an error, the rows before it still come first. */
async function* piecesOf(games: Games, formatter: RowFormatter): AsyncGenerator<string> {
  let text = HEADER;
  try {
    for await (const game of games) {
      text += formatter.lineOf(game);
      if (text.length < PIECE_CHARACTERS) continue;
      yield text;
      text = '';
    }
  } catch (error) {
    if (text !== HEADER) yield text;
    throw error;
  }
  yield text;
}

/** Refuses a game that `analyze` would reject. Resolves to the number of games written. */
export async function writeResults(
  games: Games,
  path: string,
  options: WriteResultsOptions = {},
): Promise<number> {
  checkOptions(options, { force: { kind: SWITCH } });
  if (!isGames(games) || typeof path !== 'string' || ['', '-'].includes(path)) {
    throw new UserError('Give games and a path, as in writeResults(simulate(), "results.csv").');
  }
  if (path.endsWith('.gz')) {
    throw new UserError(`writeResults writes plain CSV, so ${printable(path)} needs another name.`);
  }
  const isTaken = statsOf(path)?.isFile();
  if (isTaken && !options.force)
    throw new UserError(`${printable(path)} exists already. ${IF_TAKEN}`);
  const formatter = new RowFormatter();
  const pieces = piecesOf(games, formatter);
  // The file is not opened until there are games for it, so a run that cannot start leaves none.
  const first = await pieces.next();
  let unlock: Unlock | undefined;
  async function* whole(): AsyncGenerator<string> {
    // By now there is a file at the path: the new one, or the one that is to be replaced.
    unlock = await lockFile(path);
    yield first.value;
    yield* pieces;
  }
  try {
    // A new file is written directly, so that it keeps the games before an error.
    await saveFile(path, whole(), isTaken ? {} : { ifTaken: IF_TAKEN });
  } finally {
    await unlock?.();
    await pieces.return(undefined);
  }
  const log = games.botLog?.();
  if (log?.bots.length && statsOf(path)?.isFile()) await saveBotLog(path, log);
  return formatter.count;
}
