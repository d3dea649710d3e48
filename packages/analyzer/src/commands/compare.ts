// The `compare` command.
import { printable } from '@hangman-lab/messages';
import { type Io, tell } from '@hangman-lab/terminal';
import { noGamesError, type OnGame, type ReadOptions, readGames } from '../input/games.ts';
import {
  earlierResults,
  nameOf,
  refuseRepeatedStandardInput,
  type Source,
  sourcesOf,
} from '../input/sources.ts';
import { tallyFiles } from '../input/tallies.ts';
import { compareRuns } from '../statistics/comparison.ts';
import { RunTallies, type TalliedRun } from '../tally/runs.ts';
import { comparisonView } from '../views/comparison.ts';
import { type PrintOptions, print } from './print.ts';

interface ReadRuns {
  readonly runs: readonly TalliedRun[];
  readonly skipped: number;
  readonly warnings: readonly string[];
}

/** Files that were found rather than named hold as many runs as they hold, which may be none. */
async function runsFound(
  sources: readonly Source[],
  options: ReadOptions,
  io: Io,
): Promise<ReadRuns> {
  const tallies = new RunTallies();
  const onGame: OnGame = (record, play, file) => tallies.add(record, play, file);
  const reading = await readGames(sources, options, io, onGame);
  return { ...reading, runs: tallies.runs };
}

/** A file is one run, and so is a folder of shards. A folder of several runs gives each of them. */
async function runsNamed(argument: string, options: ReadOptions, io: Io): Promise<ReadRuns> {
  const sources = sourcesOf(argument);
  if (!sources[0].isFound) {
    const { tally, ...reading } = await tallyFiles(sources, options, io);
    return { ...reading, runs: [{ file: nameOf(sources[0]), tally }] };
  }
  const found = await runsFound(sources, options, io);
  if (found.runs.length === 0) throw noGamesError(sources);
  return found.runs.length > 1 ? found : { ...found, runs: [{ ...found.runs[0], file: argument }] };
}

async function readEach(
  files: readonly string[],
  options: ReadOptions,
  io: Io,
): Promise<ReadRuns[]> {
  refuseRepeatedStandardInput(files);
  const read: ReadRuns[] = [];
  for (const file of files) read.push(await runsNamed(file, options, io));
  if (files.length > 0) return read;
  const sources = earlierResults();
  for (const source of sources) read.push(await runsFound([source], options, io));
  if (read.every(({ runs }) => runs.length === 0)) throw noGamesError(sources);
  return read;
}

export async function compare(files: string[], options: PrintOptions, io: Io): Promise<void> {
  const read = await readEach(files, options, io);
  const comparison = compareRuns({
    runs: read.flatMap(({ runs }) => runs),
    skipped: read.reduce((total, { skipped }) => total + skipped, 0),
    warnings: read.flatMap(({ warnings }) => warnings),
  });
  for (const caution of comparison.cautions) tell(io, `Warning: ${printable(caution)}`);
  print(comparison, comparisonView, options.format, io);
}
