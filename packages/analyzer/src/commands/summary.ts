// The `summary` command.
import type { Io } from '@hangman-lab/terminal';
import { sourcesOrDefault } from '../input/sources.ts';
import { tallyFiles } from '../input/tallies.ts';
import { summarise, withTopLevelFigures } from '../statistics/summary.ts';
import { summaryRows } from '../views/csv-rows.ts';
import { summaryBlocks } from '../views/summary.ts';
import { type PrintOptions, print, type Shapes } from './print.ts';

export async function summary(files: string[], options: PrintOptions, io: Io): Promise<void> {
  const { tally, skipped, warnings } = await tallyFiles(sourcesOrDefault(files), options, io);
  const figures = summarise(tally);
  const shapes: Shapes = {
    blocks: () => summaryBlocks(figures),
    json: () => ({ ...withTopLevelFigures(figures), skipped, warnings }),
    rows: () => summaryRows(figures),
  };
  print(shapes, options.format, io);
}
