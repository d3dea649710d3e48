// Makes one folder of hand-ins out of whatever was dropped or picked: a folder, a zip, or several things.
import { isClutter } from '@hangman-lab/bots/hand-ins/entry';
import { grouped, UserError } from '@hangman-lab/messages';
import type { Given } from '../work/given.ts';

/** Each bot has a worker, and one in Python has a whole interpreter in memory. */
export const MOST_HAND_INS = 60;
export const MOST_MEGABYTES = 100;
const MOST_FILES = 10_000;

export interface Found {
  readonly name: string;
  readonly content: File;
}

export interface ClassFolder {
  readonly folder: string;
  readonly given: Given;
}

export function tooLarge(what: string): UserError {
  return new UserError(
    `That is ${what}. The lab takes up to ${MOST_HAND_INS} hand-ins, and ${MOST_MEGABYTES} MB in ${grouped(MOST_FILES)} files. For more, use the command line: hangman-simulator tournament ./handins`,
  );
}

async function walk(entry: FileSystemEntry, found: Found[]): Promise<void> {
  const name = entry.fullPath.slice(1);
  if (isClutter(name) || found.length > MOST_FILES) return;
  if (entry.isFile) {
    const file = entry as FileSystemFileEntry;
    found.push({ name, content: await new Promise((...ends) => file.file(...ends)) });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    // It gives a hundred at a time.
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return;
    for (const each of some) await walk(each, found);
  }
}

export const picked = (files: Iterable<File>): Found[] =>
  Array.from(files, (content) => ({ name: content.webkitRelativePath || content.name, content }));

/** It must be called during the drop. */
export async function dropped({ items, files }: DataTransfer): Promise<Found[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return picked(files);
  const found: Found[] = [];
  for (const entry of entries) await walk(entry, found);
  return found;
}

export function classFolderOf(found: readonly Found[]): ClassFolder {
  const files = found.filter(({ name }) => !isClutter(name));
  const megabytes = files.reduce((sum, { content }) => sum + content.size, 0) / 2 ** 20;
  if (files.length > MOST_FILES) throw tooLarge(`over ${grouped(MOST_FILES)} files`);
  if (megabytes > MOST_MEGABYTES) throw tooLarge(`${grouped(Math.ceil(megabytes))} MB`);
  const [top, ...others] = new Set(files.map(({ name }) => name.split('/')[0]));
  if (top !== undefined && others.length === 0) {
    if (files[0].name !== top) return { folder: top, given: { files } };
    const folder = /^(.+)\.zip$/is.exec(top)?.[1];
    if (folder) return { folder, given: { files: [], zip: { file: files[0].content, folder } } };
  }
  const within = files.map(({ name, content }) => ({ name: `handins/${name}`, content }));
  return { folder: 'handins', given: { files: within } };
}
