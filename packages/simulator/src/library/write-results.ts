// Writes games from a script as the results file that the program would have written.

import { checkOptionNames, checkType, UserError } from '@hangman-lab/messages';
import { guardCell } from '@hangman-lab/results/columns';
import { HEADER } from '@hangman-lab/results/row-writer';
import Papa from 'papaparse';
import { STANDARD_OUTPUT } from '../options.ts';
import type { Destination } from '../platform.ts';
import { areGames, checkedGames, GAME_FIELDS, type GivenGames } from './script-input.ts';

export interface WriteResultsOptions {
  /** Replace the file if it exists, once all the games are written. */
  readonly force?: boolean;
}

const ROWS_IN_A_WRITE = 2048;

/** Groups the games' rows. If the games end in an error, the rows before it still come first. */
async function* rowBatches(games: GivenGames): AsyncGenerator<string[][]> {
  const rows: string[][] = [];
  try {
    for await (const game of checkedGames(games)) {
      rows.push(GAME_FIELDS.map((field) => guardCell(String(game[field] ?? ''))));
      if (rows.length === ROWS_IN_A_WRITE) yield rows.splice(0);
    }
  } finally {
    if (rows.length > 0) yield rows;
  }
}

/** The file is not opened until there are games for it, so a run that cannot start leaves none. */
async function writeGames(games: GivenGames, open: () => Promise<Destination>): Promise<number> {
  const encoder = new TextEncoder();
  let file: Destination | undefined;
  const write = async (text: string): Promise<void> => {
    const header = file === undefined ? HEADER : '';
    file ??= await open();
    await file.write(encoder.encode(header + text));
  };
  let written = 0;
  try {
    for await (const rows of rowBatches(games)) {
      await write(`${Papa.unparse(rows, { newline: '\n' })}\n`);
      written += rows.length;
    }
    await write('');
    return written;
  } finally {
    await file?.close();
  }
}

/** Resolves to the number of games written. */
export async function writeResults(
  games: GivenGames,
  path: string,
  options: WriteResultsOptions = {},
): Promise<number> {
  checkOptionNames(options, ['force']);
  checkType('force', options.force, 'boolean');
  if (!areGames(games) || typeof path !== 'string' || ['', STANDARD_OUTPUT].includes(path)) {
    throw new UserError('Give games and a path, as in writeResults(simulate(), "results.csv").');
  }
  const { createOrReplace } = await import('../output/replacement.ts');
  return createOrReplace(path, options.force ?? false, (open) => writeGames(games, open));
}
