// Which things in a class's folder are bots: a file, a subfolder or a zip for each.
import { listed, printable, UserError } from '@hangman-lab/messages';
import { labelAmong } from '../names.ts';
import { type BotFolder, type FolderOptions, fileReference } from '../reference.ts';
import { isClutter } from './entry.ts';
import type { Form } from './forms.ts';

const MOST_LISTED = 5;

export interface FolderEntry {
  readonly name: string;
  readonly path: string;
  readonly kind: 'file' | 'folder' | 'other';
  /** Of a file, as a guesser. It may throw. */
  form(): Form;
}

const isFileLike = (pattern: RegExp, { name, kind }: FolderEntry): boolean =>
  pattern.test(name) && kind === 'file';

const isHandIn = (entry: FolderEntry): boolean =>
  isFileLike(/\.zip$/i, entry) || (entry.kind === 'folder' && !isClutter(entry.name));

/** Beside scripts, a notebook with no guessing function is more likely the teacher's than a bot. */
function definesBot({ form }: FolderEntry): boolean {
  try {
    return form().rank !== undefined;
  } catch {
    return true;
  }
}

function passedOver(entries: readonly FolderEntry[], folder: string, why: string): string[] {
  const shown = entries.slice(0, MOST_LISTED).map(({ name }) => printable(name));
  if (entries.length > shown.length) shown.push(`${entries.length - shown.length} more`);
  return shown.length > 0 ? [`Passed over ${listed(shown)} in ${printable(folder)}: ${why}.`] : [];
}

/** `entries` are in order, and none is hidden. Throws a `UserError` if there are no bots among them. */
export function botsAmong(
  folder: string,
  entries: readonly FolderEntry[],
  { subfolders }: FolderOptions,
): BotFolder {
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
