// The commands that print a result. Each has one, which is its JSON, and draws any other format from it.

import { printable } from '@hangman-lab/messages';
import { type Colours, coloursFor, type Io } from '@hangman-lab/terminal';
import * as library from '../index.ts';
import { filesOf, runsWithFiles } from '../node/files.ts';
import { renderCsv } from '../render/csv.ts';
import type { ResultView } from '../render/document.ts';
import { comparisonView } from '../views/comparison.ts';
import { leaderboardView } from '../views/leaderboard.ts';
import { summaryView } from '../views/summary.ts';
import { wordsView } from '../views/words.ts';
import { renderMarkdown } from './markdown.ts';
import { onTerminal } from './reading.ts';
import { renderText } from './text.ts';

export type Format = 'text' | 'json' | 'csv' | 'markdown';

/** What JSON leaves raw and a terminal would still act on. */
const UNSAFE = /[\x7f-\x9f\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export function renderJson(figures: object, indent = 2): string {
  return JSON.stringify(figures, null, indent).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function render<Result extends object>(
  result: Result,
  view: ResultView<Result>,
  format: Format,
  colours: Colours,
): string {
  switch (format) {
    case 'json':
      return `${renderJson(result)}\n`;
    case 'csv':
      return renderCsv(view.rows(result));
    case 'markdown':
      return renderMarkdown(view.blocks(result));
    case 'text':
      return renderText(view.blocks(result), colours);
  }
}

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
