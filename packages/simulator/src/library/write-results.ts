// Writes games from a script as the results file that the program would have written.
import { CSV_COLUMNS, type GameRecord, guardCell } from '@hangman-lab/formats/results-columns';
import { HEADER } from '@hangman-lab/formats/results-writer';
import { checkOptionNames, checkType, grouped, UserError } from '@hangman-lab/messages';
import Papa from 'papaparse';
import type { Destination } from '../output/destination.ts';

export interface WriteResultsOptions {
  /** Replace the file if it exists. */
  readonly force?: boolean;
}

const ROWS_IN_A_WRITE = 2048;

const FIELDS = CSV_COLUMNS.map(
  (column) => column.replace(/_(.)/g, (_, initial) => initial.toUpperCase()) as keyof GameRecord,
);

function cellsOf(game: GameRecord, number: number): string[] {
  const missing = FIELDS.find((field) => game?.[field] === undefined);
  if (missing === undefined) return FIELDS.map((field) => guardCell(String(game[field] ?? '')));
  throw new UserError(
    `Item ${grouped(number)} is not a game: it has no "${missing}". Give games from simulate, tournament or readResults.`,
  );
}

/** Groups the games' rows. If the games end in an error, the rows before it still come first. */
async function* rowBatches(
  games: Iterable<GameRecord> | AsyncIterable<GameRecord>,
): AsyncGenerator<string[][]> {
  const rows: string[][] = [];
  let count = 0;
  try {
    for await (const game of games) {
      rows.push(cellsOf(game, ++count));
      if (rows.length === ROWS_IN_A_WRITE) yield rows.splice(0);
    }
  } finally {
    if (rows.length > 0) yield rows;
  }
}

/**
 * Resolves to the number of games written. The file is not touched until there are games for it, so
 * a run that cannot start loses nothing.
 */
export async function writeResults(
  games: Iterable<GameRecord> | AsyncIterable<GameRecord>,
  path: string,
  options: WriteResultsOptions = {},
): Promise<number> {
  checkOptionNames(options, ['force']);
  checkType('force', options.force, 'boolean');
  const isIterable = Symbol.iterator in Object(games) || Symbol.asyncIterator in Object(games);
  if (!isIterable || typeof path !== 'string') {
    throw new UserError('Give games and a path, as in writeResults(simulate(), "results.csv").');
  }
  const { openResultsFile } = await import('../output/results-file.ts');
  const encoder = new TextEncoder();
  let file: Destination | undefined;
  const write = async (text: string): Promise<void> => {
    const header = file === undefined ? HEADER : '';
    file ??= await openResultsFile({ out: path, force: options.force, inputs: [] }, () => {});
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
