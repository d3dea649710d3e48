// The `words` command.
import type { Io } from '@hangman-lab/terminal';
import { tallyGames } from '../input/read.ts';
import { sourcesOrDefault } from '../input/sources.ts';
import { onTerminal } from '../input/terminal.ts';
import { type RankingOptions, wordsOf } from '../statistics/words.ts';
import { wordsView } from '../views/words.ts';
import { type PrintOptions, print } from './print.ts';

export async function words(
  files: string[],
  options: PrintOptions & RankingOptions,
  io: Io,
): Promise<void> {
  const tallied = await onTerminal(options, io, (context) =>
    tallyGames(sourcesOrDefault(files), context, { strategy: options.strategy }),
  );
  print(wordsOf(tallied, options), wordsView, options.format, io);
}
