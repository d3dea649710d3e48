// Reads and writes the bot log beside a results file. In memory its paths are absolute.
import { readFile } from 'node:fs/promises';
import { dirname, relative, resolve, sep } from 'node:path';
import { statsOf } from '@hangman-lab/files/folder';
import { saveFile } from '@hangman-lab/files/save';
import { fileError } from '@hangman-lab/messages';
import { type BotLog, botLogPath, formatBotLog, parseBotLog } from '../bot-log.ts';

function withPaths(log: BotLog, change: (path: string) => string): BotLog {
  const words = { ...log.words };
  for (const key of ['dictionary', 'known'] as const) {
    if (words[key] !== undefined) words[key] = change(words[key]);
  }
  return { ...log, words };
}

/** `undefined` if there is none. The caller must see that it is of the same run as the rows. */
export async function readBotLog(resultsPath: string): Promise<BotLog | undefined> {
  const path = botLogPath(resultsPath);
  if (!statsOf(path)?.isFile()) return undefined;
  const bytes = await readFile(path).catch((error) => {
    throw fileError('read', path, error);
  });
  const log = parseBotLog(new TextDecoder().decode(bytes), path);
  return withPaths(log, (list) => resolve(dirname(path), list));
}

/** Paths are stored from the log's own folder, so that a class's files can move together. */
export function saveBotLog(resultsPath: string, log: BotLog): Promise<void> {
  const path = botLogPath(resultsPath);
  const stored = withPaths(log, (list) => relative(dirname(path), list).replaceAll(sep, '/'));
  return saveFile(path, formatBotLog(stored));
}
