// Turns the FILE arguments into the files that they stand for.
import { existsSync, readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileError, printable, UserError } from '@hangman-lab/messages';
import { type FileSource, STANDARD_INPUT } from './source.ts';

const RESULTS_FOLDER = 'results';
const DEFAULT_FILE = join(RESULTS_FOLDER, 'results.csv');
const RESULTS_NAME = /^[^.~].*\.(csv|tsv|xlsx)(\.gz)?$/is;
const MEND = 'Run hangman-simulator first, or name a results file';

function inspect(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw fileError('read', path, error);
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    throw fileError('read', folder, error);
  }
}

/** The CSV files directly in a folder, oldest first. */
function sourcesIn(folder: string): FileSource[] {
  const files = namesIn(folder)
    .filter((name) => RESULTS_NAME.test(name))
    .map((name) => ({ path: join(folder, name), stats: inspect(join(folder, name)) }))
    .filter(({ stats }) => !stats.isDirectory())
    .sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs);
  if (files.length === 0) {
    throw new UserError(
      `The folder ${printable(folder)} has no .csv, .csv.gz or .xlsx files. ${MEND}.`,
    );
  }
  return files.map(({ path }) => ({ name: path, path, isFound: true }));
}

/** The files that one argument stands for. */
export function sourcesOf(argument: string): FileSource[] {
  const file = { name: argument, path: argument, isFound: false };
  if (argument === STANDARD_INPUT) return [{ ...file, name: 'standard input' }];
  return inspect(argument).isDirectory() ? sourcesIn(argument) : [file];
}

export function refuseRepeatedStandardInput(args: readonly string[]): void {
  if (args.indexOf(STANDARD_INPUT) === args.lastIndexOf(STANDARD_INPUT)) return;
  throw new UserError('Standard input can be read only once. Give "-" once.');
}

function requireDefault(path: string): string {
  if (!existsSync(path)) throw new UserError(`There is no ${path} here. ${MEND}.`);
  return path;
}

/** The files of all the arguments, or the simulator's default output if there are none. */
export function sourcesOrDefault(args: readonly string[]): FileSource[] {
  refuseRepeatedStandardInput(args);
  return (args.length > 0 ? args : [requireDefault(DEFAULT_FILE)]).flatMap(sourcesOf);
}

/** Every CSV in the folder to which the simulator writes by default, oldest first. */
export function earlierResults(): FileSource[] {
  return sourcesIn(requireDefault(`${RESULTS_FOLDER}/`));
}
