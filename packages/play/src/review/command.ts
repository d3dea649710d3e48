// `hangman review`: prints what the library's `review` finds.
import { existsSync } from 'node:fs';
import { type ReviewOptions, review } from '@hangman-lab/advice/review/review';
import { grouped, UserError } from '@hangman-lab/messages';
import type { GameRecord } from '@hangman-lab/results';
import { readRecords } from '@hangman-lab/results/node';
import { coloursFor, type Io, tell } from '@hangman-lab/terminal';
import { StatusLine } from '@hangman-lab/terminal/status-line';
import { reviewText } from './text.ts';

const DEFAULT_FILE = 'results/results.csv';
const WIDTH = 80;

export async function printReview(
  io: Io,
  file: string | undefined,
  { format, ...options }: ReviewOptions & { readonly format: 'text' | 'json' },
): Promise<void> {
  if (file === undefined && !existsSync(DEFAULT_FILE)) {
    throw new UserError(
      `There is no ${DEFAULT_FILE} here. Run hangman-simulator first, or name a results file.`,
    );
  }
  const status = new StatusLine(io);
  const onNotice = (notice: string): void => {
    status.clear();
    tell(io, notice);
  };
  const readWarnings: string[] = [];
  async function* games(): AsyncGenerator<GameRecord> {
    const warn = (warning: string): void => void readWarnings.push(warning);
    const records =
      file === '-'
        ? readRecords('standard input', { warn, source: io.stdin as AsyncIterable<Buffer> })
        : readRecords(file ?? DEFAULT_FILE, { warn });
    for await (const record of records) {
      status.show(`Reviewing game ${grouped(record.game)}...`);
      yield record;
    }
  }
  const found = await review(games(), { ...options, onNotice }).finally(() => status.clear());
  const result = { ...found, warnings: [...readWarnings, ...found.warnings] };
  for (const warning of result.warnings) tell(io, `Warning: ${warning}`);
  const width = Math.min(WIDTH, io.stdout.columns || WIDTH);
  io.stdout.write(
    format === 'json'
      ? `${JSON.stringify(result, null, 2)}\n`
      : reviewText(result, width, coloursFor(io.stdout, io.env)),
  );
}
