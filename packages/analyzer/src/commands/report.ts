// The `report` command.
import { printable } from '@hangman-lab/messages';
import { type Io, tell } from '@hangman-lab/terminal';
import type { ReadOptions } from '../input/intake.ts';
import { tallyGames } from '../input/read.ts';
import { STANDARD_INPUT } from '../input/source.ts';
import { sourcesOrDefault } from '../input/sources.ts';
import { onTerminal } from '../input/terminal.ts';
import { checkDestination, saveReport } from '../report/destination.ts';
import { reportOf } from '../statistics/report.ts';

/** More would not be readable side by side. */
const MOST_RUNS_COMPARED = 12;

export interface ReportOptions extends ReadOptions {
  readonly out: string;
  readonly force?: boolean;
}

export async function report(files: string[], options: ReportOptions, io: Io): Promise<void> {
  const { out, force = false } = options;
  const sources = sourcesOrDefault(files);
  const isToFile = out !== '-';
  if (isToFile) {
    const inputs = sources.map(({ path }) => (path === STANDARD_INPUT ? '/dev/stdin' : path));
    checkDestination(out, inputs, force);
  }
  const tallied = await onTerminal(options, io, (context) =>
    tallyGames(sources, context, { runsKeptApart: MOST_RUNS_COMPARED }),
  );
  // The chart library is slow to load, and bad input should not have to wait for it.
  const { reportPage } = await import('../report/page.ts');
  const page = reportPage(reportOf(tallied));
  if (isToFile) {
    saveReport(out, page);
    tell(io, `Wrote ${printable(out)}. Open it in a browser.`);
  } else io.stdout.write(page);
}
