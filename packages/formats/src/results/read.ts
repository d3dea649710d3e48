// Reads a results file as a stream of games.
import { printable, UserError } from '@hangman-lab/messages';
import { type DecodeOptions, streamText } from './decode.ts';
import { type BadRow, type GameRow, recordOf } from './game-row.ts';
import { ResultsParser } from './parser.ts';
import type { GameRecord } from './record.ts';

/** Small batches die young, which the garbage collector likes. */
const BATCH_CHARACTERS = 16 * 1024;

type Batch = readonly (GameRow | BadRow)[];

/** Batches end where lines do, if they can, so no text is copied. */
async function* parseText(
  parser: ResultsParser,
  texts: AsyncIterable<string>,
): AsyncGenerator<Batch> {
  for await (const text of texts) {
    for (let start = 0, end = 0; start < text.length; start = end) {
      const limit = start + BATCH_CHARACTERS;
      const lineEnd = text.lastIndexOf('\n', limit) + 1;
      end = lineEnd > start ? lineEnd : limit;
      yield parser.push(text.slice(start, end));
    }
  }
}

/** The rows of a results file, or of its gzip, in batches and in order. */
export async function* readRows(
  name: string,
  options: DecodeOptions,
  parser = new ResultsParser(name, options.warn),
): AsyncGenerator<Batch> {
  yield* parseText(parser, streamText(name, options));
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
