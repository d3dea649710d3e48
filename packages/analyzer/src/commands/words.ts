// The `words` command.
import type { Io } from '@hangman-lab/terminal';
import { sourcesOrDefault } from '../input/sources.ts';
import { tallyFiles } from '../input/tallies.ts';
import { type RankingOptions, rankWords } from '../statistics/words.ts';
import { wordsRows } from '../views/csv-rows.ts';
import { wordsBlocks } from '../views/words.ts';
import { type PrintOptions, print } from './print.ts';

export async function words(
  files: string[],
  options: PrintOptions & RankingOptions,
  io: Io,
): Promise<void> {
  const { tally, ...reading } = await tallyFiles(sourcesOrDefault(files), options, io);
  const sections = tally.sections.map((section) => rankWords(section, options));
  const view = { blocks: () => wordsBlocks(sections), rows: () => wordsRows(sections) };
  print({ sections, ...reading }, view, options.format, io);
}
