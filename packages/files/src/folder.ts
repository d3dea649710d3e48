// Makes the folder that an output is to go in.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { errorCode } from '@hangman-lab/messages';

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
