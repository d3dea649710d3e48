// The `summary` command.
import type { Io } from '@hangman-lab/terminal';
import { tallyGames } from '../input/read.ts';
import { sourcesOrDefault } from '../input/sources.ts';
import { onTerminal } from '../input/terminal.ts';
import { summarise } from '../statistics/summary.ts';
import { summaryView } from '../views/summary.ts';
import { type PrintOptions, print } from './print.ts';

export async function summary(files: string[], options: PrintOptions, io: Io): Promise<void> {
  const tallied = await onTerminal(options, io, (context) =>
    tallyGames(sourcesOrDefault(files), context),
  );
  print(summarise(tallied), summaryView, options.format, io);
}
