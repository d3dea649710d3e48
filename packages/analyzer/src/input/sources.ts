// Turns the FILE arguments into the files that they stand for.
import { existsSync, readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileError, printable, UserError } from '@hangman-lab/messages';

const RESULTS_FOLDER = 'results';
const DEFAULT_FILE = join(RESULTS_FOLDER, 'results.csv');
const RESULTS_NAME = /^[^.~].*\.(csv|tsv)(\.gz)?$/is;
const MEND = 'Run hangman-simulator first, or name a results file';

export const STANDARD_INPUT = '-';

export interface Source {
  readonly path: string;
  /** Found in a folder rather than named, and so passed over if it is some other CSV. */
  readonly isFound: boolean;
}

export function nameOf({ path }: Source): string {
  return path === STANDARD_INPUT ? 'standard input' : path;
}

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
function sourcesIn(folder: string): Source[] {
  const files = namesIn(folder)
    .filter((name) => RESULTS_NAME.test(name))
    .map((name) => ({ path: join(folder, name), stats: inspect(join(folder, name)) }))
    .filter(({ stats }) => !stats.isDirectory())
    .sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs);
  if (files.length === 0) {
    throw new UserError(`The folder ${printable(folder)} has no .csv or .csv.gz files. ${MEND}.`);
  }
  return files.map(({ path }) => ({ path, isFound: true }));
}

/** The files that one argument stands for. */
export function sourcesOf(argument: string): Source[] {
  const isFolder = argument !== STANDARD_INPUT && inspect(argument).isDirectory();
  return isFolder ? sourcesIn(argument) : [{ path: argument, isFound: false }];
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
export function sourcesOrDefault(args: readonly string[]): Source[] {
  refuseRepeatedStandardInput(args);
  return (args.length > 0 ? args : [requireDefault(DEFAULT_FILE)]).flatMap(sourcesOf);
}

/** Every CSV in the folder to which the simulator writes by default, oldest first. */
export function earlierResults(): Source[] {
  return sourcesIn(requireDefault(`${RESULTS_FOLDER}/`));
}
