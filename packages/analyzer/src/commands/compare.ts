// The `compare` command.
import { printable } from '@hangman-lab/messages';
import { type Io, tell } from '@hangman-lab/terminal';
import { readRuns } from '../input/runs.ts';
import { onTerminal } from '../input/terminal.ts';
import { compareRuns } from '../statistics/comparison.ts';
import { comparisonView } from '../views/comparison.ts';
import { type PrintOptions, print } from './print.ts';

export async function compare(files: string[], options: PrintOptions, io: Io): Promise<void> {
  const comparison = compareRuns(
    await onTerminal(options, io, (context) => readRuns(files, context)),
  );
  for (const caution of comparison.cautions) tell(io, `Warning: ${printable(caution)}`);
  print(comparison, comparisonView, options.format, io);
}
