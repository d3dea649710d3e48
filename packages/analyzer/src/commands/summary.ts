// The `summary` command.
import type { Io } from '@hangman-lab/terminal';
import { sourcesOrDefault } from '../input/sources.ts';
import { tallyFiles } from '../input/tallies.ts';
import { summarise } from '../statistics/summary.ts';
import { summaryView } from '../views/summary.ts';
import { type PrintOptions, print } from './print.ts';

export async function summary(files: string[], options: PrintOptions, io: Io): Promise<void> {
  const tallied = await tallyFiles(sourcesOrDefault(files), options, io);
  print(summarise(tallied), summaryView, options.format, io);
}
