// Reads a results file as a stream of games.
import { printable, UserError } from '@hangman-lab/messages';
import type { BadRow, GameRecord, GameRow } from './columns.ts';
import { type DecodeOptions, streamText } from './decode.ts';
import { recordOf } from './game-row.ts';
import { ResultsParser } from './parser.ts';

type Batch = readonly (GameRow | BadRow)[];

/** The rows of a results file, or of its gzip, in batches and in order. */
export async function* readRows(
  name: string,
  options: DecodeOptions,
  parser = new ResultsParser(name, options.warn),
): AsyncGenerator<Batch> {
  for await (const text of streamText(name, options)) yield parser.push(text);
  yield parser.end();
}

/** The games of a results file, which are not checked against the rules. A bad row is an error. */
export async function* readRecords(
  name: string,
  options: DecodeOptions,
): AsyncGenerator<GameRecord> {
  for await (const batch of readRows(name, options)) {
    for (const row of batch) {
      if ('setup' in row) yield recordOf(row);
      else
        throw new UserError(`${printable(name)}, line ${row.line}: ${row.problem}. Fix that row.`);
    }
  }
}
