// A folder of bots, such as a class hands in: a file, a subfolder or a zip for each.
import { resolve } from 'node:path';
import { expandFolder, type FolderEntry } from '@hangman-lab/files/folder';
import { listed, printable, UserError } from '@hangman-lab/messages';
import { isClutter } from '../hand-ins/entry.ts';
import { labelAmong } from '../names.ts';
import { type BotFolder, type FolderOptions, fileReference } from '../reference.ts';
import { loneFile } from './bot-files.ts';

const MOST_LISTED = 5;

/** A broken link still enters, so that whoever handed it in is told why it cannot start. */
const isFileLike = (pattern: RegExp, { name, stats }: FolderEntry): boolean =>
  pattern.test(name) && (stats?.isFile() ?? true);

const isHandIn = (entry: FolderEntry): boolean =>
  isFileLike(/\.zip$/i, entry) || (!!entry.stats?.isDirectory() && !isClutter(entry.name));

/** Beside scripts, a notebook with no guessing function is more likely the teacher's than a bot. */
function definesBot({ path }: FolderEntry): boolean {
  try {
    return loneFile(path, { role: 'guesser' }).form.rank !== undefined;
  } catch {
    return true;
  }
}

function passedOver(entries: readonly FolderEntry[], folder: string, why: string): string[] {
  const shown = entries.slice(0, MOST_LISTED).map(({ name }) => printable(name));
  if (entries.length > shown.length) shown.push(`${entries.length - shown.length} more`);
  return shown.length > 0 ? [`Passed over ${listed(shown)} in ${printable(folder)}: ${why}.`] : [];
}

/** `undefined` if the path is not a folder. Throws a `UserError` if it has no bots. */
export function botsIn(
  folder: string,
  { subfolders, adapter }: FolderOptions = {},
): BotFolder | undefined {
  const entries = expandFolder(folder)?.filter(
    ({ path }) => !adapter || resolve(path) !== resolve(adapter),
  );
  if (entries === undefined) return undefined;
  const scripts = entries.filter((entry) => isFileLike(/\.([cm]?js|py)$/i, entry));
  const handIns = entries.filter(isHandIn);
  const takesHandIns = subfolders || scripts.length === 0;
  const isBot = (entry: FolderEntry): boolean =>
    scripts.includes(entry) ||
    (takesHandIns && handIns.includes(entry)) ||
    (isFileLike(/\.ipynb$/i, entry) && (takesHandIns || definesBot(entry)));
  const taken = entries.filter(isBot);
  if (taken.length === 0) {
    throw new UserError(
      `The folder ${printable(folder)} has no bots. Put a .py, .js or .ipynb file, a folder or a .zip in it for each.`,
    );
  }
  const names = taken.map(({ name }) => name);
  const others = entries.filter(
    (entry) => !taken.includes(entry) && !handIns.includes(entry) && !isClutter(entry.name),
  );
  return {
    bots: taken.map((entry) => ({
      ...fileReference(entry.path, labelAmong(entry.name, names)),
      ...(handIns.includes(entry) && { kind: 'hand-in' as const }),
    })),
    notices: [
      ...passedOver(
        others,
        folder,
        'a bot is a .py, .js, .mjs, .cjs or .ipynb file, a folder or a .zip',
      ),
      ...passedOver(
        takesHandIns ? [] : handIns,
        folder,
        'bots lie directly in it too. Add --subfolders to enter each folder and .zip as a bot',
      ),
    ],
  };
}
