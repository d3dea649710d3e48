// The `summary` command.
import type { Io } from '@hangman-lab/terminal';
import { sourcesOrDefault } from '../input/sources.ts';
import { onTerminal } from '../input/terminal.ts';
import { tallyForSummary, type UntilSureOptions } from '../sequential/until-sure.ts';
import { summarise } from '../statistics/summary.ts';
import { summaryView } from '../views/summary.ts';
import { type PrintOptions, print } from './print.ts';

export async function summary(
  files: string[],
  options: PrintOptions & UntilSureOptions,
  io: Io,
): Promise<void> {
  const tallied = await onTerminal(options, io, (context) =>
    tallyForSummary(sourcesOrDefault(files), context, options),
  );
  print(summarise(tallied), summaryView, options.format, io);
}
