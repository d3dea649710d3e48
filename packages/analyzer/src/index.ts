// The analyzer as a library. Each function resolves to the object that `--format json` prints.

import { checkType, checkWholeNumber, UserError } from '@hangman-lab/messages';
import type { GameRecord } from '@hangman-lab/results';
import {
  contextOf,
  isPathOrGames,
  type Results,
  type ResultsOptions,
  sourcesIn,
} from './input/arguments.ts';
import { tallyGames } from './input/read.ts';
import { readRuns } from './input/runs.ts';
import { tallyForSummary, type UntilSureOptions } from './sequential/until-sure.ts';
import { type Comparison, compareRuns } from './statistics/comparison.ts';
import { type Leaderboard, leaderboardOf } from './statistics/leaderboard.ts';
import { type Summary, summarise } from './statistics/summary.ts';
import { type RankingOptions, type Words, wordsOf } from './statistics/words.ts';

export type { Comparison, GameRecord, Leaderboard, Results, ResultsOptions, Summary, Words };

export interface AnalyzeOptions extends ResultsOptions, UntilSureOptions {}

export interface WordsOptions extends ResultsOptions, Partial<RankingOptions> {}

/** The verdict and all statistics. */
export async function analyze(results?: Results, options: AnalyzeOptions = {}): Promise<Summary> {
  const context = contextOf(options, 'untilSure', 'margin');
  checkType('untilSure', options.untilSure, 'boolean');
  return summarise(await tallyForSummary(await sourcesIn(results), context, options));
}

/** Runs side by side. With none, it takes every run in the folder `results`. */
export async function compare(
  runs?: readonly Results[],
  options: ResultsOptions = {},
): Promise<Comparison> {
  const context = contextOf(options);
  if (
    runs !== undefined &&
    !(Array.isArray(runs) && runs.length > 0 && runs.every(isPathOrGames))
  ) {
    throw new UserError('Give compare an array of runs, such as ["before.csv", "after.csv"].');
  }
  const args = (runs ?? []).map((run: Results, index) =>
    typeof run === 'string' ? run : sourcesIn(run, `input ${index + 1}`),
  );
  return compareRuns(await readRuns(await Promise.all(args), context));
}

/** The strategies in order, best first. */
export async function leaderboard(
  results?: Results,
  options: ResultsOptions = {},
): Promise<Leaderboard> {
  const context = contextOf(options);
  return leaderboardOf(await tallyGames(await sourcesIn(results), context));
}

/** The hardest and easiest words, and difficulty by length. */
export async function words(results?: Results, options: WordsOptions = {}): Promise<Words> {
  const context = contextOf(options, 'top', 'minGames', 'strategy');
  const { top = 10, minGames = 1, strategy } = options;
  checkWholeNumber('top', top, 1, Number.MAX_SAFE_INTEGER);
  checkWholeNumber('minGames', minGames, 1, Number.MAX_SAFE_INTEGER);
  checkType('strategy', strategy, 'string');
  const tallied = await tallyGames(await sourcesIn(results), context, { strategy });
  return wordsOf(tallied, { top, minGames, strategy });
}

/** The games of results files, read as they are asked for: each once, and each checked against the rules. */
export function readResults(
  paths?: string | readonly string[],
  options: ResultsOptions = {},
): AsyncIterable<GameRecord> {
  const context = contextOf(options);
  if (paths !== undefined && ![paths].flat().every((path) => typeof path === 'string')) {
    throw new UserError('Give readResults the path of a results file, or an array of paths.');
  }
  return {
    async *[Symbol.asyncIterator]() {
      const { gamesIn } = await import('./input/file.ts');
      yield* gamesIn([paths ?? []].flat(), context);
    },
  };
}
