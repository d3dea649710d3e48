// Lists the folders that are given as input, and makes those that an output is to go in.
import { existsSync, mkdirSync, readdirSync, type Stats, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { errorCode, fileError } from '@hangman-lab/messages';

export interface FolderEntry {
  readonly name: string;
  readonly path: string;
  /** Of what a link leads to. A broken link has none. */
  readonly stats: Stats | undefined;
}

/** `undefined` if it cannot be seen. Whoever then opens it is told why. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** What lies directly in a folder and is not hidden, by name. `undefined` if the path is no folder. */
export function expandFolder(folder: string): FolderEntry[] | undefined {
  if (!statsOf(folder)?.isDirectory()) return undefined;
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .sort()
      .map((name) => ({ name, path: join(folder, name), stats: statsOf(join(folder, name)) }));
  } catch (error) {
    throw fileError('read', folder, error);
  }
}

/** The path itself if it exists, else the nearest folder above it that does, else its root. */
export function nearestExisting(path: string): string {
  let nearest = resolve(path);
  // The root of a drive that is missing, such as Q:\, is its own parent.
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  return nearest;
}

/**
 * Makes a folder and those above it, or throws the system's error. `mkdir` with `recursive` never
 * returns where a folder cannot be made in one that exists, as in /proc.
 */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}
