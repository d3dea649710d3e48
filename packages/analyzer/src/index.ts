// The analyzer as a library, in which a string is the text of a results file. The first four functions
// resolve to the object that `--format json` prints.

import { type OptionsOf, UserError } from '@hangman-lab/messages';
import type { GameRecord } from '@hangman-lab/results';
import { type Comparison, compareRuns } from './findings/comparison.ts';
import { type Leaderboard, leaderboardOf } from './findings/leaderboard.ts';
import { MOST_RUNS_REPORTED, reportOf } from './findings/report.ts';
import { type Summary, summarise } from './findings/summary.ts';
import { withBotLogs } from './input/bot-logs.ts';
import { tallyGames } from './input/read.ts';
import { readRuns } from './input/runs.ts';
import { isInput, type Results, sourcesIn } from './input/source.ts';
import {
  checkReadOptions,
  RANKING,
  REPORTING,
  type ResultsOptions,
  UNTIL_SURE,
} from './options.ts';
import { tallyForSummary, type UntilSureOptions } from './sequential/until-sure.ts';
import { type RankingOptions, type Words, wordsOf } from './statistics/words.ts';

export { formatResults } from './format-results.ts';
export { parseResults } from './input/games.ts';
export type { Comparison, GameRecord, Leaderboard, Results, ResultsOptions, Summary, Words };

export interface AnalyzeOptions extends ResultsOptions, UntilSureOptions {}

export interface WordsOptions extends ResultsOptions, Partial<RankingOptions> {}

export interface ReportOptions extends ResultsOptions, OptionsOf<typeof REPORTING> {}

/** The verdict and all statistics. */
export async function analyze(results: Results, options: AnalyzeOptions = {}): Promise<Summary> {
  checkReadOptions(options, UNTIL_SURE);
  return summarise(await tallyForSummary(sourcesIn(results), options, options));
}

/** Runs side by side. */
export async function compare(
  runs: readonly Results[],
  options: ResultsOptions = {},
): Promise<Comparison> {
  checkReadOptions(options);
  if (!(Array.isArray(runs) && runs.length > 0 && runs.every(isInput))) {
    throw new UserError('Give compare an array of runs, such as [before, after].');
  }
  const groups = runs.map((run, index) => sourcesIn(run, `input ${index + 1}`));
  return compareRuns(await readRuns(groups, options));
}

/** The strategies in order, best first. */
export async function leaderboard(
  results: Results,
  options: ResultsOptions = {},
): Promise<Leaderboard> {
  checkReadOptions(options);
  const sources = sourcesIn(results);
  return leaderboardOf(await withBotLogs(await tallyGames(sources, options), sources, options));
}

/** The hardest and easiest words, and difficulty by length. */
export async function words(results: Results, options: WordsOptions = {}): Promise<Words> {
  checkReadOptions(options, RANKING);
  const { top = RANKING.top.default, minGames = RANKING.minGames.default, strategy } = options;
  const tallied = await tallyGames(sourcesIn(results), options, { strategy });
  return wordsOf(tallied, { top, minGames, strategy });
}

/** A web page with charts, as HTML. With `chart`, that one chart as SVG. */
export async function report(results: Results, options: ReportOptions = {}): Promise<string> {
  checkReadOptions(options, REPORTING);
  const sources = sourcesIn(results);
  const tallied = await tallyGames(sources, options, { runsKeptApart: MOST_RUNS_REPORTED });
  const found = reportOf(await withBotLogs(tallied, sources, options));
  // The chart library is slow to load, and bad input should not have to wait for it.
  if (options.chart === undefined) return (await import('./report/page.ts')).reportPage(found);
  return (await import('./report/picture.ts')).pictureNamed(found, options.chart);
}
