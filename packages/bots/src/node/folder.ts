// A folder of bots on a disk, such as a class hands in.
import type { Stats } from 'node:fs';
import { resolve } from 'node:path';
import { expandFolder } from '@hangman-lab/files/folder';
import { botsAmong, type FolderEntry } from '../hand-ins/folder.ts';
import type { BotFolder, FolderOptions } from '../reference.ts';
import { loneFile } from './bot-files.ts';

/** A broken link still enters, so that whoever handed it in is told why it cannot start. */
function kindOf(stats: Stats | undefined): FolderEntry['kind'] {
  if (stats?.isFile() ?? true) return 'file';
  return stats?.isDirectory() ? 'folder' : 'other';
}

/** `undefined` if the path is not a folder. Throws a `UserError` if it has no bots. */
export function botsIn(folder: string, options: FolderOptions = {}): BotFolder | undefined {
  const { adapter } = options;
  const entries = expandFolder(folder)
    ?.filter(({ path }) => !adapter || resolve(path) !== resolve(adapter))
    .map(({ name, path, stats }) => {
      const form: FolderEntry['form'] = () => loneFile(path, { role: 'guesser' }).form;
      return { name, path, kind: kindOf(stats), form };
    });
  return entries && botsAmong(folder, entries, options);
}
