// Reads one file, or standard input.
import { NotResultsError, ResultsParser, readRows } from '@hangman-lab/formats/results';
import { checkEncodingName } from '@hangman-lab/formats/text';
import { printable } from '@hangman-lab/messages';
import type { Intake } from './intake.ts';
import { bytesLeftByThreads } from './parts.ts';
import { type FileSource, STANDARD_INPUT } from './source.ts';

export async function readFile(source: FileSource, intake: Intake): Promise<void> {
  const { encoding } = intake.context;
  if (encoding !== undefined) checkEncodingName(encoding);
  const warn = (message: string): void => intake.warn(message);
  const parser = new ResultsParser(source.name, warn);
  const bytes =
    source.path === STANDARD_INPUT
      ? ((intake.context.stdin ?? process.stdin) as AsyncIterable<Buffer>)
      : bytesLeftByThreads(source, parser, intake);
  try {
    for await (const rows of readRows(source.name, { source: bytes, encoding, warn }, parser)) {
      intake.take(rows, source);
      if (intake.isStopped) return;
    }
  } catch (error) {
    if (!(error instanceof NotResultsError && source.isFound)) throw error;
    warn(`${printable(source.name)} holds no results, and is left out.`);
  }
}
