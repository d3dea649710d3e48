// A folder of bots, such as a class hands in.
import type { Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { fileError, printable } from '@hangman-lab/messages';
import { MAX_NAME } from './names.ts';
import { fileReference, isBotFile, type Reference } from './reference.ts';

export interface BotFolder {
  /** In the order of their file names, each labelled with its own. */
  readonly bots: Reference[];
  /** The names of the files and folders that are not bots. Hidden ones are not listed. */
  readonly passedOver: string[];
}

const statOf = (path: string): Promise<Stats | undefined> => stat(path).catch(() => undefined);

const stemOf = (name: string): string => printable(parse(name).name).slice(0, MAX_NAME).trim();

/** A bot's file name less its extension, unless another of the `names` would come out the same. */
export function labelAmong(name: string, names: readonly string[]): string {
  const stem = stemOf(name);
  const clashes = names.some((other) => other !== name && [other, stemOf(other)].includes(stem));
  return clashes || stem === '' ? printable(name).slice(-MAX_NAME).trim() : stem;
}

/** `undefined` if the path is not a folder. */
export async function botsIn(path: string): Promise<BotFolder | undefined> {
  if (!(await statOf(path))?.isDirectory()) return undefined;
  const names = await readdir(path).catch((cause) => {
    throw fileError('read', path, cause);
  });
  const botNames: string[] = [];
  const passedOver: string[] = [];
  for (const name of names.filter((name) => !name.startsWith('.')).sort()) {
    // A broken link still enters, so that whoever handed it in is told why it cannot start.
    const isBot = isBotFile(name) && ((await statOf(join(path, name)))?.isFile() ?? true);
    (isBot ? botNames : passedOver).push(name);
  }
  const bots = botNames.map((name) => fileReference(join(path, name), labelAmong(name, botNames)));
  return { bots, passedOver };
}
