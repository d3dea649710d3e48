// Games as a row for each move, in CSV or JSON, written piece by piece.
import type { GameRow } from '@hangman-lab/results';
import { movesOf } from '../referee/moves.ts';
import { type CsvRow, csvLines } from '../render/csv.ts';
import { renderJson } from './commands.ts';

const FIELDS = ['game', 'turn', 'guesser', 'board', 'guess', 'hit', 'livesLeft', 'word', 'run'];

/** The board is the one that the guesser saw, and the lives are those that its guess left. */
function rowsOf(row: GameRow): CsvRow[] {
  const { game, word, setup } = row;
  return movesOf(row).map(({ strategy, guess, isHit, livesLeft }, index, moves) => ({
    game,
    turn: index + 1,
    guesser: strategy,
    board: moves[index - 1]?.pattern ?? word.replace(/\p{L}/gu, '_'),
    guess,
    hit: isHit,
    livesLeft: livesLeft ?? null,
    word,
    run: setup.run,
  }));
}

/** Nothing is given before the first game, so that an error comes alone. */
export async function* moveRows(
  games: AsyncIterable<GameRow>,
  format: 'csv' | 'json',
): AsyncGenerator<string> {
  const opening = format === 'csv' ? `${FIELDS.join()}\n` : '[';
  let isOpen = false;
  for await (const game of games) {
    const rows = rowsOf(game);
    if (rows.length === 0) continue;
    if (format === 'csv') yield (isOpen ? '' : opening) + csvLines(rows, FIELDS);
    else yield `${isOpen ? ',' : opening}\n${rows.map((row) => renderJson(row, 0)).join(',\n')}`;
    isOpen = true;
  }
  yield (isOpen ? '' : opening) + (format === 'json' ? '\n]\n' : '');
}
