// A folder of bots, such as a class hands in.
import { expandFolder } from '@hangman-lab/files/folder';
import { labelAmong } from '../names.ts';
import { fileReference, isBotFile, type Reference } from '../reference.ts';

export interface BotFolder {
  /** In the order of their file names, each labelled with its own. */
  readonly bots: Reference[];
  /** The names of the files and folders that are not bots. Hidden ones are not listed. */
  readonly passedOver: string[];
}

/** `undefined` if the path is not a folder. */
export function botsIn(folder: string): BotFolder | undefined {
  const entries = expandFolder(folder);
  if (entries === undefined) return undefined;
  // A broken link still enters, so that whoever handed it in is told why it cannot start.
  const files = entries.filter(({ name, stats }) => isBotFile(name) && (stats?.isFile() ?? true));
  const names = files.map(({ name }) => name);
  return {
    bots: files.map(({ name, path }) => fileReference(path, labelAmong(name, names))),
    passedOver: entries.map(({ name }) => name).filter((name) => !names.includes(name)),
  };
}
