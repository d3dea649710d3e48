// The analyzer under Node, where a string is the path of a file or a folder. With no results at all,
// a function reads the simulator's last file.
import * as core from '../index.ts';
import { checkedGames } from '../input/games.ts';
import { checkReadOptions } from '../input/intake.ts';
import { checkInputs, runsWithFiles, withFiles } from './files.ts';

export * from '../index.ts';
export { type WriteResultsOptions, writeResults } from './write-results.ts';

/** The verdict and all statistics. */
export async function analyze(
  results?: core.Results,
  options?: core.AnalyzeOptions,
): Promise<core.Summary> {
  return core.analyze(withFiles(results), options);
}

/** Runs side by side. With none, it takes every run in the folder `results`. */
export async function compare(
  runs?: readonly core.Results[],
  options?: core.ResultsOptions,
): Promise<core.Comparison> {
  return core.compare(runsWithFiles(runs), options);
}

/** The strategies in order, best first. */
export async function leaderboard(
  results?: core.Results,
  options?: core.ResultsOptions,
): Promise<core.Leaderboard> {
  return core.leaderboard(withFiles(results), options);
}

/** The hardest and easiest words, and difficulty by length. */
export async function words(
  results?: core.Results,
  options?: core.WordsOptions,
): Promise<core.Words> {
  return core.words(withFiles(results), options);
}

/** A web page with charts, as HTML. */
export async function report(
  results?: core.Results,
  options?: core.ResultsOptions,
): Promise<string> {
  return core.report(withFiles(results), options);
}

/** The games of results files, read as they are asked for: each once, and each checked against the rules. */
export function readResults(
  results?: core.Results,
  options: core.ResultsOptions = {},
): AsyncIterable<core.GameRecord> {
  checkReadOptions(options);
  checkInputs(results);
  return { [Symbol.asyncIterator]: () => checkedGames(withFiles(results), options) };
}
