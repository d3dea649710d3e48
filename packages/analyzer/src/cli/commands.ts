// The commands that print a result: each calls the library, and draws what it gives.
import { printable } from '@hangman-lab/messages';
import { coloursFor, type Io } from '@hangman-lab/terminal';
import * as library from '../index.ts';
import { filesOf, runsWithFiles } from '../node/files.ts';
import type { ResultView } from '../render/document.ts';
import { comparisonView } from '../views/comparison.ts';
import { leaderboardView } from '../views/leaderboard.ts';
import { summaryView } from '../views/summary.ts';
import { wordsView } from '../views/words.ts';
import { type Format, render } from './formats.ts';
import { onTerminal } from './reading.ts';

type Command = (
  paths: string[],
  options: library.AnalyzeOptions & library.WordsOptions & { readonly format: Format },
  io: Io,
) => Promise<void>;

function printing<Result extends object>(
  view: ResultView<Result>,
  find: (paths: string[], options: library.ResultsOptions, io: Io) => Promise<Result>,
): Command {
  return async (paths, { format, ...options }, io) => {
    const result = await onTerminal(options, io, (all) => find(paths, all, io));
    io.stdout.write(render(result, view, format, coloursFor(io.stdout, io.env)));
  };
}

export const summary: Command = printing(summaryView, (paths, options, io) =>
  library.analyze(filesOf(paths, io), options),
);

export const leaderboard: Command = printing(leaderboardView, (paths, options, io) =>
  library.leaderboard(filesOf(paths, io), options),
);

export const words: Command = printing(wordsView, (paths, options, io) =>
  library.words(filesOf(paths, io), options),
);

export const compare: Command = printing(comparisonView, async (paths, options, io) => {
  const runs = runsWithFiles(paths.length > 0 ? paths : undefined, io);
  const comparison = await library.compare(runs, options);
  for (const caution of comparison.cautions) options.onNotice?.(printable(caution));
  return comparison;
});
