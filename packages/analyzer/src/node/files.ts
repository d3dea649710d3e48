// Turns paths into the files that they stand for.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { streamBytes } from '@hangman-lab/files/bytes';
import { expandFolder } from '@hangman-lab/files/folder';
import { fileError, printable, UserError } from '@hangman-lab/messages';
import { readBotLog } from '@hangman-lab/results/node/bot-log';
import { type FileSource, inputsIn, isInput, type Results } from '../input/source.ts';
import { bytesLeftByThreads } from './parts.ts';

/** What has a standard input: the process, or a command's streams. */
interface Host {
  readonly stdin: AsyncIterable<unknown>;
}

export const STANDARD_INPUT = '-';

const RESULTS_FOLDER = 'results';
const DEFAULT_FILE = join(RESULTS_FOLDER, 'results.csv');
const RESULTS_NAME = /^[^~].*\.(csv|tsv|xlsx)(\.gz)?$/is;
const MEND = 'Run hangman-simulator first, or name a results file';

function fileAt(path: string, isFound = false): FileSource {
  try {
    statSync(path);
  } catch (error) {
    throw fileError('read', path, error);
  }
  return {
    name: path,
    path,
    isFound,
    botLog: () => readBotLog(path),
    content: (parser, intake) =>
      streamBytes(path, bytesLeftByThreads(path, parser, intake), intake.context.encoding),
  };
}

/** The file, or else the CSV files directly in the folder, oldest first. */
function filesAt(path: string): FileSource[] {
  const entries = expandFolder(path);
  if (entries === undefined) return [fileAt(path)];
  const files = entries
    .filter(({ name, stats }) => RESULTS_NAME.test(name) && !stats?.isDirectory())
    .sort((a, b) => (a.stats?.mtimeMs ?? 0) - (b.stats?.mtimeMs ?? 0));
  if (files.length > 0) return files.map((file) => ({ ...fileAt(file.path, true), folder: path }));
  throw new UserError(
    `The folder ${printable(path)} has no .csv, .csv.gz or .xlsx files. ${MEND}.`,
  );
}

function refuseRepeatedStandardInput(inputs: readonly unknown[]): void {
  if (inputs.indexOf(STANDARD_INPUT) === inputs.lastIndexOf(STANDARD_INPUT)) return;
  throw new UserError('Standard input can be read only once. Give "-" once.');
}

function requireDefault(path: string): string {
  if (!existsSync(path)) throw new UserError(`There is no ${path} here. ${MEND}.`);
  return path;
}

export function checkInputs(results: unknown): void {
  if (results === undefined || inputsIn(results).every(isInput)) return;
  throw new UserError('Give the path of a results file, or games such as those of simulate().');
}

/** The files of all the paths, or the simulator's default output if there are none. */
export function filesOf(paths: readonly string[], host: Host = process): FileSource[] {
  refuseRepeatedStandardInput(paths);
  const name = 'standard input';
  const content: FileSource['content'] = (_, { context }) =>
    streamBytes(name, host.stdin as AsyncIterable<Buffer>, context.encoding);
  return (paths.length > 0 ? paths : [requireDefault(DEFAULT_FILE)]).flatMap((path) =>
    path === STANDARD_INPUT ? [{ name, path, content }] : filesAt(path),
  );
}

/** The results, with each string taken for a path. */
export function withFiles(results: Results | undefined, host?: Host): Results {
  checkInputs(results);
  if (results === undefined) return filesOf([]);
  const inputs = inputsIn(results);
  refuseRepeatedStandardInput(inputs);
  return inputs.flatMap((each) =>
    typeof each === 'string' ? filesOf([each], host) : [each],
  ) as Results;
}

/** Likewise for runs to compare. With none, it is every CSV in the simulator's folder, oldest first. */
export function runsWithFiles(
  runs: readonly Results[] | undefined,
  host?: Host,
): readonly Results[] {
  if (runs === undefined) {
    const files = filesAt(requireDefault(`${RESULTS_FOLDER}/`));
    return files.map((file) => ({ ...file, folder: undefined }));
  }
  // What is no array of runs is for `compare` to refuse.
  if (!Array.isArray(runs) || !runs.every(isInput)) return runs;
  refuseRepeatedStandardInput(runs);
  return runs.map((run) => withFiles(run, host));
}
