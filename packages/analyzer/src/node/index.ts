// The analyzer under Node, where a string is the path of a file or a folder. With no results at all,
// a function reads the simulator's last file.
import * as core from '../index.ts';
import { checkedGames } from '../input/games.ts';
import { checkReadOptions } from '../options.ts';
import { checkInputs, runsWithFiles, withFiles } from './files.ts';

export * from '../index.ts';
export { type WriteResultsOptions, writeResults } from './write-results.ts';

function takingPaths<Options, Result>(
  find: (results: core.Results, options?: Options) => Promise<Result>,
): (results?: core.Results, options?: Options) => Promise<Result> {
  return async (results, options) => find(withFiles(results), options);
}

export const analyze = takingPaths(core.analyze);
export const leaderboard = takingPaths(core.leaderboard);
export const words = takingPaths(core.words);
export const report = takingPaths(core.report);

/** Runs side by side. With none, it takes every run in the folder `results`. */
export async function compare(
  runs?: readonly core.Results[],
  options?: core.ResultsOptions,
): Promise<core.Comparison> {
  return core.compare(runsWithFiles(runs), options);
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
