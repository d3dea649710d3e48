// Reads files, or standard input.

import { checkEncodingName } from '@hangman-lab/files/encodings';
import { printable } from '@hangman-lab/messages';
import {
  type GameRecord,
  NotResultsError,
  ResultsParser,
  readRows,
  recordOf,
} from '@hangman-lab/results';
import { Intake, type ReadContext } from './intake.ts';
import { bytesLeftByThreads } from './parts.ts';
import { type FileSource, STANDARD_INPUT } from './source.ts';
import { sourcesOrDefault } from './sources.ts';

/** Hands the file to the intake, and pauses after each batch of rows. */
async function* batchesOf(source: FileSource, intake: Intake): AsyncGenerator<void> {
  const { encoding } = intake.context;
  if (encoding !== undefined) checkEncodingName(encoding);
  const warn = (message: string): void => intake.warn(message);
  const parser = new ResultsParser(source.name, warn);
  const bytes =
    source.path === STANDARD_INPUT
      ? (intake.context.stdin ?? process.stdin)
      : bytesLeftByThreads(source, parser, intake);
  try {
    for await (const rows of readRows(source.name, { source: bytes, encoding, warn }, parser)) {
      try {
        intake.take(rows, source);
      } finally {
        // Also before an error, so that the games ahead of a bad row are not lost with it.
        yield;
      }
    }
  } catch (error) {
    if (!(error instanceof NotResultsError && source.isFound)) throw error;
    warn(`${printable(source.name)} holds no results, and is left out.`);
  }
}

export async function readFile(source: FileSource, intake: Intake): Promise<void> {
  for await (const _ of batchesOf(source, intake)) if (intake.isStopped) return;
}

/** The games of the files that the arguments stand for. */
export async function* gamesIn(
  args: readonly string[],
  context: ReadContext,
): AsyncGenerator<GameRecord> {
  const games: GameRecord[] = [];
  const intake = new Intake({ add: (row) => games.push(recordOf(row)) }, context);
  for (const source of sourcesOrDefault(args)) {
    for await (const _ of batchesOf(source, intake)) {
      for (const game of games.splice(0)) {
        context.signal?.throwIfAborted();
        yield game;
      }
    }
  }
  intake.finish();
}
