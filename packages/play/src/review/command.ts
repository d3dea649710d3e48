// `hangman review`: prints what the library's `review` finds.
import type { ReviewOptions } from '@hangman-lab/advice';
import { reviewResults } from '@hangman-lab/advice/review/review';
import { withFiles } from '@hangman-lab/analyzer/node/files';
import { grouped } from '@hangman-lab/messages';
import { coloursFor, type Io, tell } from '@hangman-lab/terminal';
import { StatusLine } from '@hangman-lab/terminal/status-line';
import { readWordList } from '@hangman-lab/word-lists/node';
import { reviewText } from './text.ts';

const WIDTH = 80;

export async function printReview(
  io: Io,
  file: string | undefined,
  { format, ...options }: ReviewOptions & { readonly format: 'text' | 'json' },
): Promise<void> {
  const status = new StatusLine(io);
  const onNotice = (notice: string): void => {
    status.clear();
    tell(io, notice);
  };
  const onGame = (game: number): void => status.show(`Reviewing game ${grouped(game)}...`);
  const result = await reviewResults(
    withFiles(file, io),
    { ...options, onNotice },
    readWordList,
    onGame,
  ).finally(() => status.clear());
  for (const warning of result.warnings) tell(io, `Warning: ${warning}`);
  const width = Math.min(WIDTH, io.stdout.columns || WIDTH);
  io.stdout.write(
    format === 'json'
      ? `${JSON.stringify(result, null, 2)}\n`
      : reviewText(result, width, coloursFor(io.stdout, io.env)),
  );
}
