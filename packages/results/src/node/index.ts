// Reads a results file from a disk or a pipe.
import { streamBytes } from '@hangman-lab/files/bytes';
import { printable, UserError } from '@hangman-lab/messages';
import type { DecodeOptions } from '../decode.ts';
import { type GameRecord, readRows, recordOf } from '../index.ts';

/** The games of a results file, which are not checked against the rules. A bad row is an error. */
export async function* readRecords(
  name: string,
  options: DecodeOptions & { readonly source?: AsyncIterable<Buffer> },
): AsyncGenerator<GameRecord> {
  for await (const batch of readRows(name, streamBytes(name, options.source), options)) {
    for (const row of batch) {
      if ('setup' in row) yield recordOf(row);
      else
        throw new UserError(`${printable(name)}, line ${row.line}: ${row.problem}. Fix that row.`);
    }
  }
}
